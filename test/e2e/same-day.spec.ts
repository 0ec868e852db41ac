import { startTestService } from '../support';
import { BOARD, fightOf, register, sheetOf } from '../support/characters';

const DAY = '2025-03-14';

// Ids are random, so each test has enough fights that their order by id is all but never the right one.
const WINNERS = ['b', 'a', 'b', 'b', 'a', 'b', 'a', 'a', 'a'];

let service;
beforeAll(async () => (service = await startTestService()));
afterAll(() => service.stop());

/** A die of its own keeps each fight from being taken for a copy of another. */
async function record(characters: string[], winner: string, roll: number, carry?: boolean) {
  const actions = [
    { type: 'challenge', actor: 'a', target: 'b', rolls: { challenge: 90 + roll } },
    { type: 'adjust', target: 'a', hp: -1, reason: 'A fall.' },
    { type: 'end', winner },
  ];
  const file = fightOf(characters, { playedAt: DAY, actions });
  const combatants = file.combatants.map((each) => ({ ...each, carry }));
  return service.admin.create('/v1/encounters', { ...file, combatants });
}

const pair = () => Promise.all(['Ash', 'Bo'].map((name) => register(service.admin, name, { sheet: sheetOf(20) })));

it('rates fights of one date as they were recorded, also after a rebuild', async () => {
  const characters = await pair();
  const ids: string[] = [];
  for (const [index, winner] of WINNERS.entries()) ids.push((await record(characters, winner, index)).id);
  const history = async () => (await service.admin.get(`${BOARD}/characters/${characters[0]}`)).body;

  const before = await history();
  expect(before.changes.map(({ encounter }) => encounter)).toEqual(ids.toReversed());
  expect(before.entry.streak).toBe(3);
  await service.restart({ deleteReadModels: true });
  expect(await history()).toEqual(before);
});

it('carries health through the fights and healings of one date as they were recorded', async () => {
  const characters = await pair();
  const path = `/v1/characters/${characters[0]}`;
  for (const roll of [0, 1, 2]) await record(characters, 'a', roll, true);
  await service.admin.create(`${path}/healings`, { reason: 'Stitches.', hp: 2, at: DAY });
  for (const roll of [3, 4, 5]) await record(characters, 'a', roll, true);

  const { entries } = (await service.admin.get(`${path}/timeline`)).body;
  expect(entries.map(({ after }) => after.hp).reverse()).toEqual([19, 18, 17, 19, 18, 17, 16]);
  expect((await service.admin.get(path)).body.flags).toEqual([]);
});
