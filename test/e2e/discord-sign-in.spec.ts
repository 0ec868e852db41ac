import { startTestService } from '../support';
import { DiscordOAuth } from '../support/discord-oauth';

const [MODS, OWNERS] = ['300000000000000003', '400000000000000004'];
const ROLES = [
  { discordRole: MODS, role: 'staff' },
  { discordRole: OWNERS, role: 'admin' },
];

let discord, service;
let made = 0;
beforeAll(async () => {
  discord = await new DiscordOAuth().start();
  service = await startTestService({ ...discord.settings, publicUrl: 'https://fights.example.org' });
  await service.admin.put('/v1/settings/discord-roles', { roles: ROLES });
});
afterAll(async () => {
  await service.stop();
  await discord.stop();
});

const someone = (more = {}) => ({ id: `9000000000000000${(made += 1)}`, username: `user${made}`, ...more });
const codeFor = async (user) =>
  discord.codeFor(user, (await service.anonymous.get('/v1/sign-in')).body.discord.authorizeUrl);
const signIn = async (user, node = service) =>
  node.anonymous.post('/v1/sign-in/discord', { code: await codeFor(user) });
const link = async (member, user) => member.post('/v1/me/accounts/discord', { code: await codeFor(user) });
const roleOn = async (user, roles) => (await signIn({ ...user, roles })).body.member.role;
const meWith = (key) => service.as(key).get('/v1/me');

it('makes a player of a newcomer, and knows them again by their id, whatever they are called', async () => {
  const user = someone({ nick: 'Wren' });
  const { key, member } = (await signIn(user)).body;
  const accounts = [{ network: 'discord', account: user.id, name: 'Wren' }];
  expect((await meWith(key)).body).toMatchObject({ name: 'Wren', role: 'player', accounts });
  expect((await signIn({ ...user, nick: 'Tam' })).body.member).toEqual(member);
  expect((await signIn(someone({ nick: 'Wren' }))).body.member.id).not.toBe(member.id);
  expect((await signIn(someone({ nick: '\u200b' }))).body.member.name).toBe(`user${made}`);
});

it('turns away an outsider, someone who has not accepted the rules, and a removed member', async () => {
  const removed = someone();
  await service.admin.delete(`/v1/members/${(await signIn(removed)).body.member.id}`);
  const head = await service.store.head();
  const rules = [];
  for (const user of [someone({ outsider: true }), someone({ pending: true }), removed])
    rules.push((await signIn(user)).body.rule);
  expect(rules).toEqual(['discord.not-a-member', 'discord.not-a-member', 'access.removed']);
  expect(await service.store.head()).toBe(head);
});

it('finishes on one node what began on another, and gives only a repeat the same key', async () => {
  const other = await service.secondNode();
  try {
    const [body, once] = [{ code: await codeFor(someone()) }, { 'idempotency-key': 'once' }];
    const first = await other.anonymous.post('/v1/sign-in/discord', body, once);
    expect((await meWith(first.body.key)).status).toBe(200);
    expect((await service.anonymous.post('/v1/sign-in/discord', body, once)).body).toEqual(first.body);
    expect((await service.anonymous.post('/v1/sign-in/discord', body)).body.rule).toBe('discord.code');
  } finally {
    await other.stop();
  }
});

it('links an existing member, who then signs in as themselves', async () => {
  const [member, another, user] = [await service.member('recorder'), await service.member('player'), someone()];
  expect((await link(member, user)).status).toBe(201);
  expect((await link(another, user)).body.rule).toBe('access.account-taken');
  expect((await link(service.admin, someone())).body.rule).toBe('access.built-in-admin');
  expect((await signIn(user)).body.member).toMatchObject({ id: member.id, role: 'recorder' });
  expect((await meWith(member.key)).status).toBe(200);
});

it('makes room for a twenty-first key by dropping the oldest sign-in', async () => {
  const [member, user] = [await service.member('player'), someone()];
  await link(member, user);
  const oldest = (await signIn(user)).body.key;
  for (let held = 2; held < 20; held += 1) await member.create('/v1/me/keys', {});
  const keys = [member.key, oldest, (await signIn(user)).body.key];
  expect(await Promise.all(keys.map(async (key) => (await meWith(key)).status))).toEqual([200, 401, 200]);
});

describe('a mapped role', () => {
  it('follows Discord up and down, and goes with the link', async () => {
    const user = someone();
    expect([await roleOn(user, [MODS]), await roleOn(user, ['5'])]).toEqual(['staff', 'player']);
    const { key } = (await signIn({ ...user, roles: [MODS] })).body;
    expect((await service.as(key).delete(`/v1/me/accounts/discord/${user.id}`)).body.role).toBe('player');
  });

  it('is never taken from the last admin', async () => {
    const [first, second] = [someone(), someone()];
    expect([await roleOn(first, [MODS, OWNERS]), await roleOn(first, [])]).toEqual(['admin', 'admin']);
    await roleOn(second, [OWNERS]);
    expect([await roleOn(first, []), await roleOn(second, [])]).toEqual(['player', 'admin']);
  });

  it('does not pass to a key that whoever invited the member may hold', async () => {
    const [member, user] = [await service.member('player'), someone()];
    await link(member, user);
    const earlier = (await signIn(user)).body.key;
    await roleOn(user, [MODS]);
    expect([(await meWith(member.key)).status, (await meWith(earlier)).body.role]).toEqual([401, 'staff']);
  });

  it('is named by its id, and is not saved over a change that its sender has not seen', async () => {
    const put = (body) => service.admin.put('/v1/settings/discord-roles', body);
    expect((await put({ roles: [{ discordRole: '@Mods', role: 'staff' }] })).body.detail).toContain('not its name');
    expect((await put({ roles: [], was: { roles: [] } })).body).toMatchObject({
      status: 412,
      present: { roles: ROLES },
    });
  });
});

it('tells an outage from a wrong setting, and neither logs nor stores a secret', async () => {
  discord.isDown = true;
  expect((await signIn(someone())).body).toMatchObject({ status: 503, rule: 'discord.away' });
  discord.isDown = false;
  await service.restart({ settings: { discordClientSecret: 'a-mistyped-client-secret' } });
  expect((await signIn(someone())).body.rule).toBe('discord.settings');
  const written = JSON.stringify([service.logs, (await service.store.read('members')).map((e) => e.data + e.metadata)]);
  expect(written).not.toMatch(/client-secret|access-\w{8}-/);
});

it('is off without its settings, and does not start with half of them', async () => {
  await expect(service.secondNode({ discordServerId: undefined })).rejects.toThrow('also needs DISCORD_SERVER_ID');
  await service.restart({ settings: { discordClientId: undefined, discordClientSecret: undefined } });
  discord.requests.length = 0;
  expect((await service.anonymous.get('/v1/sign-in')).body).toEqual({ discord: null });
  expect((await service.anonymous.post('/v1/sign-in/discord', { code: 'any' })).status).toBe(404);
  expect(discord.requests).toEqual([]);
});
