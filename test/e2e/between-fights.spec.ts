import { startTestService } from '../support';
import { dayOf, fightOf, HIT, openLive, recordWin, strike } from '../support/characters';
import { changed, fencing, MARLOWE } from '../support/own-games';
import { challengeOf, duelBetween, playerOf } from '../support/players';

const DAY_MS = 24 * 60 * 60 * 1000;
let service, admin;
beforeAll(async () => {
  service = await startTestService({ rateLimitPerPlayer: 0 });
  admin = service.admin;
});
afterAll(() => service.stop());

const stateOf = async ({ character }) => (await admin.get(`/v1/characters/${character}`)).body;
const publish = (id, more, version = 1) =>
  admin.create('/v1/games', {
    definition: changed(fencing(id), 'health: stamina', `health: stamina\nversion: ${version}\n${more}`),
  });

/** Two players of a new game, of whom the second has just been put down. */
async function afterADefeat(ruleset, more = '') {
  await publish(ruleset, more);
  const players = [];
  for (const name of ['Ash', 'Bo']) {
    const member = await service.member('player', `${name} of ${ruleset}`);
    const sheet = { ...MARLOWE, stamina: 1 };
    const { id } = await admin.create('/v1/characters', { name, ruleset, sheet, owner: member.id });
    players.push(Object.assign(member, { character: id }));
  }
  const actions = [{ type: 'lunge', actor: 'a', target: 'b', rolls: { touch: 20 } }];
  const cast = players.map(({ character }) => character);
  const { id } = await admin.create('/v1/encounters', fightOf(cast, { ruleset, actions }));
  const { endedAt } = (await admin.get(`/v1/encounters/${id}`)).body;
  return { ash: players[0], bo: players[1], endedAt };
}

describe('a published game', () => {
  it('begins every duel whole, with each resource at its start', async () => {
    const { ash, bo } = await afterADefeat('whole', 'resources: { fury: { max: 5, start: 1 } }');
    expect(await stateOf(bo)).toMatchObject({ down: null, record: { timesDown: 1 } });
    const { state } = (await bo.get(await duelBetween(bo, ash))).body;
    expect(state.combatants.bo).toMatchObject({ hp: 1, fury: 1 });
    expect(await stateOf(bo)).toMatchObject({ flags: [], notes: [] });
  });

  it('may let harm last, and then says until when a loser is down', async () => {
    const { ash, bo, endedAt } = await afterADefeat('resting', 'lastingHarm: { dailyRecovery: 25 }');
    const until = new Date(Date.parse(endedAt) + DAY_MS).toISOString();
    expect((await stateOf(bo)).down).toEqual({ until });
    expect((await admin.get(`/v1/characters/${bo.character}?at=${until}`)).body.condition.hp).toBe(1);
    expect((await ash.post('/v1/duels', challengeOf(ash, [bo]))).body.detail).toMatch(/cannot duel until \d.* UTC/);
  });

  it('says whom to ask where rest heals nothing', async () => {
    const { ash, bo } = await afterADefeat('grim', 'lastingHarm: { dailyRecovery: 0 }');
    expect((await ash.post('/v1/duels', challengeOf(ash, [bo]))).body.detail).toContain('ask a GM or staff');
  });

  it('brings back no old wounds when a later version lets harm last', async () => {
    const { bo } = await afterADefeat('hardened');
    await publish('hardened', 'lastingHarm: { dailyRecovery: 0 }', 2);
    expect((await stateOf(bo)).down).toBeNull();
  });
});

describe('a start that the record no longer gives', () => {
  const blow = { playedAt: dayOf(1), actions: [strike('a', HIT), { type: 'end', winner: 'a' }] };
  async function pair(...names) {
    const [one, other] = [await playerOf(service, names[0]), await playerOf(service, names[1], { role: 'recorder' })];
    return { one, other, cast: [other.character, one.character] };
  }

  it.each([
    ['a live fight', ['Ember', 'Flint'], (cast) => openLive(admin, cast)],
    ['a record', ['Gale', 'Hob'], (cast) => recordWin(admin, cast, dayOf(2))],
  ])('is no flag on %s if the earlier fight was confirmed only later', async (_, names, begin) => {
    const { one, other, cast } = await pair(...names);
    const earlier = await other.create('/v1/encounters', fightOf(cast, blow));
    const encounter = await begin(cast);
    await one.create(`/v1/encounters/${earlier.id}/confirmation`);
    const note = { encounter, message: expect.stringContaining('Nobody is at fault') };
    expect(await stateOf(one)).toMatchObject({ flags: [], notes: [note] });
  });

  it('is a flag, with the date of its fight, if somebody typed it', async () => {
    const { one, cast } = await pair('Ivy', 'Jay');
    await admin.create('/v1/encounters', fightOf(cast, blow));
    const file = fightOf(cast, { playedAt: dayOf(2), actions: [{ type: 'end' }] });
    Object.assign(file.combatants[1], { toll: { damage: 0 } });
    await admin.create('/v1/encounters', file);
    expect(await stateOf(one)).toMatchObject({ flags: [{ kind: 'wrong-start', startedAt: dayOf(2) }], notes: [] });
  });
});
