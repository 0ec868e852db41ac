import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { stringify } from 'yaml';
import { traitChallenge } from '#rulesets';
import { ACTION, FIGHT_FILE, ODDS_QUESTION } from '../../apps/api/src/encounters/examples';
import { startTestService } from '../support';
import { castOf, challenge, duel, exchange, fightToTheEnd, opened } from '../support/duels';

const MOCK_FIGHT = join(__dirname, '../../../shared/acceptance/trait-challenge/rulebook-mock-fight.fight.json');

let service, staff, bot, vesna, owners;
beforeAll(async () => {
  service = await startTestService();
  ({ staff, bot, vesna, owners } = await castOf(service));
});
afterAll(() => service.stop());
afterEach(() => jest.restoreAllMocks());

const bodyOf = async (path) => (await staff.get(path)).body;
const healthIn = ({ combatants }) => [combatants.vesna.hp, combatants.corvin.hp];

describe('a fight that was played elsewhere', () => {
  const actions = exchange(10, 90, 20, 30, 62, 90);
  actions[4].claims = { chance: 65 };

  it('replays to any action, with its dice and arithmetic', async () => {
    const fight = await opened(bot, duel({ actions: actions.slice(0, 5) }));
    const { state, steps } = await bodyOf(`${fight}/replay?action=3`);
    expect(healthIn(state)).toEqual([3, 1]);
    expect(steps.map(({ action }) => action)).toEqual([1, 2, 3]);
    expect(steps[2]).toMatchObject({ dice: [{ faces: [20], source: 'reported' }], values: { chance: 60, damage: 1 } });
    expect(steps[2].arithmetic[0].why).toContain('14 traits against 12');
    expect(healthIn((await bodyOf(`${fight}/replay?action=0`)).state)).toEqual([3, 3]);
    expect(await bodyOf(`${fight}/replay?after=1&limit=2`)).toMatchObject({
      steps: [{ action: 2 }, { action: 3 }],
      next: 3,
    });
    expect((await staff.get(`${fight}/replay?action=6`)).body).toMatchObject({ status: 400, field: 'action' });
  });

  it('is audited, as played and by the rules', async () => {
    const fight = await opened(bot, duel({ actions: actions.slice(0, 5) }));
    expect(await bodyOf(`${fight}/audit`)).toMatchObject({
      findings: [{ action: 5, value: 'chance', claimed: 65, expected: 60, decisive: true }],
      asPlayed: { winner: 'vesna' },
      byRules: { winner: null },
    });
    expect(healthIn((await bodyOf(`${fight}/replay?view=by-rules`)).state)).toEqual([2, 1]);
  });

  it('pages through its events, each with its action', async () => {
    const fight = await opened(bot, duel({ actions }));
    const events = [];
    for (let after = -1; after !== null;) {
      const page = await bodyOf(`${fight}/events?after=${after}&limit=7`);
      events.push(...page.events);
      after = page.next;
    }
    expect(events.map(({ revision }) => revision)).toEqual([...Array((await bodyOf(fight)).revision + 1).keys()]);
    const first = events.filter(({ action }) => action === 1).map(({ type }) => type);
    expect(first).toEqual(expect.arrayContaining(['ActionDeclared', 'DiceRolled', 'DamageTaken', 'ActionJudged']));
  });

  it('reads the same from YAML saved as UTF-16 with CRLF, and from its own export', async () => {
    const fight = await opened(bot, duel({ actions }));
    const saved = Buffer.from(`\ufeff${stringify(duel({ actions })).replaceAll('\n', '\r\n')}`, 'utf16le');
    for (const file of [saved, await bodyOf(`${fight}/file`), await bodyOf(`${fight}/file?format=yaml`)]) {
      expect(await bodyOf(`${await opened(bot, file)}/audit`)).toEqual(await bodyOf(`${fight}/audit`));
    }
  });

  it('warns of a guessed encoding, and takes another by name', async () => {
    const saved = iconv.encode(stringify(duel({ title: 'Jiří' })), 'windows-1250');
    expect((await bot.create('/v1/encounters', saved)).warnings).toEqual([expect.stringContaining('is a guess')]);
    const named = await bot.create('/v1/encounters?encoding=windows-1250', saved);
    expect([named.title, named.warnings]).toEqual(['Jiří', undefined]);
    expect((await bot.post('/v1/encounters?encoding=klingon', saved)).status).toBe(400);
  });

  it('is stored whole when it is too long for one append', async () => {
    const posts = Array(300).fill({ type: 'post', actor: 'vesna', text: 'é'.repeat(8_000) });
    const fight = await opened(bot, duel({ actions: [...posts, ...exchange(10)] }));
    expect(await bodyOf(`${fight}/tracker`)).toMatchObject({ actions: 301, combatants: [{ hp: 3 }, { hp: 2 }] });
  });

  it('replays unchanged after a rule is changed, though the rules now give something else', async () => {
    const fight = await opened(bot, duel({ actions }));
    const before = await bodyOf(`${fight}/replay?states=true`);
    jest
      .spyOn(traitChallenge.actions.challenge, 'resolve')
      .mockImplementation((table, { target }) => table.hurt(target, 3));
    await service.restart({ deleteReadModels: true });
    expect(await bodyOf(`${fight}/replay?states=true`)).toEqual(before);
    expect(healthIn((await bodyOf(`${fight}/replay?view=by-rules&action=1`)).state)).toEqual([3, 0]);
  });

  (existsSync(MOCK_FIGHT) ? it : it.skip)(
    "gives the rulebook's 8 to 4, also after a restart with no read models",
    async () => {
      const fight = await opened(bot, readFileSync(MOCK_FIGHT));
      const stops = Array.from({ length: 17 }, (_, action) => `/replay?action=${action}`);
      const answers = () =>
        Promise.all(['', '/tracker', '/audit', '/events', ...stops].map((read) => bodyOf(fight + read)));
      const before = await answers();
      expect(before[1].combatants.map(({ damageTaken }) => damageTaken).sort()).toEqual([4, 8]);
      await service.restart();
      expect(await answers()).toEqual(before);
      await service.restart({ deleteReadModels: true });
      expect(await answers()).toEqual(before);
    },
  );
});

describe('a live fight', () => {
  it("is played to its end with the server's dice, and the tracker keeps up", async () => {
    const fight = await opened(bot, duel());
    const last = (await fightToTheEnd(bot, fight)).at(-1);
    expect(last).toMatchObject({ dice: [{ source: 'server' }], findings: [], state: { over: true } });
    const { combatants, ...tracker } = await bodyOf(`${fight}/tracker`);
    const { winner, round, turn, order } = last.state;
    expect(tracker).toMatchObject({ winner, round, turn, order, actions: last.action });
    expect(combatants.map(({ hp }) => hp)).toEqual(healthIn(last.state));
    expect((await bot.post(`${fight}/actions`, challenge('vesna'))).body).toMatchObject({
      status: 422,
      rule: 'core.result',
    });
  });

  it('refuses a breach when it enforces, and stores it with a finding when it records', async () => {
    const [enforced, recorded] = [await opened(bot, duel()), await opened(bot, duel({ mode: 'record' }))];
    const { revision } = await bodyOf(enforced);
    expect((await bot.post(`${enforced}/actions`, challenge('corvin'))).body).toMatchObject({
      status: 422,
      rule: 'core.turn',
    });
    expect((await bodyOf(enforced)).revision).toBe(revision);
    expect((await bot.create(`${recorded}/actions`, challenge('corvin'))).findings).toMatchObject([
      { rule: 'core.turn' },
    ]);
  });

  it('rolls and stores an action once for one Idempotency-Key, even across a restart', async () => {
    const fight = await opened(bot, duel());
    const send = (action) => bot.post(`${fight}/actions`, action, { 'idempotency-key': 'turn-1' });
    const [first, second] = await Promise.all([send(challenge('vesna')), send(challenge('vesna'))]);
    await bot.create(`${fight}/actions`, challenge('corvin'));
    await service.restart();
    expect([second.body, (await send(challenge('vesna'))).body]).toEqual([first.body, first.body]);
    expect((await send(challenge('corvin'))).body).toMatchObject({ status: 422, rule: 'idempotency.key-reused' });
    expect((await bodyOf(fight)).actions).toBe(2);
  });

  it('is opened once for one Idempotency-Key', async () => {
    const send = (file) => bot.post('/v1/encounters', file, { 'idempotency-key': 'opening' });
    const first = await send(duel());
    await bot.create(`/v1/encounters/${first.body.id}/actions`, challenge('vesna'));
    expect(await send(duel())).toMatchObject({ status: 201, body: first.body });
    expect((await send(duel({ title: 'Another' }))).status).toBe(422);
  });

  it('gives each of many racing actions its own place, across two nodes', async () => {
    const fight = await opened(bot, duel());
    const other = await service.secondNode();
    const senders = [bot, other.as(bot.key)];
    const social = challenge('corvin', undefined, { category: 'social' });
    const answers = await Promise.all(
      Array.from({ length: 12 }, (_, n) => senders[n % 2].create(`${fight}/actions`, social)),
    );
    await other.stop();
    const { steps } = await bodyOf(`${fight}/replay`);
    answers.sort((a, b) => a.action - b.action);
    expect(answers.map(({ action, dice }) => ({ action, dice }))).toEqual(
      steps.map(({ action, dice }) => ({ action, dice })),
    );
  });

  it('refuses an action that was chosen on a stale view', async () => {
    const fight = await opened(bot, duel());
    const seen = { 'if-match': (await bot.get(fight)).headers.get('etag') };
    const first = await bot.post(`${fight}/actions`, challenge('vesna'), seen);
    const late = await bot.post(`${fight}/actions`, challenge('corvin'), seen);
    expect(late.body).toMatchObject({ status: 412, revision: first.body.revision });
    expect((await bot.post(`${fight}/actions`, challenge('corvin'), { 'if-match': 'soon' })).status).toBe(400);
  });

  it('takes any revision of a list in If-Match', async () => {
    const fight = await opened(bot, duel());
    const seen = { 'if-match': `"900", ${(await bot.get(fight)).headers.get('etag')}` };
    expect((await bot.post(`${fight}/actions`, challenge('vesna'), seen)).status).toBe(201);
    expect((await bot.post(`${fight}/actions`, challenge('corvin'), seen)).status).toBe(412);
  });

  it.each([
    ['*/*;q=0.1, Text/Plain', 'text/plain'],
    ['application/json;q=0.5, text/plain', 'text/plain'],
    ['text/plain, application/json', 'json'],
    ['application/json, text/plain, */*', 'json'],
    ['text/plain;q=0', 'json'],
    ['text/*, application/json', 'json'],
  ])('gives an answer and a refusal the same form for Accept: %s', async (accept, form) => {
    const fight = await opened(bot, duel());
    for (const action of [challenge('vesna'), { type: 'nothing' }])
      expect((await bot.post(`${fight}/actions`, action, { accept })).headers.get('content-type')).toContain(form);
  });

  it('answers with the chat line alone for text/plain', async () => {
    const fight = await opened(bot, duel());
    const { body, headers } = await bot.post(`${fight}/actions`, challenge('vesna'), { accept: 'text/plain' });
    expect(body).toBe((await bodyOf(`${fight}/replay`)).steps[0].text);
    expect(headers.get('content-type')).toContain('text/plain');
    expect(headers.get('x-receipt')).toBe((await bodyOf(fight)).hash);
  });

  it('streams whole actions, and resumes where the reader left off', async () => {
    const fight = await opened(bot, duel({}, owners));
    const live = await vesna.listen(`${fight}/live`);
    expect(await live.next()).toMatchObject({ event: 'state', data: { actions: 0 } });
    const first = await bot.create(`${fight}/actions`, challenge('vesna'));
    const heard = await live.next();
    expect(heard).toMatchObject({
      event: 'action',
      data: { step: { text: first.text }, state: first.state, hash: first.hash },
    });
    live.close();
    await bot.create(`${fight}/actions`, challenge('corvin'));
    const resumed = await vesna.listen(`${fight}/live`, { 'last-event-id': heard.id });
    expect((await resumed.next()).data.step.action).toBe(2);
    resumed.close();
  });

  it('says who may do what, and the odds of it', async () => {
    const fight = await opened(bot, duel({}, owners));
    const { moves } = (await vesna.get(`${fight}/moves`)).body;
    const yours = moves.filter((move) => move.yours);
    expect(new Set(yours.map(({ actor, type }) => actor ?? type))).toEqual(new Set(['vesna', 'post']));
    const [example] = yours.find(({ type }) => type === 'challenge').examples;
    const odds = await vesna.post(`${fight}/odds`, example);
    expect(odds).toMatchObject({ status: 200, body: { values: { chance: [{ value: 60, chance: 1 }] } } });
    expect((await vesna.post(`${fight}/actions`, example)).status).toBe(201);
  });

  it("pins the community's house rules as they are when it opens", async () => {
    await service.admin.put('/v1/settings/house-rules/trait-challenge', { perTrait: 10 });
    const fight = await opened(bot, duel());
    await service.admin.put('/v1/settings/house-rules/trait-challenge', {});
    expect((await bot.create(`${fight}/actions`, challenge('vesna'))).values.chance).toBe(70);
  });

  it('answers 503 while the store is down, and loses nothing', async () => {
    const fight = await opened(service.admin, duel());
    service.storeIsDown = true;
    const answer = await service.admin.post(`${fight}/actions`, challenge('vesna'));
    service.storeIsDown = false;
    expect(answer.status).toBe(503);
    expect((await service.admin.create(`${fight}/actions`, challenge('vesna'))).action).toBe(1);
  });
});

describe('bad input', () => {
  it.each([
    ['an unknown field', duel({ titel: 'x' }), 'titel'],
    ['an unknown game', duel({ ruleset: 'chess' }), 'ruleset'],
    ['a date in the future', duel({ playedAt: '2999-01-01' }), 'playedAt'],
    ['an unknown owner', duel({}, ['nobody']), 'combatants[0].owner'],
    ['an unknown actor', duel({ actions: [challenge('nobody', 5)] }), 'actions[0].actor'],
    ['too many actions', duel({ actions: Array(20_001).fill({}) }), 'actions'],
    ['too long a post', duel({ actions: [{ type: 'post', text: 'x'.repeat(8_001) }] }), 'actions[0].text'],
  ])('names %s, and stores nothing', async (_, file, field) => {
    const head = await service.store.head();
    expect((await bot.post('/v1/encounters', file)).body).toMatchObject({ status: 400, field });
    expect(await service.store.head()).toBe(head);
  });

  it.each(['', '[1]', 'a: [', '{"ruleset": 3, "combatants": [{"character": "x"}]}'])(
    'refuses the file %j',
    async (file) => {
      expect((await bot.post('/v1/encounters', file)).status).toBe(400);
    },
  );

  it('refuses an action or a question with no body', async () => {
    const fight = await opened(bot, duel());
    for (const route of ['actions', 'odds', 'seeds']) expect((await bot.post(`${fight}/${route}`)).status).toBe(400);
  });
});

describe('discovery', () => {
  it("describes a game's sheet, actions, house rules and rules", async () => {
    expect((await service.anonymous.get('/v1/rulesets')).body.rulesets).toContainEqual(
      expect.objectContaining({ id: 'trait-challenge' }),
    );
    const { body } = await service.anonymous.get('/v1/rulesets/trait-challenge');
    expect(body).toMatchObject({
      sheet: { required: ['traits'] },
      houseRules: { properties: { health: { default: 8 } } },
    });
    expect(body.actions[0]).toMatchObject({ type: 'challenge', rolls: { challenge: 100 } });
    expect((await service.anonymous.get('/v1/rulesets/trait-chalenge')).body.detail).toContain('trait-challenge');
  });

  it('has examples in its OpenAPI document that work', async () => {
    const fight = await opened(bot, FIGHT_FILE.examples.live.value);
    expect((await bot.post(`${fight}/odds`, ODDS_QUESTION.examples.challenge.value)).status).toBe(200);
    for (const { value } of Object.values(ACTION.examples)) await bot.create(`${fight}/actions`, value);
    expect((await bodyOf(`${await opened(bot, FIGHT_FILE.examples.recorded.value)}/audit`)).findings).toHaveLength(1);
    const { paths } = await bodyOf('/docs/openapi.json');
    expect(paths['/v1/encounters'].post.requestBody.content['application/json'].examples).toEqual(FIGHT_FILE.examples);
  });
});
