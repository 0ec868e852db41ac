import { startTestService } from '../support';
import { act, dayOf, HIT, openLive, recordWin, register, rule, sheetOf, strike } from '../support/characters';

const post = (text) => ({ type: 'post', text });
const won = (...actions) => [...actions, { type: 'end', winner: 'a' }];

let service, admin, player, stranger, bot, ash, bo, cy, bridge, ford, live;
beforeAll(async () => {
  service = await startTestService();
  admin = service.admin;
  [player, stranger, bot] = [
    await service.member('player'),
    await service.member('player'),
    await service.member('recorder'),
  ];
  [ash, bo, cy] = [
    await register(admin, 'Ash', { owner: player.id, sheet: sheetOf(2) }),
    await register(admin, 'Bo'),
    await register(admin, 'Cy'),
  ];

  ford = await recordWin(bot, [bo, cy], dayOf(3), {
    title: 'The ford',
    actions: [post('Cold water.'), { type: 'end' }],
  });
  bridge = await recordWin(admin, [ash, bo], dayOf(1), {
    title: 'Ambush at the bridge',
    actions: won(post('A café burns beside the cold river.'), post('Call me Jordan Realname.')),
  });
  await recordWin(admin, [bo, ash], dayOf(2), {
    title: 'Rematch',
    public: true,
    actions: won(strike('a', HIT, { claims: { chance: 99 } })),
  });
  await recordWin(admin, [ash, bo], dayOf(4), { title: 'Practice', kind: 'sparring' });
  await rule(admin, await recordWin(admin, [ash, bo], dayOf(5), { title: 'Mistake' }), { type: 'annul' });
  live = await openLive(admin, [cy, ash], { title: 'Tonight' });
  await admin.create(`/v1/encounters/${ford}/disputes`, { reason: 'It was no draw.' });
});
afterAll(() => service.stop());

async function titles(query, client = admin) {
  const { status, body } = await client.get(`/v1/encounters?${query}`);
  expect(status).toBe(200);
  return body.encounters.map(({ title }) => title);
}

it.each([
  ['', ['Tonight', 'Mistake', 'Practice', 'The ford', 'Rematch', 'Ambush at the bridge']],
  ['kind=sparring', ['Practice']],
  ['from=2025-01-02&to=2025-01-03', ['The ford', 'Rematch']],
  ['result=unfinished', ['Tonight']],
  ['result=draw', ['The ford']],
  ['result=annulled', ['Mistake']],
  ['result=won&kind=pvp&ruleset=Trait Challenge', ['Rematch', 'Ambush at the bridge']],
  ['dispute=open', ['The ford']],
  ['findings=true', ['Rematch']],
  ['q=COLD', ['The ford', 'Ambush at the bridge']],
  ['q=cafe ambush', ['Ambush at the bridge']],
  ['q="cold river"', ['Ambush at the bridge']],
  ['q="river cold"', []],
  ['q=cy', ['Tonight', 'The ford']],
  ['q=cold OR "ford* NEAR(', []],
])('finds %s', async (query, expected) => {
  expect(await titles(query)).toEqual(expected);
});

it('finds by character, opponent and player', async () => {
  expect(await titles(`character=${cy}`)).toEqual(['Tonight', 'The ford']);
  expect(await titles(`character=${cy}&opponent=${bo}`)).toEqual(['The ford']);
  expect(await titles(`player=${player.id}&q=cold`)).toEqual(['Ambush at the bridge']);
  expect(await titles('player=me&result=unfinished', player)).toEqual(['Tonight']);
});

it('lists exactly the fights that the asker can open', async () => {
  const all = (await admin.get('/v1/encounters')).body.encounters;
  for (const client of [service.anonymous, stranger, player, bot]) {
    const answers = await Promise.all(all.map(({ id }) => client.get(`/v1/encounters/${id}`)));
    const readable = all.filter((_, index) => answers[index].status === 200).map(({ title }) => title);
    expect(await titles('', client)).toEqual(readable);
  }
  expect(await titles('q=cold', stranger)).toEqual([]);
  expect(await titles('dispute=open', bot)).toEqual([]);
});

it('finds a post as soon as it is made, and never once it is hidden', async () => {
  await act(admin, live, post('Quicksilver!'));
  expect([await titles('q=quicksilver'), await titles('q=realname')]).toEqual([['Tonight'], ['Ambush at the bridge']]);
  await admin.create(`/v1/encounters/${bridge}/hidden-posts`, { action: 2, reason: 'A real name.' });
  expect(await titles('q=realname')).toEqual([]);
  await service.restart({ deleteReadModels: true });
  expect([await titles('q=realname'), await titles('q=river')]).toEqual([[], ['Ambush at the bridge']]);
});

it('gives a head-to-head record, showing only fights that may be read', async () => {
  const { body } = await stranger.get(`/v1/characters/${ash}/head-to-head/${bo}`);
  expect(body).toMatchObject({
    wins: 1,
    losses: 1,
    draws: 0,
    opponent: { name: 'Bo' },
    encounters: [{ title: 'Rematch' }],
  });
});

it('pages through fights of one moment without a gap or a repeat, across new fights and a rebuild', async () => {
  const ids = [];
  for (let count = 0; count < 5; count++) ids.unshift(await recordWin(admin, [bo, cy], dayOf(-9), { title: 'Melee' }));
  const first = (await admin.get('/v1/encounters?q=melee&limit=3')).body;
  await recordWin(admin, [bo, cy], dayOf(-8), { title: 'Melee' });
  await service.restart({ deleteReadModels: true });
  const second = (await admin.get(`/v1/encounters?q=melee&limit=3&after=${first.next}`)).body;
  expect([...first.encounters, ...second.encounters].map(({ id }) => id)).toEqual(ids);
  expect(second.next).toBeNull();
});

it.each(['after=x', 'from=14/03/2026', 'result=lost', 'q=***', 'ruleset=chess', 'findings=maybe', 'q=a&q=b'])(
  'refuses %s',
  async (query) => {
    const { status, body } = await admin.get(`/v1/encounters?${query}`);
    expect([status, body.field]).toEqual([400, query.split('=')[0]]);
  },
);
