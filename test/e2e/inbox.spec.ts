import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { Inbox, Members } from '#application';
import { checkBackup, restore, writeBackup } from '#backup';
import { openEventStore } from '#event-store';
import { registry } from '#rulesets';
import { startTestService, TestService, testSettings, until } from '../support';
import { act, dayOf, fightOf, MISS, openLive, register, rule, sheetOf, strike } from '../support/characters';
import { playersOf, TOWER } from '../support/logs';
import { challenged, duelBetween, playerOf } from '../support/players';

const DAY_MS = 24 * 60 * 60 * 1000;
const reason = { reason: 'Because.' };

let service, admin, moss;
beforeAll(async () => {
  service = await startTestService({ rateLimitPerPlayer: 0 });
  admin = service.admin;
  moss = await service.member('staff', 'Moss');
});
afterAll(() => service.stop());

const inboxOf = async (member, query = '') => (await member.get(`/v1/me/inbox${query}`)).body;
const itemsOf = async (member, query?) => (await inboxOf(member, query)).items;
const newest = async (member) => (await itemsOf(member))[0];
const waitingFor = async (member, id) =>
  (await itemsOf(member, '?only=waiting&limit=100')).filter((item) => !id || Object.values(item).includes(id));
const kindsWaiting = async (member, id?) => (await waitingFor(member, id)).map(({ kind }) => kind);
const readAll = (member) => member.create('/v1/me/inbox/read');

async function pair(options?) {
  const players = [await playerOf(service, 'Ash', options), await playerOf(service, 'Bo', options)];
  await Promise.all(players.map(readAll));
  return players;
}

it('tells of a challenge until it is answered, and of each answer', async () => {
  const [ash, bo] = await pair();
  const duel = await challenged(ash, [bo]);
  const { unread, items } = await inboxOf(bo);
  expect([unread, (await inboxOf(ash)).unread]).toEqual([1, 0]);
  expect(items[0]).toMatchObject({ kind: 'challenge', waiting: true, link: service.url + duel.replace('/v1', '') });
  expect(items[0].text).toMatch(/^Ash's player challenged Bo to a duel with Ash\. Answer by .* UTC\.$/);

  await bo.create(`${duel}/refusal`);
  expect(await inboxOf(bo)).toMatchObject({ unread: 0, items: [{ waiting: false, deadline: null }, {}] });
  expect((await newest(ash)).text).toBe("Bo's player declined the challenge “Ash against Bo”.");
  await ash.create(`${await challenged(ash, [bo])}/withdrawal`);
  expect(await inboxOf(bo, '?only=unread')).toMatchObject({ unread: 1, items: [{ kind: 'duel-withdrawn' }] });
});

it.each(registry.all.map(({ id }) => id))(
  'says "your turn" to just those whom a duel of %s waits for',
  async (ruleset) => {
    const [ash, bo] = await pair({ ruleset });
    const duel = await challenged(ash, [bo], { gm: moss.id });
    await moss.create(`${duel}/gm`);
    const { encounter } = await bo.create(`${duel}/acceptance`);
    const [fight, players] = [`/v1/encounters/${encounter}`, { ash, bo }];
    const told = new Set();
    for (let step = 0; step < 8 && !(await ash.get(fight)).body.state.over; step += 1) {
      const due = [];
      for (const [id, player] of Object.entries(players))
        if ((await kindsWaiting(player)).includes('turn')) due.push(id);
      expect(due).not.toEqual([]);
      for (const id of due) told.add(id);
      const { moves } = (await players[due[0]].get(`${fight}/moves`)).body;
      await players[due[0]].create(`${fight}/actions`, moves.find((move) => move.yours && move.due).examples[0]);
    }
    expect(told).toEqual(new Set(['ash', 'bo']));
    if (!(await ash.get(fight)).body.state.over) await act(moss, encounter, { type: 'end', winner: 'bo' });
    expect([await kindsWaiting(ash), await kindsWaiting(bo), (await newest(ash)).kind]).toEqual([[], [], 'result']);
  },
);

it('follows the turn through posts, rulings and the end, and tells a GM when an NPC is due', async () => {
  const [ash, bo] = await pair();
  const gm = await service.member('recorder', 'Gale');
  const id = await openLive(gm, [ash.character, await register(admin, 'Brute')], { title: 'Crypt' });
  const turns = async () => [await kindsWaiting(ash), await kindsWaiting(gm, id), await kindsWaiting(bo)];
  // Of the two, Ash has the example sheet's traits and Brute the higher ones.
  expect(await turns()).toEqual([[], ['turn'], []]);
  await act(gm, id, strike('b', MISS));
  expect(await turns()).toEqual([['turn'], [], []]);
  expect(await newest(ash)).toMatchObject({ text: 'It is your turn as Ash in “Crypt”.', read: false });

  await readAll(ash);
  await act(gm, id, { type: 'post', text: 'Dust falls.' });
  expect(await inboxOf(ash, '?only=waiting')).toMatchObject({ unread: 0, items: [{ kind: 'turn' }] });
  await rule(moss, id, { type: 'retract', action: 1 });
  expect(await turns()).toEqual([[], ['turn'], []]);
  await act(ash, id, { type: 'yield', actor: 'a' });
  expect(await turns()).toEqual([[], [], []]);
  expect((await newest(ash)).text).toBe('“Crypt” is over: Brute won.');
});

it('asks every GM who could run a duel, until one agrees', async () => {
  const [isa, jon] = await pair({ ruleset: 'imarel', role: 'recorder' });
  const gm = await service.member('recorder', 'Gale');
  const duel = await challenged(isa, [jon]);
  const asked = () => Promise.all([isa, jon, gm, moss].map((each) => kindsWaiting(each, duel.split('/').at(-1))));
  expect(await asked()).toEqual([[], ['challenge'], ['gm-wanted'], ['gm-wanted']]);
  await gm.create(`${duel}/gm`);
  expect(await asked()).toEqual([[], ['challenge'], [], []]);
  const { label } = (await gm.get('/v1/me')).body;
  expect((await newest(isa)).text).toBe(`${label} agreed to be the GM of “Ash against Bo”.`);
});

it('gives a sheet to the staff who may approve it, and its decision to whoever owns the character', async () => {
  const [ash, rival] = await pair({ role: 'staff' });
  const character = `/v1/characters/${ash.character}`;
  await duelBetween(ash, rival);
  await ash.create(`${character}/sheets`, { sheet: sheetOf(5) });
  const asked = () => Promise.all([ash, rival, moss].map((each) => kindsWaiting(each, ash.character)));
  expect(await asked()).toEqual([[], [], ['sheet-to-approve']]);
  await moss.create(`${character}/sheets/2/reject`, { reason: 'The secret is too strong.' });
  expect(await asked()).toEqual([[], [], []]);
  expect(await newest(ash)).toMatchObject({ text: 'Moss rejected a sheet for Ash.', path: character.slice(3) });
  await admin.patch(character, { owner: null });
  expect((await itemsOf(ash)).filter((item) => item.character)).toEqual([]);
});

it('asks the opponent and impartial staff to confirm a fight that a party entered, until one does', async () => {
  const [ash, bo] = await pair({ role: 'staff' });
  const file = fightOf([ash.character, bo.character], { playedAt: dayOf(1), actions: [{ type: 'end', winner: 'a' }] });
  const { id } = await ash.create('/v1/encounters', file);
  const asked = () => Promise.all([ash, bo, moss].map((each) => kindsWaiting(each, id)));
  expect(await asked()).toEqual([[], ['fight-recorded'], ['fight-to-confirm']]);
  await bo.create(`/v1/encounters/${id}/confirmation`);
  expect(await asked()).toEqual([[], [], []]);
  expect((await newest(ash)).kind).toBe('confirmed');
});

it('tells the opponent of a submitted log, and its submitter of a copy, a contest and a confirmation', async () => {
  const { fight, players } = await playersOf(service);
  const [cinder, rusty] = players;
  const { id } = await cinder.create('/v1/submissions', { logs: [{ text: TOWER, to: 17 }], fight });
  const path = `/v1/encounters/${id}`;
  expect(await newest(rusty)).toMatchObject({ waiting: true, path: `/fights/${id}` });
  expect((await newest(rusty)).text).toMatch(/submitted the log of your fight “.*”\. Confirm it, or contest it\.$/);
  expect(await kindsWaiting(moss, id)).toEqual(['fight-to-confirm']);
  await rusty.create(`${path}/copies`, { text: TOWER });
  await rusty.create(`${path}/disputes`, reason);
  expect([await kindsWaiting(rusty), (await newest(rusty)).waiting]).toEqual([[], false]);
  await moss.create(`${path}/confirmation`);
  expect((await itemsOf(cinder, '?limit=3')).map(({ kind }) => kind)).toEqual(['confirmed', 'dispute', 'copy-added']);
});

it("tells every step of a dispute, and gives it only to staff who may decide it, in nobody's words", async () => {
  const [ash, bo] = [await playerOf(service, 'Ash'), await playerOf(service, 'Bo', { role: 'staff' })];
  const fern = await service.member('staff', 'Fern');
  const fight = await openLive(admin, [ash.character, bo.character], { title: 'A slur' });
  await act(admin, fight, { type: 'end', winner: 'b' });
  const { id } = await ash.create(`/v1/encounters/${fight}/disputes`, { reason: 'Another slur' });
  const dispute = `/v1/disputes/${id}`;
  const asked = async () => (await Promise.all([bo, moss, fern].map((each) => kindsWaiting(each, id)))).map(String);
  expect([(await newest(bo)).kind, ...(await asked())]).toEqual([
    'dispute',
    '',
    'dispute-to-decide',
    'dispute-to-decide',
  ]);

  await fern.create(`${dispute}/assignment`, { assignee: moss.id });
  expect([(await newest(moss)).kind, ...(await asked())]).toEqual(['dispute-assigned', '', 'dispute-to-decide', '']);
  await bo.create(`${dispute}/messages`, { text: 'A third slur' });
  expect([(await newest(ash)).kind, (await newest(moss)).kind]).toEqual(['reply', 'reply']);

  await moss.create(`/v1/encounters/${fight}/hidden-title`, reason);
  await moss.create(`/v1/encounters/${fight}/rulings`, { ...reason, dispute: id, changes: [{ type: 'annul' }] });
  const [decision, ...earlier] = await itemsOf(bo);
  expect(decision.text).toMatch(/^Moss upheld the dispute about .*, with a ruling\. You can appeal until .* UTC\.$/);
  expect(Math.round((Date.parse(decision.deadline) - Date.parse(decision.time)) / DAY_MS)).toBe(7);
  expect(earlier.map(({ kind }) => kind)).toContain('ruling');
  expect(JSON.stringify([earlier, await itemsOf(ash), await itemsOf(moss)])).not.toContain('slur');

  await bo.create(`${dispute}/appeal`, reason);
  expect(await asked()).toEqual(['', '', 'dispute-to-decide']);
  expect((await itemsOf(ash)).slice(0, 2)).toMatchObject([{ kind: 'appeal' }, { kind: 'decision', deadline: null }]);

  const ownDisputes = async (member) =>
    (await member.get('/v1/disputes?mine=true')).body.disputes.map((each) => each.id);
  expect([await ownDisputes(bo), await ownDisputes(fern)]).toEqual([[id], []]);

  await admin.patch(`/v1/members/${moss.id}`, { role: 'player' });
  const demoted = await inboxOf(moss);
  await admin.patch(`/v1/members/${moss.id}`, { role: 'staff' });
  expect(demoted.items.filter((item) => item.dispute)).toEqual([]);
  expect(demoted.unread).toBe(demoted.items.filter(({ read }) => !read).length);
});

it('pages, and keeps what each member has read through a rebuild and a restore', async () => {
  const [ash, bo] = await pair();
  for (let count = 0; count < 4; count += 1) await challenged(ash, [bo]);
  const [fourth, third, second] = await itemsOf(bo);
  const first = await inboxOf(bo, '?limit=2');
  expect([first.unread, first.items, first.next]).toEqual([4, [fourth, third], third.id]);
  expect(await inboxOf(bo, `?after=${first.next}`)).toMatchObject({ items: [second, {}, {}], next: null });
  expect((await bo.get('/v1/me/inbox?after=x')).body.field).toBe('after');

  expect(await ash.create('/v1/me/inbox/read', { items: [third.id] })).toEqual({ unread: 0 });
  expect(await bo.create('/v1/me/inbox/read', { items: [fourth.id] })).toEqual({ unread: 3 });
  expect(await bo.create('/v1/me/inbox/read', { through: second.id })).toEqual({ unread: 1 });
  await register(ash, 'Alt');
  await readAll(moss);
  expect([(await newest(moss)).read, (await newest(admin)).read]).toEqual([true, false]);

  await bo.create('/v1/me/blocks', { member: moss.id });
  async function answersOf(node) {
    const paths = ['/v1/me/inbox', '/v1/duels?state=all', '/v1/me/blocks'];
    const answers = [bo, moss, admin].flatMap(({ key }) => paths.map((path) => node.as(key).get(path)));
    return JSON.stringify((await Promise.all(answers)).map(({ body }) => body)).replaceAll(node.url, '');
  }
  const before = await answersOf(service);
  await service.restart({ deleteReadModels: true });
  expect(await answersOf(service)).toBe(before);

  const settings = testSettings();
  const backup = join(settings.dataDir, 'backup.jsonl.gz');
  await writeBackup(service.store, createWriteStream(backup));
  const store = openEventStore({ ...settings, url: settings.eventStoreUrl });
  await restore(store, backup, await checkBackup(backup)).finally(() => store.close());
  const restored = await new TestService(settings).start();
  expect(await answersOf(restored).finally(() => restored.stop())).toBe(before);
});

it('gives the unread items after a cursor once each, though the clock steps back', async () => {
  const [ash, bo] = await pair();
  const member = await service.app.get(Members).find(bo.id);
  const after = (cursor) => service.app.get(Inbox).after(member, cursor);
  const duel = await challenged(ash, [bo]);
  const first = await after(new Date(0));
  service.advanceClock(-60_000);
  await ash.create(`${duel}/withdrawal`);
  await challenged(ash, [bo]);
  service.advanceClock(60_000);
  const second = await after(first.cursor);
  const kinds = [first, second, await after(second.cursor)].map(({ items }) => items.map(({ kind }) => kind));
  expect(kinds).toEqual([['challenge'], ['duel-withdrawn', 'challenge'], []]);
});

it('stops asking once a challenge, or the time to appeal, has run out', async () => {
  const [ash, bo] = await pair();
  const fight = await duelBetween(ash, bo);
  const { id } = await ash.create(`${fight}/disputes`, reason);
  await moss.create(`/v1/disputes/${id}/decision`, { outcome: 'rejected', ...reason });
  await challenged(ash, [bo]);
  const deadlines = async () => (await itemsOf(bo)).filter(({ deadline }) => deadline).map(({ kind }) => kind);
  expect(await deadlines()).toEqual(['challenge', 'decision']);
  service.advanceClock(8 * DAY_MS);
  expect(await deadlines()).toEqual([]);
  await until(async () => (await newest(ash)).kind === 'duel-expired');
});
