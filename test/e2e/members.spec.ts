import { overriding, startTestService, until } from '../support';

const DAY_MS = 24 * 60 * 60 * 1000;
const once = (key) => ({ 'idempotency-key': key });

let service;
beforeAll(async () => (service = await startTestService()));
afterAll(() => service.stop());

const invite = (name = 'Wren') => service.admin.create('/v1/members', { name });
const accept = (token, headers) => service.anonymous.post('/v1/invitations/accept', { token }, headers);
const statusWith = async (key, node = service) => (await node.as(key).get('/v1/me')).status;

describe('an invitation', () => {
  it('is a link with the secret in its fragment, and works once', async () => {
    const { id, invitation } = await invite();
    expect(invitation.link).toBe(`${service.url}/join#token=${invitation.token}`);
    expect(await statusWith(invitation.token)).toBe(401);

    const answers = await Promise.all([accept(invitation.token), accept(invitation.token)]);
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 410]);
    const { key } = answers.find(({ status }) => status === 201).body;
    expect((await service.as(key).get('/v1/me')).body).toMatchObject({ id, name: 'Wren', role: 'player' });
  });

  it('runs out after a week', async () => {
    const { invitation } = await invite();
    service.advanceClock(7 * DAY_MS + 1000);
    expect((await accept(invitation.token)).status).toBe(410);
    expect((await accept('eli_made-up')).status).toBe(404);
  });

  it('replaces a lost key, and any earlier invitation', async () => {
    const member = await service.member('player');
    const first = await service.admin.create(`/v1/members/${member.id}/invitations`);
    const second = await service.admin.create(`/v1/members/${member.id}/invitations`);
    expect((await accept(first.invitation.token)).status).toBe(410);
    const { key } = (await accept(second.invitation.token)).body;
    expect([await statusWith(member.key), await statusWith(key)]).toEqual([401, 200]);
  });

  it('from staff can only be for a player', async () => {
    const staff = await service.member('staff');
    expect((await staff.post('/v1/members', { name: 'Moss' })).status).toBe(201);
    expect((await staff.post('/v1/members', { name: 'Moss', role: 'Admin' })).status).toBe(403);
  });
});

it('gives a repeat the same secrets, across a restart, without storing or logging them', async () => {
  await service.restart({ settings: { publicUrl: 'https://fights.example.org' } });
  const invited = await service.admin.post('/v1/members', { name: 'Tam' }, once('invite'));
  const { token } = invited.body.invitation;
  expect(invited.headers.get('cache-control')).toBe('no-store');
  const joined = await accept(token, once('join'));
  await service.restart();

  expect((await service.admin.post('/v1/members', { name: 'Tam' }, once('invite'))).body).toEqual(invited.body);
  expect((await accept(token, once('join'))).body).toEqual(joined.body);
  expect((await accept(token, once('another'))).status).toBe(410);
  expect((await service.admin.post('/v1/members', { name: 'Tim' }, once('invite'))).status).toBe(422);

  const written = JSON.stringify([service.logs, (await service.store.read('members')).map((e) => e.data + e.metadata)]);
  expect(written).toContain('Tam');
  for (const secret of [token, joined.body.key, service.admin.key]) expect(written).not.toContain(secret);
});

it('lets a member replace their own key', async () => {
  const member = await service.member('player');
  const [old] = (await member.get('/v1/me')).body.keys;
  const { key } = await member.create('/v1/me/keys', { label: 'phone' });
  const stranger = await service.member('player');
  expect((await stranger.delete(`/v1/me/keys/${old.id}`)).status).toBe(404);
  expect((await service.as(key).delete(`/v1/me/keys/${old.id}`)).body.keys).toMatchObject([{ label: 'phone' }]);
  expect([await statusWith(member.key), await statusWith(key)]).toEqual([401, 200]);
});

it('applies a change of role, and a removal, from the next request', async () => {
  const member = await service.member('staff');
  expect((await member.get('/v1/members')).body.members.flatMap(({ keys }) => keys)).toEqual([]);
  await service.admin.patch(`/v1/members/${member.id}`, { role: 'player', name: 'Demoted' });
  expect((await member.get('/v1/members')).status).toBe(403);
  expect((await service.admin.delete(`/v1/members/${member.id}`)).body).toMatchObject({
    name: 'Demoted',
    status: 'removed',
  });
  expect(await statusWith(member.key)).toBe(401);
  expect((await service.admin.post(`/v1/members/${member.id}/invitations`)).status).toBe(409);
  expect((await service.admin.delete('/v1/members/admin')).body.rule).toBe('access.built-in-admin');
});

describe('a second node', () => {
  it('honours a new key at once, and a revocation two seconds later, with its subscription stalled', async () => {
    const stalled = (store) => overriding(store, { subscribe: async function* () {} });
    const other = await service.secondNode({}, { wrapStore: stalled });
    const clock = performance.now.bind(performance);
    try {
      await statusWith('unknown', other);
      const member = await service.member('player');
      expect(await statusWith(member.key, other)).toBe(200);
      await service.admin.delete(`/v1/members/${member.id}`);
      jest.spyOn(performance, 'now').mockImplementation(() => clock() + 2000);
      expect(await statusWith(member.key, other)).toBe(401);
    } finally {
      jest.restoreAllMocks();
      await other.stop();
    }
  });

  it('refuses to start with another SECRET_KEY, unless the old one is given too', async () => {
    const secretKey = 'another-secret-key-of-enough-length';
    await expect(service.secondNode({ secretKey })).rejects.toThrow('SECRET_KEY is the wrong one');
    const rotated = await service.secondNode({ secretKey, oldSecretKeys: [service.settings.secretKey] });
    await until(async () => (await rotated.anonymous.get('/health/ready')).status === 200);
    await rotated.stop();
    await expect(service.secondNode()).rejects.toThrow('SECRET_KEY is the wrong one');
  });
});
