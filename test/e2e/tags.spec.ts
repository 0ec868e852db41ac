import { startTestService } from '../support';
import { BOARD, dayOf, recordWin, register, rule } from '../support/characters';
import { everythingAbout } from '../support/duels';

let service, admin, gm, player, ash, bo, cy, first, second, outside;
const tag = (fight, name, who = gm) => who.post(`/v1/encounters/${fight}/tags`, { tag: name });
const untag = (fight, name) => gm.delete(`/v1/encounters/${fight}/tags?tag=${encodeURIComponent(name)}`);
const found = async (who, query) => (await who.get(`/v1/encounters?${query}`)).body.encounters.map(({ id }) => id);
const boardOf = async (query) => (await service.anonymous.get(`${BOARD}?${query}`)).body;
const records = async (query) =>
  (await boardOf(query)).entries.map(({ name, wins, losses }) => `${name} ${wins}-${losses}`);

beforeAll(async () => {
  service = await startTestService();
  admin = service.admin;
  [gm, player] = [await service.member('recorder'), await service.member('player')];
  [ash, bo, cy] = [
    await register(admin, 'Ash', { owner: player.id }),
    await register(admin, 'Bo'),
    await register(admin, 'Cy'),
  ];
  outside = await recordWin(gm, [cy, ash], dayOf(1));
  first = await recordWin(gm, [ash, bo], dayOf(3));
  second = await recordWin(gm, [bo, cy], dayOf(5));
  await tag(second, ' salt   WAR ');
  await tag(first, 'Salt War');
});
afterAll(() => service.stop());

it('finds fights by a tag however it is typed, or by its words, among those that the asker may read', async () => {
  expect(await found(admin, 'tag=SALT war')).toEqual([second, first]);
  expect(await found(admin, 'q=salt')).toEqual([second, first]);
  expect([await found(player, 'tag=salt war'), await found(service.anonymous, 'tag=salt war')]).toEqual([[first], []]);
  expect((await tag(first, 'salt war')).body.tags).toEqual(['Salt War']);
});

it("rates a tag's fights alone, from a fresh start, and follows tagging and rulings", async () => {
  expect((await boardOf('tag=salt war')).tag).toBe('Salt War');
  expect((await records('tag=salt war')).sort()).toEqual(['Ash 1-0', 'Bo 1-1', 'Cy 0-1']);
  expect((await service.anonymous.get(`${BOARD}/characters/${ash}?tag=salt war`)).body.changes).toMatchObject([
    { encounter: first, before: 1000 },
  ]);

  const allTime = (await boardOf('')).entries;
  await tag(outside, 'Salt War');
  expect([(await boardOf('tag=salt war')).entries, (await boardOf('')).entries]).toEqual([allTime, allTime]);
  await untag(outside, 'SALT WAR');
  await rule(admin, second, { type: 'annul' });
  expect(await records('tag=salt war')).toEqual(['Ash 1-0', 'Bo 0-1']);
  await service.restart({ deleteReadModels: true });
  expect(await records('tag=salt war')).toEqual(['Ash 1-0', 'Bo 0-1']);
  expect(await records('tag=never used')).toEqual([]);
});

it('tells strangers only of the tags on fights that count, and of none that was taken off', async () => {
  await tag(second, 'Secret coup');
  await tag(first, 'Rude/word?');
  await untag(first, 'Rude/word?');
  expect((await service.anonymous.get(`${BOARD}/tags`)).body.tags).toEqual(['Salt War']);
  expect((await boardOf('tag=secret coup')).tag).toBe('secret coup');
  expect((await gm.get('/v1/tags')).body.tags.sort()).toEqual(['Salt War', 'Secret coup']);
  const feed = (await service.anonymous.get('/v1/results')).body;
  expect((await everythingAbout(player, `/v1/encounters/${first}`)) + JSON.stringify(feed)).not.toContain('Rude');
  expect([await found(admin, 'q=rude'), (await player.get(`/v1/encounters/${first}/verification`)).body.sound]).toEqual(
    [[], true],
  );
});

it('takes tags from the GM and staff alone, and refuses bad ones', async () => {
  const otherGm = await service.member('recorder');
  const answers = [
    await tag(first, 'Mine', player),
    await tag(first, 'Mine', otherGm),
    await tag(first, '...'),
    await tag(first, 'x'.repeat(41)),
  ];
  expect(answers.map(({ status }) => status)).toEqual([403, 404, 400, 400]);
  for (let count = 1; count <= 10; count++) await tag(outside, `Day ${count}`, admin);
  expect((await tag(outside, 'Day 11')).body.rule).toBe('tag.too-many');
});
