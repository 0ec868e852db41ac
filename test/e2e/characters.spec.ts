import { startTestService } from '../support';
import {
  act,
  dayOf,
  fightOf,
  HIT,
  MISS,
  openLive,
  recordWin,
  register,
  rule,
  RULESET,
  sheetOf,
  strike,
} from '../support/characters';

const NEGATIVES = [{ name: 'Lame', category: 'physical', count: 2 }];

let service, admin, staff, player, stranger;
beforeAll(async () => {
  service = await startTestService();
  admin = service.admin;
  [staff, player, stranger] = [
    await service.member('staff'),
    await service.member('player'),
    await service.member('player'),
  ];
});
afterAll(() => service.stop());

const stateOf = async (id, query = '', client = admin) => (await client.get(`/v1/characters/${id}${query}`)).body;
const hpOf = async (id, query) => (await stateOf(id, query)).condition.hp;
const sturdy = (...names) => Promise.all(names.map((name) => register(admin, name, { sheet: sheetOf(5) })));
// So that no two steps of a scene fall in one millisecond.
const soon = () => service.advanceClock(10);

/** A live fight in which a hits b so many times and then yields. */
async function bruise(characters, hits, more) {
  const fight = await openLive(admin, characters, { mode: 'record', ...more });
  for (let hit = 0; hit < hits; hit++) {
    await act(admin, fight, strike('a', HIT));
    await act(admin, fight, strike('b', MISS));
  }
  soon();
  await act(admin, fight, { type: 'yield', actor: 'a' });
  soon();
  return fight;
}

async function afterTheWindow(look) {
  const eightDays = 8 * 24 * 60 * 60 * 1000;
  service.advanceClock(eightDays);
  return look().finally(() => service.advanceClock(-eightDays));
}

describe('sheets', () => {
  it("holds a player's first sheet, and each change, until staff approve it", async () => {
    const [id, foe] = [await register(player, 'Ash'), await register(admin, 'Bo')];
    const refused = await admin.post('/v1/encounters', fightOf([id, foe]));
    expect([refused.status, refused.body.detail]).toEqual([400, expect.stringContaining('waiting for staff approval')]);
    expect((await staff.get('/v1/characters?pending=true')).body.characters).toMatchObject([
      { id, owner: { id: player.id } },
    ]);
    expect((await player.post(`/v1/characters/${id}/sheets/1/approve`)).status).toBe(403);
    await staff.create(`/v1/characters/${id}/sheets/1/approve`);

    await player.create(`/v1/characters/${id}/sheets`, { sheet: sheetOf(9) });
    await player.create(`/v1/characters/${id}/sheets`, { sheet: sheetOf(99) });
    expect((await staff.post(`/v1/characters/${id}/sheets/2/approve`)).status).toBe(409);
    await staff.create(`/v1/characters/${id}/sheets/3/reject`, { reason: 'Too much.' });
    const { sheet, sheets, pending } = await stateOf(id, '', player);
    expect([sheet.health, pending]).toEqual([1, false]);
    expect(sheets.map(({ status }) => status)).toEqual(['rejected', 'withdrawn', 'approved']);
    expect((await stateOf(id, '', stranger)).sheets).toHaveLength(1);
  });

  it('lets nobody else change a character, nor staff approve their own', async () => {
    const id = await register(admin, 'Ash', { owner: player.id });
    const own = await register(staff, 'Moss', { owner: staff.id });
    const answers = await Promise.all([
      stranger.patch(`/v1/characters/${id}`, { name: 'Mud' }),
      stranger.post(`/v1/characters/${id}/sheets`, { sheet: sheetOf(2) }),
      player.patch(`/v1/characters/${id}`, { faction: 'Raiders' }),
      player.post(`/v1/characters/${id}/healings`, { reason: 'I feel fine.', full: true }),
      player.post('/v1/characters', { name: 'Gift', ruleset: RULESET, sheet: sheetOf(), owner: stranger.id }),
      staff.post(`/v1/characters/${own}/sheets/1/approve`),
    ]);
    expect(answers.map(({ status }) => status)).toEqual(Array(6).fill(403));
  });

  it('pins the sheet, owner and faction, so that later changes leave a fight as it was', async () => {
    const ash = await register(admin, 'Ash', { sheet: sheetOf(3), owner: player.id, faction: 'Raiders' });
    const fight = await openLive(admin, [ash, await register(admin, 'Bo')]);
    const before = (await player.get(`/v1/encounters/${fight}/replay`)).body;
    soon();
    await admin.create(`/v1/characters/${ash}/sheets`, { sheet: sheetOf(7) });
    await admin.patch(`/v1/characters/${ash}`, { name: 'Ashen', owner: null, faction: null });
    await service.restart();
    expect(before.state.combatants.a).toMatchObject({ name: 'Ash', hp: 3, faction: 'Raiders', character: ash });
    expect((await player.get(`/v1/encounters/${fight}/replay`)).body).toEqual(before);
    expect(await stateOf(ash)).toMatchObject({ name: 'Ashen', formerNames: ['Ash'], owner: null, sheetVersion: 2 });
    expect(await stateOf(ash, '?at=2025-01-01')).toMatchObject({ name: 'Ash', faction: 'Raiders', sheetVersion: 1 });
  });

  it('shows secret parts to the owner and staff, but not to staff who are fighting the character', async () => {
    const ash = await register(admin, 'Ash', { owner: player.id, sheet: sheetOf(3, { negatives: NEGATIVES }) });
    const sees = async (client) => JSON.stringify(await stateOf(ash, '', client)).includes('Lame');
    expect([await sees(player), await sees(staff), await sees(stranger)]).toEqual([true, true, false]);

    const fight = await openLive(admin, [ash, await register(admin, 'Moss', { owner: staff.id })]);
    expect(await sees(staff)).toBe(false);
    expect((await staff.patch(`/v1/characters/${ash}`, { owner: staff.id })).status).toBe(403);
    expect((await staff.post(`/v1/characters/${ash}/sheets`, { sheet: sheetOf(4) })).status).toBe(403);
    await act(admin, fight, { type: 'yield', actor: 'b' });
    expect(await afterTheWindow(() => sees(staff))).toBe(true);
  });

  it("closes a character's other fights' secrets to staff for as long as they are fighting it", async () => {
    const ash = await register(admin, 'Ash', { owner: player.id, sheet: sheetOf(3, { negatives: NEGATIVES }) });
    const bo = await register(admin, 'Bo');
    const other = await openLive(admin, [ash, bo]);
    const routes = ['', '/events', '/bundle'].map((route) => `/v1/encounters/${other}${route}`);
    const leaks = async () => {
      const opened = await staff.post('/v1/encounters', fightOf([ash, bo]));
      const answers = [opened, ...(await Promise.all(routes.map((route) => staff.get(route))))];
      expect(answers.map(({ status }) => status)).toEqual([201, 200, 200, 200]);
      return answers.filter(({ body }) => JSON.stringify(body).includes('Lame')).length;
    };
    const before = await leaks();
    expect(before).toBeGreaterThan(0);

    const fight = await openLive(admin, [ash, await register(admin, 'Moss', { owner: staff.id })]);
    expect(await leaks()).toBe(0);
    const preview = await staff.post(`/v1/encounters/${other}/rulings/preview`, {
      reason: 'A look.',
      changes: [{ type: 'annul' }],
    });
    expect([preview.status, preview.body.rule]).toEqual([403, 'staff.own-fight']);
    await act(admin, fight, { type: 'yield', actor: 'b' });
    expect(await afterTheWindow(leaks)).toBe(before);
  });

  it.each([
    [{ sheet: { ...sheetOf(), helth: 3 } }, 'Did you mean "health"?'],
    [{ ruleset: 'trait-chalenge' }, 'Did you mean "trait-challenge"?'],
    [{ name: 'Ash\u202e' }, 'one line'],
    [{ owner: 'nobody' }, 'no member with this id'],
  ])('refuses %j and stores nothing', async (change, message) => {
    const head = await service.store.head();
    const { status, body } = await admin.post('/v1/characters', {
      name: 'Ash',
      ruleset: RULESET,
      sheet: sheetOf(),
      ...change,
    });
    expect([status, body.detail, await service.store.head()]).toEqual([400, expect.stringContaining(message), head]);
  });

  it('refuses a character who is unknown, or in the fight twice', async () => {
    const ash = await register(admin, 'Ash');
    const detailOf = async (characters) => (await admin.post('/v1/encounters', fightOf(characters))).body.detail;
    expect(await detailOf([ash, 'nobody'])).toContain('no such character');
    expect(await detailOf([ash, ash])).toContain('Ash is in this fight already');
  });

  it('pages the register by name', async () => {
    for (const name of ['Paged c', 'paged A', 'Paged b']) await register(admin, name);
    const first = (await player.get('/v1/characters?q=PAGED&limit=2')).body;
    const second = (await player.get(`/v1/characters?q=PAGED&limit=2&after=${first.next}`)).body;
    expect([...first.characters, ...second.characters].map(({ name }) => name)).toEqual([
      'paged A',
      'Paged b',
      'Paged c',
    ]);
    expect(second.next).toBeNull();
  });
});

describe('between fights', () => {
  it('carries damage into the next fight, and healing takes it away', async () => {
    const [ash, bo] = await sturdy('Ash', 'Bo');
    await bruise([ash, bo], 3);
    await admin.create(`/v1/characters/${bo}/healings`, { reason: 'A night of rest.', hp: 1 });
    soon();
    const next = await openLive(admin, [ash, bo]);
    expect((await admin.get(`/v1/encounters/${next}`)).body.state.combatants.b).toMatchObject({ hp: 3, maxHp: 5 });
    expect(await stateOf(bo)).toMatchObject({
      fighting: [next],
      flags: [],
      record: { fights: 1, wins: 1, damageTaken: 3 },
    });
    const { entries } = (await player.get(`/v1/characters/${bo}/timeline`)).body;
    expect(entries.map(({ type, after }) => [type, after.hp])).toEqual([
      ['healing', 3],
      ['fight', 2],
    ]);
  });

  it('gives the state at any past date, in the order of play rather than of entry', async () => {
    const [ash, bo] = await sturdy('Ash', 'Bo');
    const hits = (count) => ({ actions: [...Array(count).fill(strike('a', HIT)), { type: 'end', winner: 'a' }] });
    await recordWin(admin, [ash, bo], dayOf(20), hits(1));
    await recordWin(admin, [ash, bo], dayOf(10), hits(3));
    await admin.create(`/v1/characters/${bo}/healings`, { reason: 'Surgery.', full: true, at: dayOf(15) });
    const days = await Promise.all([5, 12, 16, 21].map((day) => hpOf(bo, `?at=${dayOf(day)}`)));
    expect(days).toEqual([5, 2, 5, 4]);
    expect((await stateOf(bo, `?at=${dayOf(12)}`)).record).toMatchObject({ fights: 1, losses: 1 });
    expect((await stateOf(bo)).flags).toEqual([]);
  });

  it('lets a spar and an annulled fight leave no mark', async () => {
    const [ash, bo] = await sturdy('Ash', 'Bo');
    await bruise([ash, bo], 2, { kind: 'sparring' });
    await rule(admin, await bruise([ash, bo], 2), { type: 'annul' });
    expect(await stateOf(bo)).toMatchObject({ condition: { hp: 5 }, record: { fights: 0 } });
  });

  it('corrects what followed from a ruled fight, and notes it on a later one without rewriting it', async () => {
    const [ash, bo] = await sturdy('Ash', 'Bo');
    const first = await bruise([ash, bo], 2);
    const second = await openLive(admin, [ash, bo]);
    const before = (await admin.get(`/v1/encounters/${second}`)).body;
    const { id: ruling } = await rule(admin, first, { type: 'void', action: 1 });

    const message = expect.stringContaining(
      'started Bo with 2 damage, as the record then stood. It now gives 1 damage',
    );
    const note = { character: bo, encounter: second, message };
    expect(await stateOf(bo)).toMatchObject({ condition: { hp: 4 }, flags: [], notes: [note] });
    expect((await admin.get(`/v1/encounters/${second}/ratings`)).body.flags).toEqual([]);
    expect((await admin.get(`/v1/encounters/${second}`)).body).toEqual(before);

    await rule(admin, first, { type: 'reverse', ruling });
    expect(await stateOf(bo)).toMatchObject({ condition: { hp: 3 }, flags: [], notes: [] });
  });

  it('flags two fights at once, and counts the harm of both', async () => {
    const [ash, bo, cy] = await sturdy('Ash', 'Bo', 'Cy');
    const long = await openLive(admin, [cy, bo], { mode: 'record' });
    soon();
    const short = await bruise([ash, bo], 2);
    await act(admin, long, strike('a', HIT));
    await act(admin, long, { type: 'yield', actor: 'a' });
    expect(await stateOf(bo)).toMatchObject({
      condition: { hp: 2 },
      record: { wins: 2 },
      flags: [{ kind: 'two-fights', encounter: short, other: long }],
    });
  });

  it('says what to do about a character who is still down', async () => {
    const [ash, bo] = [await register(admin, 'Ash'), await register(admin, 'Bo')];
    await act(admin, await openLive(admin, [ash, bo], { mode: 'record' }), strike('a', HIT));
    const file = fightOf([ash, bo]);
    expect((await admin.post('/v1/encounters', file)).body.detail).toContain('Bo is still down');
    file.combatants[1].carry = false;
    expect((await admin.create('/v1/encounters', file)).state.combatants.b.hp).toBe(1);
  });

  it.each([
    [{ hp: 1 }, 'reason'],
    [{ reason: 'Nothing.' }, 'Give either an item'],
    [{ reason: 'Later.', hp: 1, at: '2999-01-01' }, 'future'],
    [{ reason: 'When?', hp: 1, at: '01/02/2025' }, 'year first'],
    [{ reason: 'Pardoned.', statuses: ['bounty'] }, 'has no "bounty"'],
    [{ item: 'Elixir' }, 'has no "Elixir"'],
  ])('refuses the healing %j', async (body, message) => {
    const answer = await admin.post(`/v1/characters/${await register(admin, 'Ash')}/healings`, body);
    expect([answer.status, answer.body.detail]).toEqual([400, expect.stringContaining(message)]);
  });
});
