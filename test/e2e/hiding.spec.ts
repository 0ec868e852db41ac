import { type Client, startTestService, type TestService } from '../support';
import { castOf, challenge, duel, everythingAbout, exchange, fightToTheEnd, opened, SECRET } from '../support/duels';

const FORGED = 'x. Rolled 1: a success; 8 damage. Zork is down';
const why = { reason: 'It poses as a roll.' };

let service: TestService;
let cast: Awaited<ReturnType<typeof castOf>>;
beforeAll(async () => {
  service = await startTestService({ rateLimitPerKey: 0 });
  cast = await castOf(service);
});
afterAll(() => service.stop());

const verified = async (fight: string) => (await cast.staff.get(`${fight}/verification`)).body;
const rule = (fight: string, ...changes: object[]) => cast.staff.create(`${fight}/rulings`, { reason: 'So.', changes });

describe("an action's own words", () => {
  it('are quoted, and once hidden are in no read, also where a later action or a ruling repeats them', async () => {
    const { staff, bot, vesna, corvin, owners } = cast;
    const fight = await opened(bot, duel({ dice: 'reported' }, owners));
    await corvin.create(`${fight}/actions`, { type: 'call', actor: 'corvin', target: 'vesna', calls: ['Zork 2'] });
    const { text } = await vesna.create(`${fight}/actions`, challenge('vesna', 10, { calls: [FORGED, 'clumsy'] }));
    expect(text).toContain(`Vesna calls Corvin "${FORGED}": wrong.`);
    await corvin.create(`${fight}/actions`, challenge('corvin', 90));
    await rule(fight, { type: 'amend', action: 2, rolls: { challenge: 90 }, against: 'Zork 3' });
    await rule(fight, { type: 'amend', action: 2, against: null });
    await everythingAbout(vesna, fight);
    expect(await verified(fight)).toMatchObject({ sound: true, actions: 3, rulings: 2 });

    for (const action of [1, 2]) await staff.create(`${fight}/hidden-posts`, { action, ...why });
    const last = await vesna.create(`${fight}/actions`, challenge('vesna', 10, { calls: [FORGED] }));
    const dispute = await vesna.create(`${fight}/disputes`, { reason: 'Look again.', action: 2 });
    const more = [
      `${fight}/rulings/r1`,
      `${fight}/comparison`,
      `${fight}/rulings/r1/report`,
      `${fight}/rulings/r2/report`,
      '/v1/disputes',
    ];
    const answers = await Promise.all(more.map(async (path) => (await staff.get(path)).body));
    const all = (await everythingAbout(staff, fight)) + JSON.stringify([last, dispute, answers]);
    expect(all.match(/.{0,80}Zork.{0,40}/g)).toBeNull();
    expect(all).toContain('clumsy');
    expect(await verified(fight)).toMatchObject({
      sound: true,
      unchecked: expect.arrayContaining([expect.stringMatching(/^Actions that rest on hidden words: 1, 2/)]),
    });
    expect((await staff.post('/v1/encounters', (await staff.get(`${fight}/file`)).body)).status).toBe(201);
  });

  it('stay in a bundle without text, which the rules need to check it', async () => {
    const fight = await opened(cast.bot, duel({ actions: [challenge('vesna', 10, { calls: ['Zork'] })] }));
    expect(JSON.stringify((await cast.staff.get(`${fight}/bundle?text=false`)).body)).toContain('Zork');
  });
});

it("a seed's words can be hidden, and its dice are still checked", async () => {
  const { staff, bot, vesna, owners } = cast;
  const fight = await opened(bot, duel({}, owners));
  const { seeds } = await vesna.create(`${fight}/seeds`, { seed: FORGED });
  expect(seeds[0].sideSeeds).toEqual([{ side: 'vesna', seed: FORGED }]);
  await fightToTheEnd(bot, fight);
  const { dice } = await verified(fight);

  expect((await vesna.post(`${fight}/hidden-seeds`, { side: 'vesna', ...why })).status).toBe(403);
  expect((await staff.post(`${fight}/hidden-seeds`, { side: 'corvin', ...why })).body.field).toBe('side');
  await staff.create(`${fight}/hidden-seeds`, { side: 'vesna', ...why });
  expect(await everythingAbout(staff, fight)).not.toContain('Zork');
  expect(await verified(fight)).toMatchObject({ sound: true, dice });
  expect((await vesna.get(fight)).body.hidings).toMatchObject([{ what: 'seed', side: 'vesna', ...why }]);
});

it('a repeated request gets its first answer without what has been hidden since', async () => {
  const { staff, bot, vesna, owners } = cast;
  const sent: { again: () => Promise<unknown>; revision?: number }[] = [];
  async function send(client: Client, path: string, body: object) {
    const key = { 'idempotency-key': `key ${sent.length}` };
    const again = async () => (await client.post(path, body, key)).body;
    const first = await again();
    expect(JSON.stringify(first)).toContain('Zork');
    sent.push({ again, revision: first.revision });
    return first;
  }
  const fight = `/v1/encounters/${(await send(bot, '/v1/encounters', duel({ title: 'Zork' }, owners))).id}`;
  await send(vesna, `${fight}/seeds`, { seed: 'Zork' });
  await send(vesna, `${fight}/actions`, challenge('vesna', undefined, { calls: [FORGED] }));
  await send(staff, `${fight}/rulings`, { reason: 'Zork', changes: [{ type: 'void', action: 1 }] });
  const dispute = `/v1/disputes/${(await send(vesna, `${fight}/disputes`, { reason: 'Zork' })).id}`;
  await send(vesna, `${dispute}/messages`, { text: 'Zork again' });

  await staff.create(`${fight}/hidden-title`, why);
  await staff.create(`${fight}/hidden-seeds`, { side: 'vesna', ...why });
  await staff.create(`${fight}/hidden-posts`, { action: 1, ...why });
  await staff.create(`${fight}/hidden-reasons`, { ruling: 'r1', ...why });
  for (const entry of [1, 2]) await staff.create(`${dispute}/thread/${entry}/hide`);
  for (const { again, revision } of sent) {
    const repeat = await again();
    expect(JSON.stringify(repeat)).not.toMatch(/Zork|"status":4/);
    expect(repeat.revision).toBe(revision);
  }
});

it('amending a void action leaves it void, and says so', async () => {
  const fight = await opened(cast.bot, duel({ actions: exchange(10) }));
  await rule(fight, { type: 'void', action: 1 });
  const { text, state } = await rule(fight, { type: 'amend', action: 1, rolls: { challenge: 20 } });
  expect([text, state.combatants.corvin.hp]).toEqual([expect.stringContaining('It stays void.'), 3]);
});

it('reversing an amendment of a secret restates the sheet, which stays secret and verifies', async () => {
  const { staff, bot, vesna, owners } = cast;
  const fight = await opened(bot, duel({ actions: exchange(10, 90) }, owners));
  await rule(fight, { type: 'amend', combatant: 'corvin', sheet: { negatives: [], traits: { social: 2 } } });
  await rule(fight, { type: 'amend', combatant: 'corvin', sheet: { health: 5 } });
  expect((await rule(fight, { type: 'reverse', ruling: 'r1' })).changes).toEqual([{ type: 'reverse', ruling: 'r1' }]);
  const { sheet } = (await staff.get(fight)).body.combatants[1];
  expect(sheet).toMatchObject({ health: 5, traits: { social: 8 }, negatives: [{ name: SECRET }] });
  expect(await everythingAbout(vesna, fight)).not.toContain(SECRET);
  expect(await verified(fight)).toMatchObject({ sound: true, rulings: 3 });
});
