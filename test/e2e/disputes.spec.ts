import { StoreUnavailable } from '#event-store';
import { overriding, startTestService, until } from '../support';
import { contestedDuel } from '../support/contested-duel';

const DAY_MS = 24 * 60 * 60 * 1000;
const REJECT = { outcome: 'rejected', reason: 'It stands.' };

let service, ash, bo, moss, fern, stranger;
let refusesSettlement = false;

beforeAll(async () => {
  const wrapStore = (store) =>
    overriding(store, {
      append: (stream, revision, events) =>
        refusesSettlement && events[0].type === 'DisputeDecided'
          ? Promise.reject(new StoreUnavailable('down'))
          : store.append(stream, revision, events),
    });
  service = await startTestService({}, { wrapStore });
  [ash, bo, stranger] = await Promise.all(['Ash', 'Bo', 'Cy'].map((name) => service.member('player', name)));
  [moss, fern] = await Promise.all(['Moss', 'Fern'].map((name) => service.member('staff', name)));
});
afterAll(() => service.stop());

const record = async (fight = contestedDuel(ash.id, bo.id)) =>
  `/v1/encounters/${(await moss.create('/v1/encounters', fight)).id}`;
const refusal = async (answer) => [(await answer).status, (await answer).body.rule];
const correction = (dispute) => ({ dispute, reason: 'The chance was 50.', changes: [{ type: 'correct', action: 1 }] });

async function contested(by = bo, duel = undefined) {
  const fight = await record(duel);
  const { id } = await by.create(`${fight}/disputes`, { action: 1, reason: 'The chance was not 60.' });
  return { fight, id, dispute: `/v1/disputes/${id}` };
}

describe('contesting a fight', () => {
  it('is for a participant once, even when requests race, and a repeat gets the first answer', async () => {
    const fight = await record();
    const send = (key) => bo.post(`${fight}/disputes`, { reason: 'Unfair.' }, { 'idempotency-key': key });
    const answers = await Promise.all(['a', 'b', 'c'].map(send));
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 409, 409]);
    const first = answers.findIndex(({ status }) => status === 201);
    expect(answers[first].body).toMatchObject({ state: 'open', action: null, openedBy: { name: 'Bo' } });

    await bo.create(`/v1/disputes/${answers[first].body.id}/withdrawal`);
    expect((await send('abc'[first])).body).toEqual(answers[first].body);
    expect(await refusal(send('d'))).toEqual([409, 'dispute.once']);
    expect((await ash.get(`${fight}/disputes`)).body).toMatchObject({
      disputes: [{ state: 'withdrawn' }],
      cannotOpen: null,
    });
  });

  it('has a window from when the result was recorded, which does not bind staff', async () => {
    const fight = await record({ ...contestedDuel(ash.id, bo.id), playedAt: '2020-01-01T00:00Z' });
    service.advanceClock(6 * DAY_MS);
    await ash.create(`${fight}/disputes`, { reason: 'In time.' });
    service.advanceClock(2 * DAY_MS);
    await bo.create(`${fight}/actions`, { type: 'post', actor: 'bo', text: 'Bo is still sore about it.' });
    expect(await refusal(bo.post(`${fight}/disputes`, { reason: 'Late.' }))).toEqual([409, 'dispute.window']);
    expect((await bo.get(`${fight}/disputes`)).body.cannotOpen).toContain('7 days');
    expect(await moss.create(`${fight}/disputes`, { reason: 'By mail.', onBehalfOf: 'A guest' })).toMatchObject({
      onBehalfOf: 'A guest',
    });

    await service.admin.patch('/v1/settings', { disputeWindowDays: 9 });
    expect((await bo.post(`${fight}/disputes`, { reason: 'Late.' })).status).toBe(201);
    await service.admin.patch('/v1/settings', { disputeWindowDays: 7 });
  });

  it('needs a reason and an action that exists', async () => {
    const fight = await record();
    expect((await bo.post(`${fight}/disputes`, { action: 1 })).body.field).toBe('reason');
    expect((await bo.post(`${fight}/disputes`, { action: 2, reason: 'That.' })).body.field).toBe('action');
    expect(await refusal(bo.post(`${fight}/disputes`, { reason: 'That.', onBehalfOf: 'Ash' }))).toEqual([
      403,
      'dispute.on-behalf',
    ]);
    expect((await bo.get(`${fight}/disputes`)).body.disputes).toEqual([]);
  });

  it('is closed to outsiders, to read or to write, even when the fight is public', async () => {
    const { fight, dispute } = await contested(bo, { ...contestedDuel(ash.id, bo.id), public: true });
    const answers = await Promise.all([
      stranger.post(`${fight}/disputes`, { reason: 'Me too.' }),
      stranger.get(`${fight}/disputes`),
      stranger.get(dispute),
      stranger.post(`${dispute}/messages`, { text: 'Hello.' }),
    ]);
    expect(answers.map(({ status }) => status)).toEqual([403, 403, 403, 403]);
    expect((await stranger.get('/v1/disputes?state=all')).body.disputes).toEqual([]);
  });
});

it('keeps a thread of what was said and done, in which staff can hide text', async () => {
  const { dispute } = await contested();
  await ash.create(`${dispute}/messages`, { text: 'Ask Jo Realname.' });
  await moss.create(`${dispute}/assignment`, { assignee: fern.id });
  expect(await refusal(ash.post(`${dispute}/withdrawal`))).toEqual([403, 'dispute.not-yours']);
  await fern.create(`${dispute}/decision`, REJECT);
  expect(await refusal(ash.post(`${dispute}/messages`, { text: 'Ha.' }))).toEqual([409, 'dispute.closed']);
  for (const entry of [1, 2]) await fern.create(`${dispute}/thread/${entry}/hide`);
  expect((await fern.post(`${dispute}/thread/9/hide`)).status).toBe(404);

  await service.restart({ deleteReadModels: true });
  const { body } = await bo.get(dispute);
  expect(body).toMatchObject({ state: 'rejected', reason: null, assignee: { name: 'Fern' }, may: ['appeal'] });
  expect(body.thread.map(({ kind, author, text }) => [kind, author.name, text])).toEqual([
    ['opened', 'Bo', null],
    ['message', 'Ash', null],
    ['assigned', 'Moss', null],
    ['rejected', 'Fern', 'It stands.'],
  ]);
});

it('treats staff as players in their own fight', async () => {
  const { fight, id, dispute } = await contested(moss, contestedDuel(ash.id, moss.id));
  expect((await moss.get(dispute)).body.may).toEqual(['post', 'withdraw']);
  expect(await refusal(moss.post(`${fight}/disputes`, { reason: 'Again.' }))).toEqual([409, 'dispute.once']);
  expect(await refusal(moss.post(`${dispute}/decision`, REJECT))).toEqual([403, 'dispute.own-fight']);
  expect((await moss.post(`${fight}/rulings`, correction(id))).status).toBe(403);
  expect(await refusal(fern.post(`${dispute}/assignment`, { assignee: moss.id }))).toEqual([409, 'dispute.own-fight']);
  expect(await refusal(fern.post(`${dispute}/assignment`, { assignee: stranger.id }))).toEqual([
    409,
    'dispute.staff-only',
  ]);
});

describe('an appeal', () => {
  it('goes once, to someone else', async () => {
    const { fight, id, dispute } = await contested();
    expect(await refusal(bo.post(`${dispute}/appeal`, { reason: 'Early.' }))).toEqual([409, 'dispute.undecided']);
    await moss.create(`${dispute}/assignment`, { assignee: 'me' });
    await moss.create(`${dispute}/decision`, REJECT);
    expect(await bo.create(`${dispute}/appeal`, { reason: 'Look again.' })).toMatchObject({
      state: 'open',
      appealed: true,
      assignee: null,
    });

    for (const answer of [moss.post(`${dispute}/decision`, REJECT), moss.post(`${fight}/rulings`, correction(id))]) {
      expect(await refusal(answer)).toEqual([403, 'dispute.appeal-to-another']);
    }
    await fern.create(`${fight}/rulings`, correction(id));
    expect(await refusal(ash.post(`${dispute}/appeal`, { reason: 'And again.' }))).toEqual([409, 'dispute.one-appeal']);
  });

  it('is open to the other side too, and leaves the decision standing if it is withdrawn', async () => {
    const { fight, id, dispute } = await contested();
    await moss.create(`${fight}/rulings`, correction(id));
    await ash.create(`${dispute}/appeal`, { reason: 'I had a bonus.' });
    expect(await ash.create(`${dispute}/withdrawal`)).toMatchObject({ state: 'upheld', may: [] });
  });

  it('has a window of its own', async () => {
    const { dispute } = await contested();
    await moss.create(`${dispute}/decision`, REJECT);
    service.advanceClock(8 * DAY_MS);
    expect(await refusal(bo.post(`${dispute}/appeal`, { reason: 'Late.' }))).toEqual([409, 'dispute.window']);
  });
});

describe('a ruling that names a dispute', () => {
  it('upholds it, and can be sent again', async () => {
    const { fight, id, dispute } = await contested();
    const rule = (key) => moss.post(`${fight}/rulings`, correction(id), { 'idempotency-key': key });
    await moss.create(`${fight}/rulings/preview`, correction(id));
    expect((await bo.get(dispute)).body.state).toBe('open');
    const first = await rule('first');
    expect((await bo.get(dispute)).body.thread.slice(1)).toMatchObject([
      { kind: 'upheld', author: { name: 'Moss' }, ruling: first.body.id, text: 'The chance was 50.' },
    ]);
    expect((await rule('first')).body).toEqual(first.body);
    expect(await refusal(rule('second'))).toEqual([409, 'dispute.closed']);
  });

  it("is refused if that is another fight's dispute", async () => {
    const { id } = await contested();
    expect((await moss.post(`${await record()}/rulings`, correction(id))).body.field).toBe('dispute');
  });

  it('settles it unasked, if the service went down between the two appends', async () => {
    const { fight, id } = await contested();
    refusesSettlement = true;
    expect((await moss.post(`${fight}/rulings`, correction(id))).status).toBe(503);
    await service.restart();
    refusesSettlement = false;
    const stream = `disputes-${fight.split('/').at(-1)}`;
    await until(async () => (await service.store.read(stream)).length > 1);
    expect((await bo.get(`/v1/disputes/${id}`)).body.thread.map(({ kind }) => kind)).toEqual(['opened', 'upheld']);
  });
});

describe('closing a dispute', () => {
  const statusesOf = async (answers) => (await Promise.all(answers)).map(({ status }) => status).sort();

  it('shows a settlement that is not stored yet, without storing it', async () => {
    const { fight, id, dispute } = await contested();
    refusesSettlement = true;
    await moss.post(`${fight}/rulings`, correction(id));
    const reads = await Promise.all([bo.get(dispute), bo.get(`${fight}/disputes`)]);
    refusesSettlement = false;
    expect(reads.map(({ body }) => body.state ?? body.disputes?.[0].state)).toEqual(['upheld', 'upheld']);
  });

  it.each([
    ['another ruling', (node, { fight, id }) => node.as(fern.key).post(`${fight}/rulings`, correction(id))],
    ['a decision', (node, { dispute }) => node.as(fern.key).post(`${dispute}/decision`, REJECT)],
    ['a withdrawal', (node, { dispute }) => node.as(bo.key).post(`${dispute}/withdrawal`)],
  ])('takes either a ruling or %s, when both are sent at once to two nodes', async (_, rival) => {
    const other = await service.secondNode();
    try {
      for (const node of [service, other, other, other]) {
        const sent = await contested();
        await node.as(bo.key).get(sent.dispute);
        const answers = [moss.post(`${sent.fight}/rulings`, correction(sent.id)), rival(node, sent)];
        expect(await statusesOf(answers)).toEqual([201, 409]);
        const { thread } = (await bo.get(sent.dispute)).body;
        expect(thread).toHaveLength(2);
        expect((await bo.get(sent.fight)).body.rulings).toBe(thread[1].ruling === null ? 0 : 1);
      }
    } finally {
      await other.stop();
    }
  });

  it('tells someone who contests again what is still open to them', async () => {
    const why = async ({ fight }) => (await bo.get(`${fight}/disputes`)).body.cannotOpen;
    const [withdrawn, rejected] = [await contested(), await contested()];
    expect(await why(withdrawn)).toMatch(/Add to that dispute/);
    await bo.create(`${withdrawn.dispute}/withdrawal`);
    expect(await why(withdrawn)).toMatch(/You withdrew that dispute, but staff can open another/);
    await moss.create(`${rejected.dispute}/decision`, REJECT);
    expect(await why(rejected)).toMatch(/appeal against the decision/);
  });
});

it('queues the longest-waiting first, a page at a time, each with its audit', async () => {
  const player = await service.member('player');
  const all = [];
  while (all.length < 4) {
    all.push(await contested(player, contestedDuel(ash.id, player.id)));
    service.advanceClock(1000);
  }
  const [appealed, second, third, closed] = all;
  for (const { dispute } of [appealed, closed]) await moss.create(`${dispute}/decision`, REJECT);
  await player.create(`${appealed.dispute}/appeal`, { reason: 'Look again.' });
  const assignee = await service.member('staff');
  await assignee.create(`${third.dispute}/assignment`, { assignee: 'me' });
  const ids = async (client, query) => (await client.get(`/v1/disputes?${query}`)).body.disputes.map(({ id }) => id);

  const { disputes, next } = (await player.get('/v1/disputes?limit=2')).body;
  expect(disputes.map(({ id }) => id)).toEqual([second.id, third.id]);
  expect(disputes[0].audit).toMatchObject({
    findings: 1,
    decisive: 1,
    onAction: 1,
    first: { rule: 'trait-challenge.chance' },
  });
  expect(await ids(player, `after=${next}`)).toEqual([appealed.id]);
  expect(await ids(player, 'state=rejected')).toEqual([closed.id]);
  expect(await ids(player, 'assignee=none')).toEqual([second.id, appealed.id]);
  expect(await ids(assignee, 'assignee=me')).toEqual([third.id]);
});
