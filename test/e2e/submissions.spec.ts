import { gzipSync } from 'node:zlib';
import { startTestService } from '../support';
import { everythingAbout } from '../support/duels';
import { playersOf, TOWER } from '../support/logs';

const SLIP = { action: 8, rule: 'foe-journeys.hit' };
const HEDGED = TOWER.replace(
  '(( just made it. 2 damage ))',
  '$&\n[2026/03/14 20:22]  Rusty Bolt (rusty.bolt): (( oops, my mistake ))',
);

let service, staff, stranger, cinder, rusty, fight;
beforeAll(async () => {
  service = await startTestService({ rateLimitPerPlayer: 0 });
  [staff, stranger] = [await service.member('staff'), await service.member('player')];
  ({
    fight,
    players: [cinder, rusty],
  } = await playersOf(service));
});
afterAll(() => service.stop());

const requestOf = (more = {}, text = TOWER) => ({ logs: [{ text, name: 'chat.txt' }], fight, ...more });
const draft = (who, ...given) => who.create('/v1/submissions/drafts', requestOf(...given));
const pathOf = ({ id }) => `/v1/encounters/${id}`;
const submit = async (who, ...given) => pathOf(await who.create('/v1/submissions', requestOf(...given)));
const annul = (path) => staff.create(`${path}/rulings`, { reason: 'A test.', changes: [{ type: 'annul' }] });
const codeOf = async (path) => (await staff.get(`${path}/ratings`)).body.code;

describe('a submitted log', () => {
  it('counts only once the opponent confirms it, and says who is to be told', async () => {
    const { id } = await cinder.create('/v1/submissions/logs', TOWER);
    const submitted = await cinder.create('/v1/submissions', { logs: [{ id }], fight });
    const path = pathOf(submitted);
    expect(submitted).toMatchObject({ submitted: true, confirmation: 'held', state: { winner: 'rusty' } });
    expect((await rusty.get(`${path}/audit`)).body.findings).toMatchObject([SLIP]);
    const { events } = (await rusty.get(`${path}/events?limit=200`)).body;
    expect(events.find(({ type }) => type === 'LogSubmitted')).toMatchObject({
      author: cinder.id,
      data: { told: [rusty.id] },
    });

    expect([await codeOf(path), (await cinder.post(`${path}/confirmation`)).status]).toEqual(['unconfirmed', 403]);
    await rusty.create(`${path}/confirmation`);
    expect([await codeOf(path), (await rusty.get(`${path}/verification`)).body.sound]).toEqual(['counted', true]);
    await annul(path);
  });

  it('opens one fight and one dispute for a complaint, however often it is sent', async () => {
    const send = (action) =>
      cinder.post('/v1/submissions', requestOf({ complaint: { reason: 'He needed 37.', action } }), {
        'idempotency-key': `k${action}`,
      });
    const head = await service.store.head();
    expect([(await send(11)).body.field, await service.store.head()]).toEqual(['complaint.action', head]);
    const [first, again] = [(await send(8)).body, (await send(8)).body];
    expect([again.id, again.dispute]).toEqual([first.id, first.dispute]);
    expect((await rusty.get(`${pathOf(first)}/disputes`)).body.disputes).toMatchObject([
      { id: first.dispute, action: 8, state: 'open' },
    ]);
    await annul(pathOf(first));
  });

  it('cannot be played on by its players once it is confirmed unfinished', async () => {
    const path = await submit(cinder, { logs: [{ text: TOWER, to: 17 }] });
    expect((await staff.get('/v1/unconfirmed')).body.encounters.map(pathOf)).toEqual([path]);
    await rusty.create(`${path}/confirmation`);
    const attack = { type: 'attack', actor: 'cinder', target: 'rusty', rolls: { hit: 100 } };
    expect((await cinder.post(`${path}/actions`, attack)).body.rule).toBe('submission.played-elsewhere');
    expect((await cinder.create(`${path}/actions`, { type: 'yield', actor: 'cinder' })).state.winner).toBe('rusty');
    await annul(path);
  });

  it('is left to staff when a ruling resumes it, and says so to them and to its players', async () => {
    const path = await submit(cinder);
    await rusty.create(`${path}/confirmation`);
    const changes = [{ type: 'correct', action: 8 }, { type: 'resume' }];
    const waiting = async () =>
      (await staff.get('/v1/me/inbox?only=waiting')).body.items.filter(({ kind }) => kind === 'fight-to-finish');
    expect((await staff.create(`${path}/rulings/preview`, { changes })).warning).toContain(
      'Staff must record the rest',
    );
    await staff.create(`${path}/rulings`, { reason: 'Play it again.', changes });

    const { leftToStaff, moves } = (await cinder.get(`${path}/moves`)).body;
    const offered = moves.filter(({ yours }) => yours).map(({ type }) => type);
    expect([leftToStaff, offered.sort()]).toEqual([true, ['post', 'yield']]);
    expect((await staff.get(`${path}/moves`)).body.leftToStaff).toBe(false);
    expect(await waiting()).toHaveLength(1);
    await annul(path);
    expect(await waiting()).toEqual([]);
  });
});

describe('what a player may give', () => {
  const withRusty = (more) => ({
    fight: { ...fight, combatants: [fight.combatants[0], { ...fight.combatants[1], ...more }] },
  });
  const SHEET = { level: 1, weaponTier: 1, armorTier: 1 };

  it.each([
    ['a sheet', () => withRusty({ sheet: SHEET }), 'combatants[1].sheet'],
    ['a sheet in other letters', () => withRusty({ ' Sheet': SHEET }), expect.stringContaining('Sheet')],
    ['earlier harm', () => withRusty({ toll: { damage: 5 } }), 'combatants[1].toll'],
    ['someone unregistered', () => withRusty({ character: undefined, sheet: SHEET }), 'combatants[1].character'],
    ['house rules', () => ({ fight: { ...fight, options: { any: 1 } } }), 'options'],
    ['a public fight', () => ({ fight: { ...fight, public: true } }), 'public'],
    [
      'a joiner by an edit',
      () => ({ edits: { a: [{ type: 'join', combatant: { id: 'x', sheet: SHEET } }] } }),
      'edits.a',
    ],
  ])('is not %s', async (_, more, field) => {
    const { status, body } = await cinder.post('/v1/submissions', requestOf(more()));
    expect([status, body.field]).toEqual([400, field]);
  });

  it('is a fight of their own, against someone else, on approved sheets', async () => {
    const refusal = async (who, more) => (await who.post('/v1/submissions/drafts', requestOf(more))).body;
    expect((await refusal(stranger, {})).rule).toBe('submission.not-a-party');
    expect((await refusal(staff, {})).rule).toBe('submission.not-a-party');
    expect((await refusal(cinder, withRusty({ side: 'cinder' }))).rule).toBe('submission.no-opponent');
    const { id } = await rusty.create('/v1/characters', { name: 'Newcomer', ruleset: fight.ruleset, sheet: SHEET });
    expect((await refusal(cinder, withRusty({ character: id }))).detail).toContain('waiting for staff approval');
  });

  it('is at most 2 MB a log, however it is sent, and four logs at a time', async () => {
    const large = 'a'.repeat(2 * 1024 * 1024 + 1);
    const packed = await stranger.post('/v1/submissions/logs', gzipSync(large));
    const answers = [
      await stranger.post('/v1/submissions/logs', large),
      packed.status === 201 ? await stranger.get(`/v1/submissions/logs/${packed.body.id}`) : packed,
      await cinder.post('/v1/submissions/drafts', requestOf({}, large)),
    ];
    expect(answers.map(({ status }) => status)).toEqual([413, 413, 413]);

    const ids = [];
    while (ids.length < 5) ids.push((await stranger.create('/v1/submissions/logs', TOWER)).id);
    const held = await Promise.all(ids.map((id) => stranger.get(`/v1/submissions/logs/${id}`)));
    expect(held.map(({ status }) => status)).toEqual([410, 200, 200, 200, 200]);
  });

  it('is ten fights that wait, until one is confirmed', async () => {
    const paths = [];
    while (paths.length < 10) paths.push(await submit(rusty, { logs: [{ text: TOWER, to: 10 }] }));
    expect((await rusty.post('/v1/submissions', requestOf())).body.rule).toBe('submission.too-many');
    await staff.create(`${paths[0]}/confirmation`);
    paths.push(await submit(rusty));
    for (const path of paths) await annul(path);
  });
});

describe("a submitter's own word", () => {
  const verdictOf = ({ audit }) => [audit.findings.length, audit.doubts.length];

  it.each([
    ['cannot confirm a doubt about the opponent', () => cinder, 'yes', [0, 1]],
    ['can clear the opponent', () => cinder, 'no', [0, 0]],
    ['cannot clear the submitter', () => rusty, 'no', [0, 1]],
    ['can own up', () => rusty, 'yes', [1, 0]],
  ])('%s', async (_, who, answer, verdict) => {
    const [{ id }] = (await draft(who(), {}, HEDGED)).audit.doubts;
    const answered = await draft(who(), { answers: { [id]: answer } }, HEDGED);
    expect(verdictOf(answered)).toEqual(verdict);
    expect(answered.disclosures).toEqual([expect.stringContaining('The submitter answered')]);
  });

  it('makes only a doubt by an edit, which the record tells of and staff can settle', async () => {
    const { key, action } = (await draft(cinder)).actions[3];
    const breaches = [{ rule: 'foe-journeys.hit', value: 'needed' }];
    const settled = { id: 'x', question: 'So?', assumed: 'Yes', otherwise: 'No', Answer: 'assumed', breaches };
    const path = await submit(cinder, {
      edits: { [key]: [{ ...action, claims: { needed: 20 }, Assumptions: [settled] }] },
    });
    const audit = async () => (await rusty.get(`${path}/audit`)).body;
    const { findings, doubts } = await audit();
    expect([findings, doubts]).toMatchObject([[SLIP], [{ action: 4, claimed: 20 }]]);
    expect((await rusty.get(`${path}/log`)).body.logs[0].warnings).toMatchObject([
      { code: 'submitters-word', message: 'The submitter wrote action 4 by hand.' },
    ]);
    await staff.create(`${path}/rulings`, {
      reason: 'Seen.',
      changes: [{ type: 'answer', question: doubts[0].id, answer: 'assumed' }],
    });
    expect((await audit()).findings).toMatchObject([{ action: 4 }, SLIP]);
    await annul(path);
  });

  it('cannot edit away a slip of their own in silence', async () => {
    const { key, action } = (await draft(rusty)).actions[7];
    const { disclosures } = await draft(rusty, { edits: { [key]: [{ ...action, claims: {}, rolls: { hit: 43 } }] } });
    expect(disclosures).toContainEqual(expect.stringMatching(/^Read without the submitter's changes.*37/));
  });

  it('is not remembered for later imports', async () => {
    await annul(await submit(cinder, { speakers: [{ speaker: 'Pepper Mint', role: 'gm' }] }));
    expect((await staff.get('/v1/imports/speakers')).body.speakers).toEqual([]);
  });
});

it("says the same of a guess at the opponent's secret, right or wrong, in the draft and in the record", async () => {
  const sheet = { traits: { physical: 10, social: 8, mental: 8 }, health: 3 };
  const negatives = [{ name: 'Lame', category: 'physical', count: 2 }];
  const combatants = [
    { id: 'lucan', name: 'Lucan', sheet: { ...sheet, traits: { ...sheet.traits, physical: 12 } } },
    { id: 'odile', name: 'Odile', sheet: { ...sheet, negatives } },
  ];
  const {
    players: [lucan],
    fight: salon,
  } = await playersOf(service, { ruleset: 'trait-challenge', combatants });
  const plain = {
    logs: [{ text: '[21:03] <Lucan> I punch Odile.\n[21:03] <Dice> Lucan rolls 1d100: 31\n' }],
    fight: salon,
  };
  const unguessed = await lucan.create('/v1/submissions/drafts', plain);
  expect(JSON.stringify(unguessed)).not.toContain('Lame');

  const [{ key, action }] = unguessed.actions;
  const told = async (guess) => {
    const request = { ...plain, edits: { [key]: [{ ...action, calls: [guess], claims: { chance: 1 } }] } };
    const drafted = await lucan.create('/v1/submissions/drafts', request);
    const path = pathOf(await lucan.create('/v1/submissions', request));
    const [audit, replay] = [(await lucan.get(`${path}/audit`)).body, (await lucan.get(`${path}/replay`)).body];
    expect([audit.findings.length, audit.doubts.length, drafted.basis.lacksSecrets]).toEqual([0, 1, true]);
    const steps = replay.steps.map(({ time, ...step }) => step);
    return JSON.parse(JSON.stringify([drafted.audit, drafted.questions, audit, steps]).replaceAll(guess, 'GUESS'));
  };
  expect(await told('Lame')).toEqual(await told('Deaf'));
});

describe("the opponent's copy", () => {
  const chatter = (count, word) =>
    Array.from({ length: count }, (_, at) => `[2026/03/14 20:30]  Pepper Mint (pepperm): ${word} ${at}\n`).join('');
  const COPY =
    TOWER.replace('(Need 32)', '(Need 37)')
      .replace('rolls 34 out', 'rolls 43 out')
      .replace(/^.*Teleport.*\n/, '[2026/03/14 19:58]  Pepper Mint (pepperm): is online.\n') + chatter(40, 'private');
  let path;
  beforeAll(async () => {
    path = await submit(cinder);
  });

  it('is previewed, kept around the fight alone, and shown to every reader with where it differs', async () => {
    const preview = await rusty.create(`${path}/copies/preview`, { text: COPY });
    expect((await rusty.get(path)).body.copies).toBe(0);
    await rusty.create(`${path}/copies`, { text: COPY });
    const { token } = await cinder.create(`${path}/share`);
    const { copies } = (await service.anonymous.get(`${path}/copies`, { 'x-share-token': token })).body;
    expect(copies).toMatchObject([{ ...preview, fighters: ['Rusty Bolt'], of: 'chat.txt' }]);

    const [slip, after] = copies[0].differences;
    expect(slip).toMatchObject({
      actions: [8],
      quoted: [{ line: 26, text: expect.stringContaining('Need 32') }, { text: expect.stringContaining('34') }],
      copied: [{ line: 26, text: expect.stringContaining('Need 37') }, { text: expect.stringContaining('43') }],
    });
    expect([copies[0].differences.length, after.quoted, after.copied.length]).toEqual([2, [], 10]);
    expect([await codeOf(path), (await rusty.get(`${path}/verification`)).body.sound]).toEqual(['unconfirmed', true]);
  });

  it('does not bring back hidden text, and can be hidden itself', async () => {
    const reason = 'Private.';
    await staff.create(`${path}/hidden-posts`, { action: 8, reason });
    await staff.create(`${path}/hidden-lines`, { file: 'chat.txt', line: 18, reason });
    await staff.create(`${path}/hidden-lines`, { file: 'copy 1', line: 37, reason });
    await service.restart();
    const all = await everythingAbout(rusty, path);
    expect(['one ear gone', "who's winning", 'private 0', 'private 1'].map((text) => all.includes(text))).toEqual([
      false,
      false,
      false,
      true,
    ]);
    expect((await rusty.get(`${path}/verification`)).body.sound).toBe(true);
  });

  it('comes from the other players alone, three times at most', async () => {
    const add = async (who, text = TOWER) => (await who.post(`${path}/copies`, { text })).status;
    expect([await add(cinder), await add(staff), await add(stranger), await add(rusty, ' ')]).toEqual([
      403, 403, 404, 400,
    ]);
    expect([await add(rusty), await add(rusty, chatter(3, 'another day')), await add(rusty)]).toEqual([201, 201, 409]);
    const [, same, unlike] = (await staff.get(`${path}/copies`)).body.copies;
    expect([same.differences, unlike.shared, unlike.lines.length]).toEqual([[], 0, 3]);
  });
});
