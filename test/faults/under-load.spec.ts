// Real service processes under load, struck by one fault after another. docs/testing.md has the settings.
import { randomUUID } from 'node:crypto';
import { ADMIN_KEY, Client } from '../support';
import { Chance } from './harness/chance';
import { expectLogToMatch, expectReadModelsToEqualARebuild, storeOf, viewsOf } from './harness/checks';
import { type DatabaseNode, startDouble, startRealNodes } from './harness/databases';
import * as faults from './harness/faults';
import { Load } from './harness/load';
import { startMix } from './harness/mix/mix';
import { cleanUp } from './harness/processes';
import { ServiceNode } from './harness/service-node';
import { Wire } from './harness/wire';

const { FAULT_SEED: seed = '1', FAULT_ROUNDS = '1', FAULT_EVENTSTORE: command, EVENTSTORE_URL: url } = process.env;
/** Only for the links in answers, which would otherwise have each node's own port. */
const PUBLIC_URL = 'https://fights.example.org';
const rounds = Number(FAULT_ROUNDS);

interface Deployment {
  readonly url?: string;
  readonly faults: faults.Faults;
}

const say = (line: string) => process.stderr.write(`${line}\n`);

async function behindAWire(database: DatabaseNode, more: faults.Faults = {}): Promise<Deployment> {
  const wire = await Wire.to(() => database.port);
  return {
    url: `esdb://127.0.0.1:${wire.port}?tls=false`,
    faults: { ...faults.databaseFaults(database, wire), ...more },
  };
}

const DEPLOYMENTS: Record<string, () => Promise<Deployment>> = {
  'one node on the embedded store': async () => ({ faults: { ...faults.SERVICE_FAULTS, ...faults.EMBEDDED_FAULTS } }),
  'two nodes on a gRPC double of EventStoreDB': async () => {
    const database = await startDouble();
    return behindAWire(database, faults.doubleFaults(database.double));
  },
  ...(url && { 'two nodes on the EventStoreDB at EVENTSTORE_URL': async () => ({ url, faults: {} }) }),
  ...(command && {
    'two nodes on a real EventStoreDB node': async () => behindAWire((await startRealNodes(command, 1))[0]!),
    'two nodes on a real EventStoreDB cluster of three': async () => {
      const cluster = await startRealNodes(command, 3);
      const hosts = cluster.map(({ port }) => `127.0.0.1:${port}`).join(',');
      return { url: `esdb://${hosts}?tls=false`, faults: faults.clusterFaults(cluster) };
    },
  }),
};

async function startNodes({ url }: Deployment): Promise<ServiceNode[]> {
  const settings = { EVENTSTORE_URL: url, STREAM_PREFIX: `faults-${randomUUID()}`, PUBLIC_URL };
  return Promise.all(Array.from({ length: url ? 2 : 1 }, () => new ServiceNode(settings).start()));
}

/** The short run spends its restarts on the embedded store, and keeps the first kind for the others. */
function faultsOf(deployment: Deployment): faults.Faults {
  if (!deployment.url) return deployment.faults;
  const ofTheService = Object.entries(faults.SERVICE_FAULTS).slice(0, rounds > 1 ? undefined : 1);
  return { ...Object.fromEntries(ofTheService), ...faults.SEVERAL_NODE_FAULTS, ...deployment.faults };
}

beforeAll(() => faults.CAN_FILL_A_DISK || say('There is no prlimit here, so the full-disk faults are left out.'));
afterEach(cleanUp, 120_000);

it.each(Object.keys(DEPLOYMENTS))(
  `with %s, no fault loses or doubles a command (seed ${seed})`,
  async (name) => {
    const deployment = await DEPLOYMENTS[name]!();
    const nodes = await startNodes(deployment);
    const wires = await Promise.all(nodes.map((node) => Wire.to(() => node.port)));
    const clients = wires.map((wire) => new Client(() => `http://127.0.0.1:${wire.port}`, ADMIN_KEY));
    const chance = new Chance(seed);
    const load = new Load(clients, chance.fork('load'));
    const mix = await startMix(load, chance.fork('mix'));
    await load.start();

    const kinds = Object.entries(faultsOf(deployment));
    const schedule = Array.from({ length: rounds }).flatMap(() => chance.shuffle(kinds));
    for (const [fault, strike] of schedule) {
      await load.progress(10 + chance.below(30));
      const index = chance.below(nodes.length);
      load.sender.longestWaitMs = 0;
      try {
        await strike({ load, chance, node: nodes[index]!, index, clientWire: wires[index]! });
        await load.progress(20);
      } catch (cause) {
        throw new Error(`After "${fault}":\n${nodes.map((node) => node.output.slice(-3000)).join('\n')}`, { cause });
      }
      if (rounds > 1) say(`${fault}: the longest wait for an acknowledgement was ${load.sender.longestWaitMs} ms`);
    }
    await load.finish();
    expect(load.surprises).toEqual([]);

    const store = storeOf(nodes[0]!.settings);
    const log = await expectLogToMatch(store, load.receipts);
    const views = [];
    for (const node of nodes) views.push(await viewsOf((await node.ready()).admin, load.liveFights));
    for (const view of views.slice(1)) expect(view).toEqual(views[0]);
    await mix.expectToMatch(
      log,
      nodes.map((node) => node.admin),
    );
    for (const node of nodes) expect(await node.child.stop('SIGTERM')).toBe(0);
    await expectReadModelsToEqualARebuild(
      store,
      nodes.map((node) => node.dataDir),
    );

    // Otherwise the faults never reached a writer, and the run has shown nothing.
    expect(load.sender.unanswered).toBeGreaterThan(0);
    const events = log.flatMap((commit) => commit.events).length;
    say(
      `${name}: ${schedule.length} faults; ${load.sender.acknowledged} commands (${events} events), each stored once, ` +
        `with ${mix.tally()}; ` +
        `${load.sender.unanswered} requests unanswered and ${load.sender.unavailable} refused with 503, all sent again`,
    );
  },
  600_000 * rounds,
);
