import { startTestService } from '../support';
import {
  act,
  BOARD,
  dayOf,
  entryOf,
  fightOf,
  HIT,
  MISS,
  openLive,
  recordWin,
  register,
  rule,
  strike,
} from '../support/characters';

let service, admin, anonymous, ash, bo, cy;
beforeEach(async () => {
  service = await startTestService();
  ({ admin, anonymous } = service);
  ash = await register(admin, 'Ash', { faction: 'Raiders' });
  bo = await register(admin, 'Bo', { faction: 'Settlers' });
  cy = await register(admin, 'Cy');
});
afterEach(() => service.stop());

const board = async (path = '') => (await anonymous.get(BOARD + path)).body.entries;
const records = async (path) => (await board(path)).map(({ name, wins, losses }) => [name, wins, losses]);
const ratingsOf = async (fight, query = '') => (await admin.get(`/v1/encounters/${fight}/ratings${query}`)).body;
const feed = async (query = '') => (await anonymous.get(`/v1/results${query}`)).body;

describe('what counts', () => {
  it('rates a finished fight, lists newcomers as provisional, and says why', async () => {
    const fight = await recordWin(admin, [ash, bo], dayOf(1));
    const [first, second] = await board();
    expect(first).toMatchObject({
      rank: 1,
      character: ash,
      name: 'Ash',
      wins: 1,
      losses: 0,
      draws: 0,
      provisional: true,
    });
    expect(second).toMatchObject({ rank: 2, character: bo, streak: -1 });
    const { counted, changes, factions } = await ratingsOf(fight);
    expect([counted, changes[0].after]).toEqual([true, first.rating]);
    expect(changes[0].why).toContain('Beat Bo (rated 1000): 1000 + ');
    expect(factions.changes.map(({ name }) => name)).toEqual(['Raiders', 'Settlers']);
    expect(await records('/factions')).toEqual([
      ['Raiders', 1, 0],
      ['Settlers', 0, 1],
    ]);
  });

  it('says why a fight changed nothing', async () => {
    const player = await service.member('player');
    const alts = [await register(admin, 'Di', { owner: player.id }), await register(admin, 'Ed', { owner: player.id })];
    const guest = { id: 'b', name: 'A guest', sheet: (await admin.get(`/v1/characters/${bo}`)).body.sheet };
    const fights = [
      await recordWin(admin, alts, dayOf(1)),
      await recordWin(admin, [ash, bo], dayOf(2), { kind: 'pve' }),
      await recordWin(admin, [], dayOf(3), { combatants: [{ id: 'a', character: ash }, guest] }),
      await openLive(admin, [ash, bo]),
    ];
    expect(await Promise.all(fights.map(async (fight) => (await ratingsOf(fight)).reason))).toEqual([
      'Di and Ed have the same owner.',
      'Only PvP counts, and this fight is PvE.',
      'A guest is not a registered character.',
      'The fight has no result yet.',
    ]);
    expect(await board()).toEqual([]);
  });

  it('holds a disputed fight out until it is settled, and again on appeal', async () => {
    const [staff, player] = [await service.member('staff'), await service.member('player')];
    const fight = await recordWin(admin, [ash, await register(admin, 'Di', { owner: player.id })], dayOf(1));
    const before = await board();
    const { id } = await admin.create(`/v1/encounters/${fight}/disputes`, { reason: 'Unfair.', onBehalfOf: 'A guest' });
    expect([await board(), (await ratingsOf(fight)).code]).toEqual([[], 'disputed']);
    await staff.create(`/v1/disputes/${id}/decision`, { outcome: 'rejected', reason: 'It was fair.' });
    expect(await board()).toEqual(before);
    await admin.create(`/v1/disputes/${id}/appeal`, { reason: 'Look again.', onBehalfOf: 'A guest' });
    expect(await board()).toEqual([]);
  });

  it('holds a second copy out until staff clear it or annul the first', async () => {
    const actions = [strike('a', MISS), strike('b', MISS + 1), strike('a', MISS + 2), strike('b', HIT)];
    const record = (day) => recordWin(admin, [ash, bo], dayOf(day), { actions });
    const [original, copy, third] = [await record(5), await record(1), await record(9)];
    expect(await ratingsOf(copy)).toMatchObject({ counted: false, code: 'likely-duplicate', duplicateOf: original });
    expect((await admin.get('/v1/duplicates')).body.duplicates.map(({ encounter }) => encounter)).toEqual([
      third,
      copy,
    ]);
    expect((await admin.get(`/v1/characters/${bo}/dice`)).body.reported.rolls).toBe(2);

    await rule(admin, original, { type: 'annul' });
    expect([(await ratingsOf(copy)).code, (await ratingsOf(third)).duplicateOf]).toEqual(['counted', copy]);
    await admin.create(`/v1/encounters/${third}/not-duplicate`, { reason: 'A true coincidence.' });
    expect(await records()).toEqual([
      ['Bo', 2, 0],
      ['Ash', 0, 2],
    ]);
    expect((await admin.post(`/v1/encounters/${copy}/not-duplicate`, { reason: 'No need.' })).status).toBe(409);
  });

  it('counts repeated wins for less, and reports them to staff', async () => {
    for (const hour of [1, 2, 3, 4]) await recordWin(admin, [ash, bo], dayOf(1, hour));
    const { changes } = (await anonymous.get(`${BOARD}/characters/${ash}`)).body;
    expect(changes.map(({ weight }) => weight)).toEqual([0.125, 0.25, 0.5, 1]);
    const { patterns } = (await admin.get(`${BOARD}/farming?to=2025-01-01`)).body;
    expect(patterns.map(({ kind, character, opponents }) => [kind, character.name, opponents[0].name])).toEqual([
      ['repeat-wins', 'Ash', 'Bo'],
      ['walkovers', 'Ash', 'Bo'],
    ]);
  });
});

describe('races', () => {
  it('gives one result and one rating change when a knock-out, a concession and a staff close race', async () => {
    const other = await service.secondNode();
    try {
      for (let round = 0; round < 6; round++) {
        const pair = [await register(admin, 'Di'), await register(admin, 'Ed')];
        const fight = await openLive(admin, pair);
        const due = (await admin.get(`/v1/encounters/${fight}`)).body.state.turn;
        const racers = [strike(due, HIT), { type: 'yield', actor: due }, { type: 'end' }];
        const answers = await Promise.all(
          racers.map((_, index) =>
            (index % 2 ? other : service).admin.post(`/v1/encounters/${fight}/actions`, racers[(index + round) % 3]),
          ),
        );
        expect(answers.map(({ status }) => status).sort()).toEqual([201, 422, 422]);
        const { winner } = answers.find(({ status }) => status === 201).body.state;
        const entries = (await feed()).results.filter(({ encounter }) => encounter === fight);
        expect(entries).toMatchObject([{ type: 'result', winner }]);
        for (const character of pair) {
          expect((await anonymous.get(`${BOARD}/characters/${character}`)).body.changes).toHaveLength(1);
        }
      }
      expect((await other.anonymous.get(BOARD)).body.entries).toEqual(await board());
    } finally {
      await other.stop();
    }
  });

  it('counts both of two overlapping fights, the second from where the first left the rating', async () => {
    const fights = [await openLive(admin, [ash, bo]), await openLive(admin, [ash, cy])];
    await Promise.all(fights.map((fight) => act(admin, fight, { type: 'yield', actor: 'b' })));
    const { entry, changes } = (await anonymous.get(`${BOARD}/characters/${ash}`)).body;
    expect(entry).toMatchObject({ wins: 2, streak: 2, rating: changes[0].after });
    expect(changes[0].before).toBe(changes[1].after);
  });
});

it('keeps a record with its character, not with its name', async () => {
  await recordWin(admin, [ash, bo], dayOf(1));
  const before = await entryOf(anonymous, ash);
  await admin.patch(`/v1/characters/${ash}`, { name: 'Cinder' });
  const newcomer = await register(admin, 'Ash');
  expect(await entryOf(anonymous, ash)).toEqual({ ...before, name: 'Cinder' });
  expect(await entryOf(anonymous, newcomer)).toBeNull();
  expect((await admin.get(`/v1/characters/${newcomer}`)).body.record.fights).toBe(0);
  expect((await admin.get(`/v1/encounters?character=${newcomer}`)).body.encounters).toEqual([]);
});

it('rates a season from its own fights alone', async () => {
  const early = await recordWin(admin, [ash, bo], dayOf(1));
  await recordWin(admin, [bo, ash], dayOf(20));
  const { id } = await admin.create('/v1/seasons', { name: 'Thaw', startsAt: '2025-01-10', endsAt: '2025-01-20' });
  expect(await records(`?season=${id}`)).toEqual([
    ['Bo', 1, 0],
    ['Ash', 0, 1],
  ]);
  expect((await ratingsOf(early, `?season=${id}`)).code).toBe('outside-season');
  expect((await admin.post('/v1/seasons', { name: 'Clash', startsAt: '2025-01-20' })).status).toBe(409);
  expect((await anonymous.get(`${BOARD}?season=current`)).status).toBe(404);

  await admin.patch(`/v1/seasons/${id}`, { startsAt: '2025-01-01', endsAt: null });
  expect(await board('?season=current')).toEqual(await board());
  expect((await admin.delete(`/v1/seasons/${id}`)).body).toEqual({ seasons: [] });
});

it.each([[{ type: 'annul' }], [{ type: 'declare', winner: 'b' }]])(
  'previews what %j does to every rating',
  async (change) => {
    const fight = await recordWin(admin, [ash, bo], dayOf(1));
    await recordWin(admin, [cy, bo], dayOf(2));
    const placesOn = (entries) =>
      [ash, bo, cy]
        .map((id) => entries.find(({ character }) => character === id))
        .map((entry) => (entry ? { rating: entry.rating, rank: entry.rank } : null));
    const before = await board();
    const { ratings } = await admin.create(`/v1/encounters/${fight}/rulings/preview`, {
      reason: 'What if.',
      changes: [change],
    });
    expect(await board()).toEqual(before);
    await rule(admin, fight, change);
    expect(ratings.affected).toBe(3);
    expect(ratings.changes.map((each) => each.before)).toEqual(placesOn(before));
    expect(ratings.changes.map((each) => each.after)).toEqual(placesOn(await board()));
  },
);

describe('for other sites', () => {
  it('answers 304 until the board changes, even across a rebuild', async () => {
    await recordWin(admin, [ash, bo], dayOf(1));
    const { headers } = await anonymous.get(BOARD);
    const again = async () =>
      (await anonymous.get(BOARD, { 'if-none-match': `"other", W/${headers.get('etag')}` })).status;
    expect(headers.get('access-control-allow-origin')).toBe('*');
    await service.restart({ deleteReadModels: true });
    expect(await again()).toBe(304);
    await admin.patch(`/v1/characters/${bo}`, { name: 'Bolt' });
    expect(await again()).toBe(200);
  });

  it('gives CSV in which a name stays text', async () => {
    await recordWin(admin, [await register(admin, '=HYPERLINK("x")'), bo], dayOf(1));
    const { body, headers } = await anonymous.get(`${BOARD}?format=csv`);
    expect([headers.get('content-type'), headers.has('etag')]).toEqual(['text/csv; charset=utf-8', true]);
    expect(body.split('\r\n')).toEqual([
      expect.stringContaining('"rank","name","faction","rating"'),
      expect.stringMatching(/^1,"'=HYPERLINK\(""x""\)",,1\d+/),
      expect.stringMatching(/^2,"Bo","Settlers",.*,0,1,0,true,-1,/),
      '',
    ]);
  });

  it('pages a board', async () => {
    await recordWin(admin, [ash, bo, cy], dayOf(1));
    const { entries, next, total } = (await anonymous.get(`${BOARD}?limit=2`)).body;
    expect([...entries, ...(await board(`?offset=${next}`))]).toEqual(await board());
    expect([total, (await anonymous.get('/v1/leaderboards/chess')).status]).toEqual([3, 404]);
  });

  it('streams the board as it changes', async () => {
    const live = await anonymous.listen(`${BOARD}/live`);
    expect((await live.next()).data.entries).toEqual([]);
    await recordWin(admin, [ash, bo], dayOf(1));
    expect((await live.next()).data.entries).toEqual(await board());
    live.close();
  });

  it('feeds results, corrections and retractions, from a cursor that survives a rebuild', async () => {
    const fight = await recordWin(admin, [ash, bo], dayOf(1), { title: 'A private matter' });
    await admin.create('/v1/encounters', fightOf([ash, bo], { kind: 'sparring', actions: [{ type: 'end' }] }));
    const first = await feed();
    expect(first.results).toMatchObject([
      { type: 'result', winner: 'a', sides: [{ characters: [{ name: 'Ash' }] }, {}] },
    ]);
    expect(JSON.stringify(first)).not.toContain('private');

    const live = await anonymous.listen('/v1/results/live', { 'last-event-id': first.next });
    await rule(admin, fight, { type: 'declare', winner: 'b' });
    await rule(admin, fight, { type: 'annul' });
    const streamed = [await live.next(), await live.next()];
    live.close();

    await service.restart({ deleteReadModels: true });
    const rest = await feed(`?after=${first.next}`);
    expect(rest.results).toMatchObject([
      { type: 'correction', winner: 'b' },
      { type: 'retraction', code: 'annulled' },
    ]);
    expect(streamed.map(({ data }) => data)).toEqual(rest.results);
    expect(await feed(`?after=${rest.next}`)).toEqual({ results: [], next: rest.next, more: false });
    expect((await anonymous.get('/v1/results?after=nonsense')).status).toBe(400);
  });
});
