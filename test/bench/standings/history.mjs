import { randomUUID } from 'node:crypto';
import { decideOpening, encounterAggregate, streamOfEncounter } from '#encounters';
import { parseFightFile, parseSheet } from '#engine';
import { openEventStore, Repository } from '#event-store';
import { Keyring } from '#evidence';
import { registry } from '#rulesets';
import { KEY } from '../core/processes.mjs';

export const RULESET = 'foe-journeys';
export const CHARACTERS = 5000;

const SHEET = parseSheet(registry.find(RULESET), { level: 10, weaponTier: 5, armorTier: 1 });
const FIRST_DAY = Date.UTC(2022, 0, 1);
const THREE_YEARS_MS = 3 * 365 * 86_400_000;
const WRITERS = 32;

const forgetful = { initial: () => null, evolve: () => null };

/**
 * Fills an embedded store with rated duels between random pairs, entered out of order. They go through the repository
 * and the engine as any import does, but not through HTTP, which would only make the wait longer.
 */
export async function writeHistory(dataDir, fights) {
  const store = openEventStore({ dataDir });
  const keyring = new Keyring(KEY);
  const repository = new Repository({ store, keyring });
  const write = (aggregate, stream, decide) =>
    repository.execute(aggregate, { stream, author: 'admin', decide, answer() {} });

  const ids = Array.from({ length: CHARACTERS }, () => randomUUID());
  const profiles = new Map(
    ids.map((id, index) => [id, { name: `Fighter ${index}`, faction: `Faction ${index % 20}` }]),
  );
  await inParallel(CHARACTERS, (index) =>
    write(forgetful, `character-${ids[index]}`, () => [
      { type: 'CharacterRegistered', data: { ...profiles.get(ids[index]), ruleset: RULESET, owner: null } },
      { type: 'SheetProposed', data: { version: 1, open: SHEET, secret: {}, note: null } },
      { type: 'SheetApproved', data: { version: 1 } },
    ]),
  );

  const findCharacter = ({ character }) => ({ ...profiles.get(character), sheet: SHEET });
  await inParallel(fights, (number) => {
    const id = randomUUID();
    const file = parseFightFile(duel(number, fights, ids), registry, { findCharacter });
    return write(encounterAggregate, streamOfEncounter(id), (_, { time }) =>
      decideOpening({ id, file, time, keyring }),
    );
  });
  await store.close();
}

/** Every fight says "swings", one in a hundred says "gatehouse", and one in fifty is public. */
function duel(number, fights, ids) {
  const first = Math.floor(Math.random() * ids.length);
  const second = (first + 1 + Math.floor(Math.random() * (ids.length - 1))) % ids.length;
  const hour = number % 2 === 0 ? 'dawn' : 'dusk';
  return {
    ruleset: RULESET,
    title: `Bout ${number} at the ${number % 100 === 0 ? 'gatehouse' : 'crossroads'}`,
    public: number % 50 === 0,
    playedAt: new Date(FIRST_DAY + (((number * 7919) % fights) / fights) * THREE_YEARS_MS).toISOString(),
    combatants: [first, second].map((index, place) => ({ id: 'ab'[place], character: ids[index] })),
    actions: [
      { type: 'initiative', actor: 'a', rolls: { initiative: 51 + (number % 50) } },
      { type: 'initiative', actor: 'b', rolls: { initiative: 1 + (number % 47) } },
      {
        type: 'attack',
        actor: 'a',
        target: 'b',
        rolls: { hit: 50 + (number % 43) },
        text: `One swings hard at ${hour}.`,
      },
    ],
  };
}

async function inParallel(count, work) {
  let next = 0;
  async function worker() {
    while (next < count) await work(next++);
  }
  await Promise.all(Array.from({ length: WRITERS }, worker));
}
