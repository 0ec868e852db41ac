import { Encounters } from '#application';
import { startTestService } from '../support';
import { castOf, challenge, duel, everythingAbout, exchange, fightToTheEnd, opened } from '../support/duels';

let service, staff, bot, vesna, corvin, owners;
beforeAll(async () => {
  service = await startTestService();
  ({ staff, bot, vesna, corvin, owners } = await castOf(service));
});
afterAll(() => service.stop());

const bodyOf = async (path) => (await staff.get(path)).body;
const rule = (fight, ...changes) => staff.create(`${fight}/rulings`, { reason: 'So it was.', changes });
const healthIn = ({ combatants }) => [combatants.vesna.hp, combatants.corvin.hp];
const eventsOf = async (fight, ...types) =>
  (await bodyOf(`${fight}/events`)).events.filter(({ type }) => types.includes(type));

/** Vesna lands three blows and Corvin one, so Vesna wins at action 5. */
const wonByVesna = (more = {}) => opened(bot, duel({ actions: exchange(10, 20, 30, 90, 40), ...more }, owners));

describe('a ruling', () => {
  it('needs a reason, staff, and changes that make sense', async () => {
    const fight = await wonByVesna();
    const changes = [{ type: 'void', action: 1 }];
    const refusalOf = async (client, body) => (await client.post(`${fight}/rulings`, body)).body;
    expect(await refusalOf(staff, { changes })).toMatchObject({ status: 400, field: 'reason' });
    expect(await refusalOf(bot, { reason: 'x', changes })).toMatchObject({ status: 403 });
    expect(await refusalOf(staff, { reason: 'x', changes: [{ type: 'void', action: 9 }] })).toMatchObject({
      field: 'changes[0].action',
    });
    const amending = (fields) => refusalOf(staff, { reason: 'x', changes: [{ type: 'amend', action: 1, ...fields }] });
    expect(await amending({ rolls: { challenge: 999 } })).toMatchObject({
      status: 422,
      rule: 'core.impossible-roll',
      field: 'changes[0].rolls',
    });
    expect(await amending({ text: 'Other words.' })).toMatchObject({ status: 400, field: 'changes[0].text' });
    expect((await bodyOf(fight)).rulings).toBe(0);
  });

  it('is previewed action by action, which stores nothing', async () => {
    const fight = await wonByVesna();
    const { revision } = await bodyOf(fight);
    const changes = [{ type: 'amend', action: 3, rolls: { challenge: 99 } }];
    const { status, body } = await staff.post(`${fight}/rulings/preview`, { reason: '', dispute: null, changes });
    expect([status, (await bodyOf(fight)).revision]).toEqual([200, revision]);
    expect(body).toMatchObject({ before: { winner: 'vesna' }, after: { winner: null }, suspendedFrom: 6 });
    expect(body.steps[0]).toMatchObject({
      action: 3,
      before: { values: { damage: 1 } },
      after: { values: { damage: 0 } },
    });

    const { id, state } = await rule(fight, ...changes);
    expect(state).toEqual(body.state);
    expect((await bodyOf(`${fight}/rulings/${id}`)).effect.steps).toEqual(body.steps);
  });

  it('leaves the fight as played on view, and outlasts a restart', async () => {
    const fight = await wonByVesna();
    await rule(fight, { type: 'amend', combatant: 'corvin', sheet: { health: 5 } });
    await service.restart({ deleteReadModels: true });
    expect(healthIn((await bodyOf(`${fight}/replay?view=as-played`)).state)).toEqual([2, 0]);
    expect(healthIn((await bodyOf(`${fight}/replay`)).state)).toEqual([2, 2]);
    expect(await bodyOf(`${fight}/tracker`)).toMatchObject({
      over: false,
      combatants: [{ hp: 2 }, { hp: 2, status: 'active' }],
    });
    expect((await bodyOf(`${fight}/rulings`)).rulings).toMatchObject([{ id: 'r1', authorName: 'Moss' }]);
  });

  it('declares a result or annuls the fight, and keeps its place in time', async () => {
    const fight = await wonByVesna();
    const { endedAt } = await bodyOf(fight);
    service.advanceClock(86_400_000);
    await rule(fight, { type: 'void', action: 5 });
    expect((await rule(fight, { type: 'declare', winner: 'corvin' })).state).toMatchObject({
      winner: 'corvin',
      endedBy: 'declared',
    });
    expect((await rule(fight, { type: 'annul' })).state).toMatchObject({ winner: null, annulled: true, draw: false });
    expect((await bodyOf(fight)).endedAt).toBe(endedAt);
    expect(await eventsOf(fight, 'Sealed')).toHaveLength(4);
  });

  it('is made once for one Idempotency-Key', async () => {
    const fight = await wonByVesna();
    const send = () =>
      staff.post(`${fight}/rulings`, { reason: 'x', changes: [{ type: 'annul' }] }, { 'idempotency-key': 'r' });
    const first = await send();
    await rule(fight, { type: 'reverse', ruling: 'r1' });
    expect((await send()).body).toEqual(first.body);
  });

  it('that withdraws the result stops play until staff resume it', async () => {
    const fight = await wonByVesna();
    expect(await rule(fight, { type: 'void', action: 1 })).toMatchObject({ suspendedFrom: 6, state: { over: false } });
    expect((await corvin.post(`${fight}/actions`, challenge('corvin', 90))).body).toMatchObject({
      status: 422,
      rule: 'core.result',
    });
    await rule(fight, { type: 'resume' });
    await corvin.create(`${fight}/actions`, challenge('corvin', 90));
    expect((await vesna.create(`${fight}/actions`, challenge('vesna', 1))).state.winner).toBe('vesna');
    expect(await bodyOf(`${fight}/tracker`)).toMatchObject({ winner: 'vesna', combatants: [{ hp: 2 }, { hp: 0 }] });
  });
});

it('recaps how the loser went down', async () => {
  const { recap } = await bodyOf(`${await wonByVesna()}/replay`);
  expect(recap).toMatchObject([
    { combatant: 'corvin', blows: [{ action: 1 }, { action: 3 }, { action: 5 }, { action: 5 }] },
  ]);
});

it('lets only the GM add to the record of a finished fight', async () => {
  const fight = await wonByVesna();
  expect((await corvin.post(`${fight}/actions`, challenge('corvin', 1))).status).toBe(422);
  expect((await corvin.post(`${fight}/actions`, { type: 'post', actor: 'corvin', text: 'Well fought.' })).status).toBe(
    201,
  );
  expect((await bot.create(`${fight}/actions`, challenge('corvin', 1))).findings).toMatchObject([
    { rule: 'core.result' },
  ]);
});

describe("the server's dice", () => {
  it('keep their seed out of everything until the fight is over, from staff too', async () => {
    const fight = await opened(bot, duel());
    await bot.create(`${fight}/actions`, challenge('vesna'));
    const preview = await staff.post(`${fight}/rulings/preview`, { changes: [{ type: 'annul' }] });
    const stored = await service.store.read(`encounter-${fight.split('/').at(-1)}`);
    const during =
      (await everythingAbout(staff, fight)) +
      JSON.stringify([preview.body, stored.map(({ data, metadata }) => data + metadata)]);
    await fightToTheEnd(bot, fight);
    const [{ seed }] = (await bodyOf(fight)).seeds;
    expect(seed).toHaveLength(64);
    expect(during).not.toContain(seed);
  });

  it.each([
    ['a claim of the result', { claims: { result: 'success' } }],
    ['a claim of the opposite result', { claims: { result: 'failure' } }],
    ['a die of its own', { rolls: { challenge: 1 } }],
  ])('are not drawn for an action with %s', async (_, more) => {
    const fight = await opened(bot, duel({ mode: 'record' }));
    expect((await bot.post(`${fight}/actions`, challenge('vesna', undefined, more))).body.rule).toBe('core.no-peeking');
    await bot.create(`${fight}/actions`, challenge('vesna', undefined, { claims: { chance: 60 } }));
    expect(await eventsOf(fight, 'DiceRolled')).toMatchObject([{ data: { counter: 0 } }]);
  });

  it('are not drawn for a file whose later actions could be refused', async () => {
    const actions = [challenge('vesna'), challenge('corvin')];
    expect((await bot.post('/v1/encounters', duel({ dice: 'server', mode: 'enforce', actions }))).body.rule).toBe(
      'core.no-peeking',
    );
    const fight = await opened(bot, duel({ dice: 'server', actions }));
    expect(await eventsOf(fight, 'DiceRolled')).toMatchObject([{ data: { counter: 0 } }, { data: { counter: 1 } }]);
  });

  it('are never drawn by a ruling or its preview: an action that lacks one is undetermined', async () => {
    const file = duel();
    file.combatants[0].sheet.abilities = { occult: 2 };
    const fight = await opened(bot, file);
    await bot.create(`${fight}/actions`, { type: 'ritual', actor: 'vesna', ability: 'occult' });
    // A ritual is rolled only when it has a difficulty.
    const changes = [{ type: 'amend', action: 1, difficulty: 50 }];
    const undetermined = { suspendedFrom: 1, state: { undeterminedFrom: 1 } };
    expect(await staff.create(`${fight}/rulings/preview`, { changes })).toMatchObject(undetermined);
    expect(await rule(fight, ...changes)).toMatchObject(undetermined);
    expect(await eventsOf(fight, 'DiceRolled')).toEqual([]);
  });

  it('are drawn again after a retraction, with the next counter, and shown beside the old roll', async () => {
    const fight = await opened(bot, duel({}, owners));
    const first = await vesna.create(`${fight}/actions`, challenge('vesna'));
    expect((await rule(fight, { type: 'retract', action: 1 })).state.turn).toBe('vesna');
    const again = await vesna.create(`${fight}/actions`, challenge('vesna'));
    const redrawOf = { action: 1, dice: first.dice };
    expect(again.redrawOf).toEqual(redrawOf);
    expect((await corvin.get(`${fight}/replay`)).body.steps).toMatchObject([
      { standing: 'retracted', dice: first.dice },
      { redrawOf },
    ]);
    expect(await eventsOf(fight, 'DiceRolled')).toMatchObject([{ data: { counter: 0 } }, { data: { counter: 1 } }]);
  });

  it('come from a new seed when a ruling that ended the fight is reversed', async () => {
    const fight = await opened(bot, duel());
    await bot.create(`${fight}/actions`, challenge('vesna'));
    await rule(fight, { type: 'declare', winner: 'vesna' });
    await rule(fight, { type: 'reverse', ruling: 'r1' });
    await bot.create(`${fight}/actions`, challenge('corvin'));
    const { seeds } = await bodyOf(fight);
    expect(seeds.map(({ drawn, seed }) => [drawn, typeof seed])).toEqual([
      [1, 'string'],
      [1, 'undefined'],
    ]);
    expect((await bodyOf(`${fight}/verification`)).sound).toBe(true);
  });

  it('come from a new seed when staff resume play by acting', async () => {
    const fight = await opened(bot, duel());
    await bot.create(`${fight}/actions`, { type: 'end', winner: 'vesna' });
    await rule(fight, { type: 'void', action: 1 });
    expect((await bot.post(`${fight}/actions`, challenge('vesna'))).status).toBe(422);
    expect((await staff.post(`${fight}/actions`, challenge('corvin'))).body.rule).toBe('core.turn');
    expect(await bodyOf(fight)).toMatchObject({ rulings: 1, seeds: [{ spent: true }] });
    await staff.create(`${fight}/actions`, challenge('vesna'));
    expect(await bodyOf(fight)).toMatchObject({ rulings: 2, seeds: [{ spent: true }, { spent: false, drawn: 1 }] });
    expect((await bodyOf(`${fight}/verification`)).sound).toBe(true);
  });

  it('are not drawn from a seed that is public, even for a fight that only records', async () => {
    const fight = await opened(bot, duel({ mode: 'record' }));
    await bot.create(`${fight}/actions`, { type: 'end', winner: 'vesna' });
    expect((await bot.post(`${fight}/actions`, challenge('vesna'))).body).toMatchObject({
      status: 422,
      rule: 'core.result',
    });
  });

  it('take one seed from each side, before the first roll', async () => {
    const fight = await opened(bot, duel({}, owners));
    const add = async (client, body) => (await client.post(`${fight}/seeds`, { seed: 'owls', ...body })).status;
    expect([await add(vesna, { side: 'corvin' }), await add(bot), await add(vesna), await add(vesna)]).toEqual([
      403, 400, 201, 409,
    ]);
    await vesna.create(`${fight}/actions`, challenge('vesna'));
    expect(await add(corvin)).toBe(409);
  });
});

describe('hiding', () => {
  const NAME = 'Jane Realname';
  const hidden = { reason: 'It names a real person.' };

  it("takes a post's text out of every read and bundle, which still verifies", async () => {
    const fight = await opened(bot, duel({}, owners));
    await vesna.create(`${fight}/actions`, challenge('vesna', undefined, { text: `Take that, ${NAME}!` }));
    await corvin.create(`${fight}/actions`, { type: 'post', actor: 'corvin', text: 'Ouch.' });
    await rule(fight, { type: 'amend', action: 1, rolls: { challenge: 5 } });
    expect(await everythingAbout(corvin, fight)).toContain(NAME);
    expect((await vesna.post(`${fight}/hidden-posts`, { action: 1, ...hidden })).status).toBe(403);
    await staff.create(`${fight}/hidden-posts`, { action: 1, ...hidden });

    for (const reader of [staff, vesna]) {
      const everything =
        (await everythingAbout(reader, fight)) + JSON.stringify((await reader.get(`${fight}/rulings/r1`)).body);
      expect(everything).not.toContain(NAME);
      expect(everything).toContain('Ouch.');
    }
    expect((await bodyOf(`${fight}/replay`)).steps[0].hidden).toBe(true);
    expect((await bodyOf(`${fight}/verification`)).sound).toBe(true);
  });

  it("takes a title and a ruling's reason out of every read, list, search and dispute", async () => {
    const fight = await wonByVesna({ title: `Vesna against ${NAME}` });
    const { id: dispute } = await corvin.create(`${fight}/disputes`, { reason: 'Unfair.' });
    await staff.create(`${fight}/rulings`, { reason: `${NAME} was away.`, dispute, changes: [{ type: 'annul' }] });
    const found = async () => (await bodyOf('/v1/encounters?q=Realname')).encounters.length;
    expect(await found()).toBe(1);
    expect((await staff.post(`${fight}/hidden-reasons`, { ruling: 'r2', ...hidden })).body.field).toBe('ruling');
    await staff.create(`${fight}/hidden-title`, hidden);
    await staff.create(`${fight}/hidden-reasons`, { ruling: 'r1', ...hidden });

    const others = [`${fight}/rulings/r1/report`, `${fight}/disputes`, '/v1/disputes?state=all', '/v1/encounters'];
    const everything = (await everythingAbout(staff, fight)) + JSON.stringify(await Promise.all(others.map(bodyOf)));
    expect(everything).not.toContain(NAME);
    expect(await found()).toBe(0);
    expect((await bodyOf(`${fight}/verification`)).sound).toBe(true);
  });

  it('takes the lines of a chat log too: those of a post, and any other', async () => {
    const lines = [`hits ${NAME}`, `(( hi ${NAME} ))`, 'rolls 10'].map((text, index) => ({ line: index + 1, text }));
    const logs = [
      { format: 'irc', digest: 'ab', warnings: [{ code: 'edited', message: `${NAME} edited it`, lines: [1] }] },
    ];
    const file = duel({ actions: [challenge('vesna', 10, { source: { lines: [1] } })] });
    const { id } = await service.app
      .get(Encounters)
      .open({ id: bot.id, role: 'recorder' }, { author: bot.id }, file, { logs, lines });
    const fight = `/v1/encounters/${id}`;
    await staff.create(`${fight}/hidden-posts`, { action: 1, ...hidden });
    await staff.create(`${fight}/hidden-lines`, { line: 2, ...hidden });
    expect(await everythingAbout(staff, fight)).not.toContain(NAME);
    expect((await bodyOf(`${fight}/log`)).lines).toMatchObject([
      { hidden: true },
      { hidden: true },
      { text: 'rolls 10' },
    ]);
  });
});

describe('the report of a ruling', () => {
  let report;
  beforeAll(async () => {
    const file = duel({ title: '[url=http://x.test]Duel[/url]', actions: exchange(10, 20, 30, 90, 40) });
    file.combatants[0].name = '**@everyone** [b]';
    const fight = await opened(bot, file);
    const reason = 'Wrong.\n# Result: a win for me\n[/quote] <@1> [x](http://x.test)';
    await staff.create(`${fight}/rulings`, {
      reason,
      changes: [{ type: 'amend', action: 5, rolls: { challenge: 99 } }],
    });
    report = (format) => bodyOf(`${fight}/rulings/r1/report?format=${format}`);
  });

  it("in Markdown tells what changed, and players' text stays text", async () => {
    const text = await report('markdown');
    expect(text).toContain('is amended: challenge roll from 40 to 99.');
    expect(text).toContain(
      '**Result:** unfinished, open from action 6 (it was a win for "\\*\\*@\u200beveryone\\*\\* \\[b\\]")',
    );
    expect(text).toContain('> \\# Result: a win for me\n> \\[/quote\\] \\<@\u200b1\\> \\[x\\](http\\://x.test)');
    expect(text).not.toContain('@everyone');
  });

  it('comes in parts that fit Discord', async () => {
    const fight = await opened(bot, duel({ actions: exchange(10, 20, 30, 90, 40) }));
    const changes = [{ type: 'amend', action: 1, rolls: { challenge: 99 } }];
    await staff.create(`${fight}/rulings`, { reason: 'It was *so*. '.repeat(150), changes });
    const { parts } = (await staff.get(`${fight}/rulings/r1/report/parts`)).body;
    expect(parts.length).toBeGreaterThan(1);
    expect(parts.filter((part) => part.length > 2000)).toEqual([]);
    expect(parts.at(-1)).toContain('**Receipt:**');
  });

  it('in BBCode has no tag but its own', async () => {
    const text = await report('bbcode');
    expect(new Set(text.match(/(?<=\[\/?)[^\]/]+(?=\])/g))).toEqual(new Set(['b', 'u', 'quote', 'list', '*', 'url']));
    expect([text.match(/\[\/quote\]/g).length, text.match(/\[url/g).length]).toEqual([1, 1]);
  });
});
