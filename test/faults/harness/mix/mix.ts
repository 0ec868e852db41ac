import { setTimeout as delay } from 'node:timers/promises';
import { verifyBundle } from '#encounters';
import type { Commit } from '#event-store';
import { registry } from '#rulesets';
import type { Client } from '../../../support';
import type { Chance } from '../chance';
import { bodyOf } from '../checks';
import { type Load, type Round, RULESET } from '../load';
import { Duels, type Rivalry } from './duels';
import { Inboxes } from './inboxes';
import { OwnGame } from './own-game';
import type { Pastime } from './pastime';
import { enrol } from './player';
import { SubmittedLogs, TOWER_FIGHTERS } from './submitted-logs';
import { SKILLS, TableEdits } from './table-edits';

/** Without a rest between turns, these writers would leave the live fights little of two cores. */
const LONGEST_REST_MS = 300;

/** Those of every fight that the mix opened, from each node in turn. Nothing here knows the published game. */
async function expectBundlesToVerify(log: readonly Commit[], nodes: readonly Client[]): Promise<void> {
  const fights = log.flatMap(({ stream, events: [first] }) =>
    first?.type === 'EncounterOpened' && (first.data as { ruleset: string }).ruleset !== RULESET
      ? stream.replace('encounter-', '')
      : [],
  );
  const publicKeys = [(await bodyOf(nodes[0]!, '/v1/evidence/keys')).keys[0].publicKey];
  for (const [index, fight] of fights.entries()) {
    const bundle = await bodyOf(nodes[index % nodes.length]!, `/v1/encounters/${fight}/bundle`);
    expect({ fight, ...verifyBundle(bundle, { registry, publicKeys }) }).toMatchObject({ fight, sound: true });
  }
}

/** Adds a community's other doings to a load, each with a writer of its own, so that any fault can meet any of them. */
export async function startMix(load: Load, chance: Chance) {
  const [tables, game, duels] = [new TableEdits(load), new OwnGame(load), new Duels(load)];
  for (const name of SKILLS) await tables.edit(chance, name);
  await game.publish(chance);

  const pairOf = async ({ ruleset, sheet }: TableEdits | OwnGame, one: string, other: string) => [
    await enrol(load.sender, chance, { name: one, ruleset, sheet }),
    await enrol(load.sender, chance, { name: other, ruleset, sheet }),
  ];
  const gunfighters: Rivalry = {
    players: await pairOf(tables, 'Flint', 'Gale'),
    game: tables,
    kind: 'pvp',
    opening: () => ({ type: 'initiative' }),
  };
  const fencers: Rivalry = {
    players: await pairOf(game, 'Marlowe', 'Isaude'),
    game,
    kind: 'sparring',
    opening: (target) => ({ type: 'lunge', target }),
  };
  const cinder = await enrol(load.sender, chance, TOWER_FIGHTERS[0]);
  const rusty = await enrol(load.sender, chance, TOWER_FIGHTERS[1]);
  const logs = new SubmittedLogs(load, cinder, rusty);
  const inboxes = new Inboxes(load.sender, [...gunfighters.players, ...fencers.players, cinder, rusty]);

  const writers: Record<string, Round> = {
    gunfight: (...turn) => duels.duel(...turn, gunfighters),
    fencing: (...turn) => duels.duel(...turn, fencers),
    aim: (...turn) => tables.editAndFight(...turn, 'Aim'),
    stomp: (...turn) => tables.editAndFight(...turn, 'Curb Stomp'),
    game: (...turn) => game.publishAndFight(...turn),
    log: (...turn) => logs.submit(...turn),
    inbox: (...turn) => inboxes.readAndMark(...turn),
  };
  for (const [writer, round] of Object.entries(writers)) {
    load.add(writer, (chance, mark) => round(chance, mark).then(() => delay(chance.below(LONGEST_REST_MS))));
  }

  const pastimes: Pastime[] = [duels, logs, tables, game, inboxes];
  return {
    async expectToMatch(log: readonly Commit[], nodes: readonly Client[]): Promise<void> {
      for (const pastime of pastimes) await pastime.expectToMatch(log, nodes);
      await expectBundlesToVerify(log, nodes);
    },
    tally: (): string =>
      pastimes
        .flatMap((pastime) => Object.entries(pastime.tally()))
        .map(([name, count]) => `${count} ${name}`)
        .join(', '),
  };
}
