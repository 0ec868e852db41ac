import { execFileSync, spawnSync } from 'node:child_process';
import { closeSync, openSync, rmSync, statSync, truncateSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import type { StoredEvent } from '#event-store';
import { READ_MODELS_FILE } from '#projections';
import { fightIdOf } from '../../../libs/application/src/duels/duel-fights';
import type { EventStoreDbDouble } from '../../../libs/event-store/src/testing/eventstoredb-double';
import { until } from '../../support';
import type { Chance } from './chance';
import { storeOf } from './checks';
import { type DatabaseNode, leaderOf, type RealNode } from './databases';
import { type Load, PROGRESS_MS } from './load';
import type { ServiceNode } from './service-node';
import type { Wire } from './wire';

/** The load, and the one service node that this fault is to strike, with the wire that its clients use. */
export interface Scene {
  readonly load: Load;
  readonly chance: Chance;
  readonly node: ServiceNode;
  /** Its place among the nodes. */
  readonly index: number;
  readonly clientWire: Wire;
}

/** Each does its harm and then takes the cause away. Recovering is the service's affair. */
export type Faults = Record<string, (scene: Scene) => Promise<unknown>>;

const PAGE_BYTES = 4096;
export const CAN_FILL_A_DISK = spawnSync('prlimit', ['--version']).status === 0;

function withReadModels(harm: (path: string, chance: Chance) => void) {
  return async ({ node, chance }: Scene) => {
    await node.ready();
    expect(await node.child.stop('SIGTERM')).toBe(0);
    harm(join(node.dataDir, READ_MODELS_FILE), chance);
    await node.start();
  };
}

function overwritePages(path: string, chance: Chance): void {
  const file = openSync(path, 'r+');
  const page = chance.below(statSync(path).size / PAGE_BYTES);
  writeSync(file, Buffer.alloc(3 * PAGE_BYTES, 'rot'), 0, 3 * PAGE_BYTES, page * PAGE_BYTES);
  closeSync(file);
}

/** A limit of 0 on the size of its files makes every write of a running process fail, and needs no privileges. */
async function withFullDisk(node: ServiceNode, meanwhile: () => Promise<unknown>): Promise<void> {
  const limit = (size: string) => execFileSync('prlimit', [`--pid=${node.child.process.pid}`, `--fsize=${size}:`]);
  limit('0');
  await meanwhile();
  limit('unlimited');
}

/** The agreement, the fight and that it began are three appends. This waits until the node has made the first, or the second. */
async function duelHalfOpened({ node, index, load }: Scene, last: string): Promise<void> {
  const store = storeOf(node.settings);
  let after = await store.head();
  const awaited: string[] = [];
  load.sender.onSending = (path, to) => {
    const duel = /^\/v1\/duels\/(.*)\/acceptance$/.exec(path)?.[1];
    if (duel && to === index) awaited.push(duel, fightIdOf(duel));
  };
  const isAwaited = ({ type, stream, data }: StoredEvent) =>
    type === last && awaited.some((id) => stream.endsWith(id) || data.includes(id));
  await until(async () => {
    for await (const page of store.scan({ after })) {
      if (page.some(isAwaited)) return true;
      after = page.at(-1)?.position ?? after;
    }
    return load.surprises.length > 0;
  }, PROGRESS_MS);
  load.sender.onSending = undefined;
  await store.close();
}

export const SERVICE_FAULTS: Faults = {
  // To every other writer, that is a moment like any other.
  'the service is killed as it opens a duel': async (scene) => {
    await duelHalfOpened(scene, scene.chance.pick(['DuelAgreed', 'EncounterOpened']));
    await scene.node.child.stop('SIGKILL');
    await scene.node.start();
  },
  'the service is killed, and again as it comes back': async ({ node, chance }) => {
    await node.child.stop('SIGKILL');
    await node.start();
    await delay(chance.below(300));
    await node.child.stop('SIGKILL');
    await node.start();
  },
  'the service is killed during a rebuild': async ({ node, chance }) => {
    await node.admin.post('/v1/projections/rebuild');
    await delay(chance.below(200));
    await node.child.stop('SIGKILL');
    await node.start();
  },
  "the service's answers are lost": ({ clientWire }) => clientWire.loseReplies(),
  'the read models are overwritten in part': withReadModels(overwritePages),
  'the read models are cut short': withReadModels((path, chance) =>
    truncateSync(path, chance.below(statSync(path).size)),
  ),
  'the read models are deleted while in use': async ({ node, load }) => {
    rmSync(join((await node.ready()).dataDir, READ_MODELS_FILE));
    await load.progress(20);
    await node.ready();
    await node.child.stop('SIGKILL');
    await node.start();
  },
};

export const EMBEDDED_FAULTS: Faults = CAN_FILL_A_DISK
  ? { 'the disk is full': ({ node, load }) => withFullDisk(node, () => load.refusal()) }
  : {};

export const SEVERAL_NODE_FAULTS: Faults = {
  'a service node freezes, and wakes with old state': async ({ node, load, clientWire }) => {
    node.child.process.kill('SIGSTOP');
    const giveUpOnIt = setInterval(() => clientWire.cut(), 20);
    await load.progress(30).finally(() => clearInterval(giveUpOnIt));
    node.child.process.kill('SIGCONT');
  },
  ...(CAN_FILL_A_DISK && {
    "a service node's disk is full": ({ node }) =>
      withFullDisk(node, () => until(async () => (await node.admin.get('/health/ready')).status === 503)),
  }),
};

export function databaseFaults(database: DatabaseNode, storeWire: Wire): Faults {
  const stopAndStart =
    (signal: 'SIGKILL' | 'SIGTERM') =>
    async ({ load }: Scene) => {
      await database.stop(signal);
      await load.refusal();
      await database.start();
    };
  return {
    'the store is killed and started': stopAndStart('SIGKILL'),
    'the store is stopped and started': stopAndStart('SIGTERM'),
    'the store freezes': async ({ load }) => {
      database.freeze(true);
      await load.refusal();
      database.freeze(false);
    },
    "the store's answers are lost": () => storeWire.loseReplies(),
    'every connection to the store drops': async () => storeWire.cut(),
  };
}

/** What only a double can be made to do at a chosen moment. */
export function doubleFaults(double: EventStoreDbDouble): Faults {
  return {
    'appends commit and their replies are lost, or they commit late': async ({ load }) => {
      double.appendFaults.push('lose-reply', 'commit-late', 'lose-reply', 'hang-after-commit', 'commit-late');
      await until(() => double.appendFaults.length === 0);
      await load.progress(10);
      double.commitLate();
    },
    'the subscriptions are dropped': async () => double.dropSubscriptions('reset'),
    'the subscriptions stall in silence': async () => double.stallSubscriptions(),
  };
}

export function clusterFaults(cluster: readonly RealNode[]): Faults {
  const replaceLeader =
    (signal: 'SIGKILL' | 'SIGTERM') =>
    async ({ load }: Scene) => {
      const leader = await leaderOf(cluster);
      await leader.stop(signal);
      await load.progress(50);
      await leader.start();
    };
  return {
    'the leader is killed': replaceLeader('SIGKILL'),
    'the leader is stopped': replaceLeader('SIGTERM'),
    'the leader freezes, and wakes deposed': async ({ load }) => {
      const leader = await leaderOf(cluster);
      leader.freeze(true);
      await load.progress(50);
      leader.freeze(false);
      await until(async () => (await leader.state()) === 'follower', 180_000);
    },
    'the quorum is lost': async ({ load }) => {
      const leader = await leaderOf(cluster);
      const followers = cluster.filter((member) => member !== leader);
      await Promise.all(followers.map((member) => member.stop('SIGKILL')));
      await load.refusal();
      await Promise.all(followers.map((member) => member.start()));
    },
  };
}
