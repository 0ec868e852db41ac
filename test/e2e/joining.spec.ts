import { startTestService } from '../support';
import { openLive, register } from '../support/characters';

const DAY_MS = 24 * 60 * 60 * 1000;
const JSON_PLEASE = { accept: 'application/json' };

let service, admin, staff;
beforeAll(async () => {
  service = await startTestService();
  admin = service.admin;
  staff = await service.member('staff', 'Fern');
});
afterAll(() => service.stop());

const accept = (token) => service.anonymous.post('/v1/invitations/accept', { token });
const describeToken = (token) => service.anonymous.get('/v1/invitation', { 'x-invitation-token': token });

describe('a list of invitations', () => {
  const check = (list, who = staff) => who.post('/v1/invitations?dryRun=true', list, JSON_PLEASE);

  it('is answered with a CSV of links that is safe in a spreadsheet, the same for a repeat', async () => {
    const send = () => staff.post('/v1/invitations', 'Ash\n=1+1\nASH\nfern\n', { 'idempotency-key': 'list' });
    const { body, headers } = await send();
    expect(headers.get('content-type')).toContain('text/csv');
    expect(body.trim().split('\r\n')).toEqual([
      '"name","role","link","expires","skipped"',
      expect.stringMatching(/^"Ash","player","http.*\/join#token=eli_\w+","20.*",$/),
      expect.stringMatching(/^"'=1\+1","player","http/),
      '"ASH","player",,,"The same name as row 1"',
      '"fern","player",,,"Already a member"',
    ]);
    const joined = await Promise.all(body.match(/eli_\w+/g).map(accept));
    expect(joined.map((answer) => answer.body.member.name)).toEqual(['Ash', '=1+1']);
    expect((await send()).body).toBe(body);
  });

  it.each([
    ['bullets and empty lines', '- Zoë\r\n\r\n2. Jo  Anne \r\n'],
    ['cells copied from a spreadsheet', 'Zoë\tPlayer\nJo Anne\t\n'],
    ['a title, and other columns', 'Our players\n\nNo;Player;Notes\n1;Zoë;"a; b"\n2;Jo Anne;\n'],
    ['UTF-16', Buffer.from('\uFEFFName,Role\r\nZoë,player\r\nJo Anne,\r\n', 'utf16le')],
  ])('is read with %s', async (_, list) => {
    expect((await check(list)).body.rows).toMatchObject([
      { name: 'Zoë', role: 'player', link: null, skipped: null },
      { name: 'Jo Anne', role: 'player', link: null, skipped: null },
    ]);
  });

  it.each([
    ['Bo\nCy,admin', 'Row 2: only an admin may give the admin role'],
    ['Bo, Cy', '"Cy" is not one of the roles'],
    ['Bo,,Cy', 'Row 1 has too many cells'],
    ['name,role\n,player', 'Row 2 has no name'],
    ['name\n', 'no names'],
    ['Bo\n'.repeat(501), 'up to 500 names'],
  ])('invites nobody if a row is wrong: %#', async (list, cause) => {
    const head = await service.store.head();
    expect((await staff.post('/v1/invitations', list)).body.detail).toContain(cause);
    expect(await service.store.head()).toBe(head);
  });

  it('warns of rows that it took for headings', async () => {
    expect((await check('Bo\nPlayer\nCy')).body.warnings).toEqual([expect.stringContaining('begin at row 3')]);
  });

  it('takes 500 at once, and roles from an admin', async () => {
    const list = Array.from({ length: 500 }, (_, index) => `Bot ${index},recorder`).join('\n');
    const { rows } = (await admin.post('/v1/invitations', list, JSON_PLEASE)).body;
    expect(new Set(rows.map(({ link }) => link)).size).toBe(500);
    expect((await accept(rows[499].link.split('=')[1])).body.member).toMatchObject({
      name: 'Bot 499',
      role: 'recorder',
    });
  });
});

describe('the joining link', () => {
  const open = async (body = {}) => (await staff.create('/v1/joining/link', body)).link.token;
  const ask = (token, name, headers) => service.anonymous.post('/v1/joining/requests', { token, name }, headers);
  const waiting = async () => (await staff.get('/v1/joining')).body.requests;

  it('lets in only those whom staff approve, as players', async () => {
    const [token, once] = [await open(), { 'idempotency-key': '1' }];
    const [tam, impostor] = [(await ask(token, 'Tam', once)).body, (await ask(token, 'FERN', once)).body];
    await service.restart({ settings: { publicUrl: service.url } });
    expect((await ask(token, 'Tam', once)).body).toEqual(tam);
    expect((await staff.get('/v1/joining')).body.link.token).toBe(token);
    expect([(await accept(token)).status, (await accept(tam.token)).body.rule]).toEqual([
      400,
      'access.awaiting-approval',
    ]);
    expect((await describeToken(tam.token)).body).toEqual({ kind: 'waiting', name: 'Tam' });

    const told = async () => (await staff.get('/v1/me/inbox')).body.items.map(({ kind }) => kind);
    expect(await told()).toEqual(['join-to-approve', 'join-to-approve']);
    const [first, second] = await waiting();
    expect([first.nameIsTaken, second.nameIsTaken]).toEqual([false, true]);
    await staff.create(`/v1/joining/requests/${first.id}/approve`);
    await staff.create(`/v1/joining/requests/${second.id}/decline`);
    expect((await staff.post(`/v1/joining/requests/${second.id}/approve`)).status).toBe(404);
    expect((await accept(tam.token)).body.member).toMatchObject({ name: 'Tam', role: 'player' });
    expect((await accept(impostor.token)).body.detail).toContain('declined');
    expect([await waiting(), await told()]).toEqual([[], []]);
  });

  it('stops working when it is replaced, closed or has run out', async () => {
    const [replaced, closed] = [await open(), await open()];
    expect([(await ask(replaced, 'Di')).status, (await describeToken(closed)).body.kind]).toEqual([
      410,
      'joining-link',
    ]);
    await staff.delete('/v1/joining/link');
    expect((await ask(closed, 'Di')).status).toBe(410);
    const brief = await open({ days: 1 });
    service.advanceClock(DAY_MS + 1000);
    expect([(await ask(brief, 'Di')).status, (await staff.get('/v1/joining')).body.link]).toEqual([410, null]);
  });
});

describe('a key that staff replace', () => {
  const replace = (who, { id }) => who.post(`/v1/members/${id}/invitations`);

  it("is only ever a player's", async () => {
    const members = [
      await service.member('player'),
      await service.member('recorder'),
      await service.member('admin'),
      staff,
    ];
    const answers = await Promise.all(members.map((member) => replace(staff, member)));
    expect(answers.map(({ status }) => status)).toEqual([201, 403, 403, 403]);
    expect(answers[0].body.keys).toEqual([]);
    expect((await accept(answers[0].body.invitation.token)).body.member.id).toBe(members[0].id);
  });

  it('is void, as a first invitation is, once its member has been promoted', async () => {
    const invited = await staff.create('/v1/members', { name: 'Eve' });
    const replaced = (await replace(staff, await service.member('player'))).body;
    for (const { id, invitation } of [invited, replaced]) {
      await admin.patch(`/v1/members/${id}`, { role: 'admin' });
      expect((await accept(invitation.token)).body).toMatchObject({ status: 410, rule: 'access.role' });
    }
  });

  it("is void once its maker has left the staff, though a newcomer's invitation is not", async () => {
    const leaver = await service.member('staff');
    const invited = await leaver.create('/v1/members', { name: 'Gil' });
    const replaced = (await replace(leaver, await service.member('player'))).body;
    await admin.delete(`/v1/members/${leaver.id}`);
    expect([(await accept(replaced.invitation.token)).status, (await accept(invited.invitation.token)).status]).toEqual(
      [410, 201],
    );
  });

  it('is void once its maker fights that player', async () => {
    const player = await service.member('player');
    const { invitation } = (await replace(staff, player)).body;
    await openLive(admin, [
      await register(admin, 'Ash', { owner: staff.id }),
      await register(admin, 'Bo', { owner: player.id }),
    ]);
    expect((await accept(invitation.token)).body.rule).toBe('staff.own-fight');
  });
});

it('tells namesakes apart by a label, which a roster may use', async () => {
  const add = (name) => admin.create('/v1/members', { name });
  const added = [await add('Wren'), await add('wren'), await add('Wren (2)'), await add('Administrator')];
  expect(added.map(({ label }) => label)).toEqual(['Wren', 'wren (2)', 'Wren (2) (2)', 'Administrator (2)']);
  expect((await admin.patch(`/v1/members/${added[2].id}`, { name: 'Wren' })).body).toMatchObject({
    name: 'Wren',
    label: 'Wren (3)',
  });

  await admin.create(
    '/v1/characters/import?ruleset=trait-challenge',
    'name,owner,physical,social,mental\nPip,Wren (3),7,5,3\n',
  );
  const { characters } = (await admin.get(`/v1/characters?owner=${added[2].id}`)).body;
  expect(characters).toMatchObject([{ name: 'Pip', owner: { name: 'Wren (3)' } }]);
});
