import { StoreUnavailable } from '#event-store';
import { overriding, startTestService, until } from '../support';
import { BOARD, register, sheetOf } from '../support/characters';
import { challenged, challengeOf, duelBetween, playerOf } from '../support/players';

const DAY_MS = 24 * 60 * 60 * 1000;

let service;
/** The appends that fail, as if the node had died just before them. */
let diesBefore;
beforeAll(async () => {
  const wrapStore = (store) =>
    overriding(store, {
      append: (stream, revision, events) =>
        events.some(({ type }) => type === diesBefore)
          ? Promise.reject(new StoreUnavailable('The node has died.'))
          : store.append(stream, revision, events),
    });
  service = await startTestService({}, { wrapStore });
});
afterAll(() => service.stop());

const players = (names, options?) => Promise.all(names.map((name) => playerOf(service, name, options)));
const refusal = ({ status, body }) => [status, body.rule ?? body.field];
const fightsOf = async (player) => (await player.get(`/v1/characters/${player.character}`)).body.fighting;

it('opens an enforced fight that counts by itself, in which even staff are only players', async () => {
  const [ash, bo] = await players(["Ash O'Dorn", 'Bo'], { role: 'admin' });
  const fight = await duelBetween(ash, bo);
  expect((await ash.get(fight)).body).toMatchObject({
    title: "Ash O'Dorn against Bo",
    mode: 'enforce',
    dice: 'server',
  });
  for (const player of [ash, bo]) {
    expect((await player.post(`${fight}/actions`, { type: 'end', winner: 'bo' })).status).toBe(403);
  }
  expect((await ash.post(`${fight}/actions`, { type: 'yield', actor: 'bo' })).status).toBe(403);
  await ash.create(`${fight}/actions`, { type: 'yield', actor: 'ash-o-dorn' });
  const { entries } = (await ash.get(BOARD)).body;
  expect(entries.find(({ character }) => character === bo.character)).toMatchObject({ wins: 1 });
});

it('waits for every opponent, puts them on one side, and tells namesakes apart', async () => {
  const [ash, bo, twin, stranger] = await players(['Ash', 'Bo', 'BO', 'Cy']);
  const duel = await challenged(ash, [bo, twin]);
  expect(refusal(await ash.post(`${duel}/acceptance`))).toEqual([403, 'duel.not-challenged']);
  expect((await service.admin.post(`${duel}/acceptance`)).status).toBe(403);
  expect((await stranger.post(`${duel}/acceptance`)).status).toBe(404);
  expect(await bo.create(`${duel}/acceptance`)).toMatchObject({ encounter: null, state: 'open', may: ['decline'] });
  const { encounter } = await twin.create(`${duel}/acceptance`);
  const { combatants } = (await bo.get(`/v1/encounters/${encounter}/tracker`)).body;
  expect(combatants.map(({ id, side }) => `${id} ${side}`)).toEqual(['ash ash', 'bo challenged', 'bo-2 challenged']);
  expect(refusal(await ash.post(`${duel}/withdrawal`))).toEqual([409, 'duel.closed']);
});

it('names what is wrong with a challenge, and stores nothing', async () => {
  const [ash, bo] = await players(['Ash', 'Bo']);
  const [imarel] = await players(['Isa'], { ruleset: 'imarel' });
  const [own, unowned, unapproved] = [
    await register(service.admin, 'Alt', { owner: ash.id }),
    await register(service.admin, 'Dummy', { owner: null }),
    await register(bo, 'Fresh'),
  ];
  const head = await service.store.head();
  for (const [more, words] of [
    [{ character: bo.character }, 'Bo is not your character'],
    [{ opponents: [] }, 'from 1 to 8'],
    [{ opponents: bo.character }, 'opponents'],
    [{ opponents: [bo.character, bo.character] }, 'each opponent once'],
    [{ opponents: ['nobody'] }, 'no character'],
    [{ opponents: [own] }, 'Alt is your own'],
    [{ opponents: [unowned] }, 'Dummy has no player'],
    [{ opponents: [unapproved] }, 'waiting for staff approval'],
    [{ opponents: [imarel.character] }, 'Isa is a character of imarel'],
    [{ gm: imarel.id }, 'is not a GM'],
    [{ options: {} }, 'options'],
  ]) {
    const { status, body } = await ash.post('/v1/duels', challengeOf(ash, [bo], more));
    expect([Math.floor(status / 100), body.detail]).toEqual([4, expect.stringContaining(words)]);
  }
  expect(await service.store.head()).toBe(head);
});

it('holds a player to five open challenges when requests race, and frees the place of one that ends', async () => {
  const [ash, bo] = await players(['Ash', 'Bo']);
  const send = () => ash.post('/v1/duels', challengeOf(ash, [bo]));
  const answers = await Promise.all(Array.from({ length: 7 }, send));
  expect(answers.filter(({ status }) => status !== 201).map(refusal)).toEqual(Array(2).fill([409, 'duel.limit']));
  const first = (await bo.get('/v1/duels?limit=3')).body;
  expect((await bo.get(`/v1/duels?after=${first.next}`)).body).toMatchObject({ duels: [{}, {}], next: null });
  const [one, two] = first.duels.map(({ id }) => `/v1/duels/${id}`);
  expect((await bo.post(`${one}/withdrawal`)).status).toBe(403);
  expect((await ash.create(`${one}/withdrawal`)).state).toBe('withdrawn');
  expect(await bo.create(`${two}/refusal`)).toMatchObject({ state: 'declined', declinedBy: { id: bo.id } });
  for (const duel of [one, two]) expect(refusal(await bo.post(`${duel}/acceptance`))).toEqual([409, 'duel.closed']);
  expect([(await send()).status, (await send()).status, (await send()).status]).toEqual([201, 201, 409]);
});

it('ends the challenges between two players when one blocks the other, and takes no more until they unblock', async () => {
  const [ash, bo, cy] = await players(['Ash', 'Bo', 'Cy']);
  const duels = [await challenged(ash, [bo]), await challenged(bo, [ash]), await challenged(ash, [cy])];
  expect((await bo.create('/v1/me/blocks', { member: ash.id })).blocked).toEqual([
    { id: ash.id, name: (await ash.get('/v1/me')).body.label },
  ]);
  const states = await Promise.all(duels.map(async (duel) => (await ash.get(duel)).body.state));
  expect(states).toEqual(['declined', 'withdrawn', 'open']);
  expect(refusal(await ash.post('/v1/duels', challengeOf(ash, [cy, bo])))).toEqual([403, 'duel.blocked']);
  expect(refusal(await bo.post('/v1/duels', challengeOf(bo, [ash])))).toEqual([403, 'duel.blocked']);
  expect((await bo.delete(`/v1/me/blocks/${ash.id}`)).body.blocked).toEqual([]);
  await challenged(ash, [bo]);
});

it('asks for a GM in a game that needs one, and gives the fight to the first who has no part in it', async () => {
  const [isa, jon] = await players(['Isa', 'Jon'], { ruleset: 'imarel', role: 'recorder' });
  const [gm, late] = [await service.member('recorder', 'Gale'), await service.member('recorder', 'Late')];
  const duel = await challenged(isa, [jon]);
  expect(await jon.create(`${duel}/acceptance`)).toMatchObject({ encounter: null, gm: { member: null } });
  expect(refusal(await jon.post(`${duel}/gm`))).toEqual([403, 'duel.not-a-gm']);
  expect((await gm.get('/v1/duels')).body.duels).toMatchObject([{ title: 'Isa against Jon', may: ['run'] }]);
  const fight = `/v1/encounters/${(await gm.create(`${duel}/gm`)).encounter}`;
  expect(refusal(await late.post(`${duel}/gm`))).toEqual([409, 'duel.other-gm']);
  expect((await isa.post(`${fight}/actions`, { type: 'end', winner: 'isa' })).status).toBe(403);
  await gm.create(`${fight}/actions`, { type: 'end', winner: 'jon' });
  expect((await gm.get('/v1/leaderboards/imarel')).body.entries[0]).toMatchObject({ name: 'Jon', wins: 1 });

  const named = await challenged(isa, [jon], { gm: gm.id });
  expect(refusal(await late.post(`${named}/gm`))).toEqual([409, 'duel.other-gm']);
  expect((await gm.create(`${named}/refusal`)).state).toBe('declined');
});

it('opens one fight when acceptances race on two nodes, and answers a repeat the same', async () => {
  const [ash, bo, cy] = await players(['Ash', 'Bo', 'Cy']);
  const other = await service.secondNode();
  try {
    const path = `${await challenged(ash, [bo, cy])}/acceptance`;
    const senders = [bo, other.as(cy.key), other.as(bo.key), cy];
    const answers = await Promise.all(senders.map((sender) => sender.create(path)));
    const opened = new Set(answers.flatMap(({ encounter }) => encounter ?? []));
    expect([...opened]).toEqual(await fightsOf(ash));
    expect([(await bo.create(path)).encounter]).toEqual([...opened]);
  } finally {
    await other.stop();
  }
});

it.each(['EncounterOpened', 'DuelBegan'])('opens one fight though the node dies before %s', async (event) => {
  const [ash, bo] = await players(['Ash', 'Bo']);
  const duel = await challenged(ash, [bo]);
  const accept = () => bo.post(`${duel}/acceptance`, undefined, { 'idempotency-key': 'once' });
  diesBefore = event;
  expect((await accept()).status).toBe(503);
  expect(refusal(await ash.post(`${duel}/withdrawal`))).toEqual([409, 'duel.closed']);
  diesBefore = undefined;
  const encounter = await until(async () => (await ash.get(duel)).body.encounter);
  expect((await accept()).body.encounter).toBe(encounter);
  expect(await fightsOf(ash)).toEqual([encounter]);
});

it('takes the sheets as approved at the acceptance, and no character that has changed hands', async () => {
  const [ash, bo, cy] = await players(['Ash', 'Bo', 'Cy']);
  const [first, second, third] = [
    await challenged(ash, [bo]),
    await challenged(ash, [bo]),
    await challenged(ash, [bo]),
  ];
  await service.admin.create(`/v1/characters/${bo.character}/sheets`, { sheet: sheetOf(4) });
  await ash.create(`/v1/characters/${ash.character}/sheets`, { sheet: sheetOf(9) });
  const { state } = (await ash.get(`/v1/encounters/${(await bo.create(`${first}/acceptance`)).encounter}`)).body;
  expect(state.combatants).toMatchObject({ ash: { hp: 2 }, bo: { hp: 4 } });

  diesBefore = 'EncounterOpened';
  await bo.post(`${second}/acceptance`);
  await service.admin.patch(`/v1/characters/${bo.character}`, { owner: cy.id });
  diesBefore = undefined;
  expect(await until(async () => (await ash.get(second)).body.reason)).toBe(
    'Bo has changed hands since the challenge.',
  );
  expect(refusal(await bo.post(`${third}/acceptance`))).toEqual([409, 'duel.unfit']);
});

it('lets a challenge expire after a week', async () => {
  const [ash, bo] = await players(['Ash', 'Bo']);
  const duel = await challenged(ash, [bo]);
  service.advanceClock(7 * DAY_MS);
  expect((await bo.post(`${duel}/acceptance`)).body.detail).toContain('expired');
  expect((await bo.get('/v1/duels')).body.duels).toEqual([]);
  await until(async () => (await service.store.read(`duels-${ash.id}`)).at(-1).type === 'ChallengeExpired');
  await service.restart({ deleteReadModels: true });
  expect((await bo.get('/v1/duels?state=all')).body.duels).toMatchObject([{ state: 'expired', may: [] }]);
});
