import { audit, parseFightFile, playFile } from '#engine';
import { registry } from '#rulesets';
import { startTestService } from '../support';
import {
  BARLEY,
  BARLEY_FIGHT,
  TOWER,
  TOWER_FIGHT,
  TOWER_WITH_JOINER,
  TOWER_WITH_UNREAD_ROLL,
  withCharacters,
  woundFirst,
} from '../support/logs';

const HOUSE_RULES = '/v1/settings/house-rules/foe-journeys';
const THE_SLIP = [{ action: 8, claimed: 32, expected: 37, decisive: true }];

let service, staff, today;
beforeEach(async () => {
  today = '2026-02-01';
  service = await startTestService({}, { now: () => new Date(today) });
  staff = await service.member('staff', 'Moss');
});
afterEach(() => service.stop());

/** Drafts, records, and insists that the two are judged alike. */
async function imported(request) {
  const draft = await staff.create('/v1/imports/drafts', request);
  const fight = await staff.create('/v1/imports', request);
  expect((await staff.get(`/v1/encounters/${fight.id}/audit`)).body).toEqual(draft.audit);
  expect(fight.state).toEqual(draft.state);
  return { draft, fight };
}

describe("a fight's date", () => {
  const logs = [{ text: TOWER }];

  it.each([
    ['the log', {}],
    ['staff', { playedAt: '2026-03-20' }],
  ])('picks the sheets when %s gives it', async (_, date) => {
    const fight = await withCharacters(staff, TOWER_FIGHT);
    today = '2026-04-10';
    const sheet = { ...TOWER_FIGHT.combatants[0].sheet, level: 25 };
    await staff.create(`/v1/characters/${fight.combatants[0].character}/sheets`, { sheet });
    const { draft } = await imported({ logs, fight: { ...fight, ...date } });
    expect(draft.actions.flatMap(({ findings }) => findings)).toHaveLength(1);
    expect(draft.audit.findings).toMatchObject(THE_SLIP);
  });

  it('is that of the last action, though a later roll follows a level-up', async () => {
    const fight = await withCharacters(staff, TOWER_FIGHT);
    today = '2026-04-10';
    const sheet = { ...TOWER_FIGHT.combatants[0].sheet, level: 25 };
    await staff.create(`/v1/characters/${fight.combatants[0].character}/sheets`, { sheet });
    today = '2026-05-01';
    const text = `${TOWER}[2026/04/20 18:00]  Wasteland Dice: Pepper Mint rolls 50 out of 100\n`;
    const speakers = [{ speaker: 'Pepper Mint', role: 'bystander' }];
    const { draft } = await imported({ logs: [{ text }], fight, speakers });
    expect([draft.basis.playedAt, draft.audit.findings]).toMatchObject([
      expect.stringMatching(/^2026-03-15/),
      THE_SLIP,
    ]);
  });

  it('picks the house rules, for a fight file too', async () => {
    await service.admin.put(HOUSE_RULES, { reinforcementRounds: 4 });
    today = '2026-04-10';
    await service.admin.put(HOUSE_RULES, { reinforcementRounds: 9 });
    const { draft, fight } = await imported({ logs, fight: TOWER_FIGHT });
    expect([fight.options.reinforcementRounds, draft.basis.houseRulesChanged]).toEqual([4, true]);
    expect((await staff.create('/v1/encounters', draft.fight)).options.reinforcementRounds).toBe(4);
    expect((await staff.create('/v1/encounters', TOWER_FIGHT)).options.reinforcementRounds).toBe(9);
  });

  it("takes the game's own rules before the first were set, unless the service is younger than the fight", async () => {
    const usual = (await staff.create('/v1/encounters', TOWER_FIGHT)).options.reinforcementRounds;
    today = '2026-04-10';
    await service.admin.put(HOUSE_RULES, { reinforcementRounds: 9 });
    const on = async (playedAt) => (await imported({ logs, fight: { ...TOWER_FIGHT, playedAt } })).fight.options;
    expect([await on('2026-03-14'), await on('2025-12-01')]).toMatchObject([
      { reinforcementRounds: usual },
      { reinforcementRounds: 9 },
    ]);
  });

  it('is written into a file that audits alike with no service', async () => {
    today = '2026-04-10';
    const draft = await staff.create('/v1/imports/drafts', { logs, fight: await withCharacters(staff, TOWER_FIGHT) });
    const file = parseFightFile(draft.standalone, registry);
    const { history } = playFile(file, () => ({ mode: 'record' }));
    expect(audit(file.ruleset, history).findings).toMatchObject(THE_SLIP);
  });
});

describe('someone whom the record gives as hurt', () => {
  let request;
  const healthNow = async () =>
    (await staff.get(`/v1/characters/${request.fight.combatants[0].character}`)).body.condition.hp;
  beforeEach(async () => {
    const fight = { ...(await withCharacters(staff, BARLEY_FIGHT)), playedAt: '2026-01-20' };
    request = { logs: [{ text: BARLEY }], fight };
  });

  it.each([
    ['hurt', 10, 10],
    ['fresh', 22, 22],
    ['unhealed', 22, 10],
    [undefined, 22, 10],
  ])('is asked about: after the answer %s they leave at %i, and the record has %i', async (answer, left, onRecord) => {
    await woundFirst(staff, request.fight, 12, '2026-01-10');
    const { draft, fight } = await imported({ ...request, answers: { 'entrance:edda': answer } });
    expect(draft.questions[0]).toMatchObject({
      id: 'entrance:edda',
      text: expect.stringContaining('Edda Thorn at 12 of 24'),
      answered: answer !== undefined,
    });
    expect([fight.state.combatants.edda.hp, await healthNow()]).toEqual([left, onRecord]);
  });

  it('keeps the wounds of an earlier fight that is entered later, also after a rebuild', async () => {
    await imported(request);
    await woundFirst(staff, request.fight, 12, '2026-01-10');
    await service.restart({ deleteReadModels: true });
    expect(await healthNow()).toBe(10);
  });

  it('is not put down by the sum of two fights that each left them standing', async () => {
    await woundFirst(staff, request.fight, 23, '2026-01-10');
    await imported(request);
    expect(await healthNow()).toBe(1);
  });

  it.each([
    ['a wound that came later', '2026-01-25', {}],
    ['a spar', '2026-01-10', { kind: 'sparring' }],
  ])('is not asked about for %s', async (_, woundedAt, terms) => {
    await woundFirst(staff, request.fight, 12, woundedAt);
    const { questions } = await staff.create('/v1/imports/drafts', {
      ...request,
      fight: { ...request.fight, ...terms },
    });
    expect(questions.filter(({ id }) => id.startsWith('entrance:'))).toEqual([]);
  });

  it('stops the recording of a draft that has changed since it was seen', async () => {
    const seen = await staff.create('/v1/imports/drafts', { ...request, answers: { 'entrance:edda': 'hurt' } });
    await woundFirst(staff, request.fight, 12, '2026-01-10');
    const answered = { ...request, answers: { 'entrance:edda': 'hurt' } };
    expect((await staff.post('/v1/imports', answered, { 'if-match': seen.digest })).status).toBe(412);
    const { digest } = await staff.create('/v1/imports/drafts', answered);
    expect((await staff.post('/v1/imports', answered, { 'if-match': `"${seen.digest}", "${digest}"` })).status).toBe(
      201,
    );
  });
});

it('pins a late joiner like any fighter: by the date, and as hurt if staff say so', async () => {
  const [cinder, rusty] = TOWER_FIGHT.combatants;
  const fight = await withCharacters(staff, {
    ...TOWER_FIGHT,
    combatants: [{ ...cinder, id: 'minty', name: 'Minty' }, cinder, rusty],
  });
  const { character } = Object.assign(fight.combatants[0], { side: 'cinder' });
  today = '2026-04-10';
  await woundFirst(staff, fight, 3, '2026-03-15T01:00Z');
  await staff.create(`/v1/characters/${character}/sheets`, { sheet: { ...cinder.sheet, level: 25 } });

  const speakers = [{ speaker: 'Mints77', role: 'fighter', fighter: 'minty' }];
  const request = { logs: [{ text: TOWER_WITH_JOINER }], fight, speakers, answers: { 'entrance:minty': 'hurt' } };
  const { draft, fight: recorded } = await imported(request);
  expect([draft.combatants, draft.audit.findings]).toEqual([['cinder', 'rusty'], []]);
  expect(recorded.state.combatants.minty).toMatchObject({ character, hp: 3, maxHp: 6 });
});

describe('after a restart', () => {
  const send = async () => (await staff.post('/v1/imports/logs', TOWER, { 'idempotency-key': 'tower log' })).body.id;
  beforeEach(() => (today = '2026-04-10'));

  it('gives a repeat of an import its first answer', async () => {
    const request = { logs: [{ id: await send() }], fight: TOWER_FIGHT };
    const first = await staff.post('/v1/imports', request, { 'idempotency-key': 'tower' });
    await service.restart();
    const again = await staff.post('/v1/imports', request, { 'idempotency-key': 'tower' });
    expect([again.status, again.body]).toEqual([201, first.body]);
    const other = { ...request, fight: { ...TOWER_FIGHT, title: 'Another' } };
    expect((await staff.post('/v1/imports', other, { 'idempotency-key': 'tower' })).body).toMatchObject({
      status: 422,
      encounter: first.body.id,
    });
  });

  it('takes a log again under its old id', async () => {
    const request = { logs: [{ id: await send() }], fight: TOWER_FIGHT };
    await service.restart();
    expect((await staff.post('/v1/imports', request, { 'idempotency-key': 'tower' })).status).toBe(410);
    await send();
    expect((await staff.post('/v1/imports', request, { 'idempotency-key': 'tower' })).status).toBe(201);
  });
});

it('keeps with the record the lines that look like rolls and were not read', async () => {
  today = '2026-04-10';
  const text = TOWER_WITH_UNREAD_ROLL;
  const { draft, fight } = await imported({ logs: [{ text }], fight: TOWER_FIGHT });
  expect(draft.unreadRolls).toEqual([{ log: 0, line: 31 }]);
  const { logs } = (await staff.get(`/v1/encounters/${fight.id}/log`)).body;
  expect(logs[0].warnings).toContainEqual(expect.objectContaining({ code: 'unread-rolls', lines: [31] }));
});
