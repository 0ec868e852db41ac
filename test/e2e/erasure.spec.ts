import { Members } from '#application';
import { StoreUnavailable } from '#event-store';
import { overriding, startTestService, until } from '../support';
import { bytesOf, restoredCopyOf } from '../support/backups';
import { act, BOARD, MISS, openLive, recordWin, dayOf, register, sheetOf, strike } from '../support/characters';
import { challenge, duel, everythingAbout, fightToTheEnd, opened, READS, SECRET } from '../support/duels';
import { challenged, playerOf } from '../support/players';
import { TOWER, TOWER_FIGHT } from '../support/logs';

// All that is to go has "zork" in it, but for the account's id, and all that is to stay has "plugh".
const ACCOUNT = { network: 'discord', account: '770077007700770077', name: 'zorknick' };
const TRACE = /.{0,80}(zork|770077007700770077).{0,40}/gi;
const LOG = `${TOWER.replace('Stay down!', 'Stay down, zorkline!').trimEnd()}
[2026/03/14 20:29]  Rusty Bolt (rusty.bolt): (( zorkaside ))
[2026/03/14 20:29]  Cinder Vale: (( plughaside ))
`;
const WATCHED = TOWER.replace(/^.*\(\( just made it.*$/m, '$&\n[2026/03/14 20:22]  zorknick: (( zorkheckle ))');
const PUBLIC_URL = 'https://fights.example.org';
const why = { reason: 'It names somebody.' };

let service, admin, staff, bot, gone, rival, token;
let fights: Record<string, string>, dispute, character, failsAt;
const erasure = () => `/v1/members/${gone.id}/erasure`;
const renaming = () => admin.patch(`/v1/members/${gone.id}`, { name: 'Zorkina' }, { 'idempotency-key': 'rename' });

async function join(name: string) {
  await service.anonymous.create('/v1/joining/requests', { token, name, note: 'zorknote' });
}

beforeAll(async () => {
  const wrapStore = (store) =>
    overriding(store, {
      append: (stream, ...rest) =>
        stream === failsAt ? Promise.reject(new StoreUnavailable('Cut off.')) : store.append(stream, ...rest),
    });
  service = await startTestService({ rateLimitPerPlayer: 0, publicUrl: PUBLIC_URL }, { wrapStore });
  admin = service.admin;
  [staff, bot, rival] = [
    await service.member('staff'),
    await service.member('recorder'),
    await service.member('player'),
  ];
  token = (await staff.create('/v1/joining/link', {})).link.token;
  await join('Zorkwas');
  await join('Zorkdeclined');
  const [asked, declined] = (await staff.get('/v1/joining')).body.requests;
  await staff.create(`/v1/joining/requests/${asked.id}/approve`);
  await staff.create(`/v1/joining/requests/${declined.id}/decline`);
  const { invitation } = await admin.create(`/v1/members/${asked.id}/invitations`);
  const { key } = await service.anonymous.create('/v1/invitations/accept', {
    token: invitation.token,
    label: 'zorkphone',
  });
  gone = service.as(key, asked.id);
  await service.app.get(Members).link({ author: gone.id }, gone.id, ACCOUNT);
  await renaming();

  character = await register(admin, 'Ash', { owner: gone.id });
  await gone.create(`/v1/characters/${character}/sheets`, { sheet: sheetOf(2), note: 'zorksheet' });
  await recordWin(bot, [character, await register(admin, 'Bo', { owner: rival.id })], dayOf(1));

  const played = await opened(bot, duel({ dice: 'reported' }, [gone.id, rival.id]));
  const modifiers = [{ name: 'zorkluck', amount: 20 }];
  await gone.create(`${played}/actions`, challenge('vesna', 75, { text: 'Vesna zorkposts.', calls: ['Zorkguess'] }));
  await rival.create(`${played}/actions`, challenge('corvin', 90, { text: 'Corvin plughposts.' }));
  await bot.create(`${played}/actions`, challenge('vesna', 75, { text: 'Relayed zorkpost.', modifiers }));
  await staff.create(`${played}/rulings`, {
    reason: 'plughreason',
    changes: [{ type: 'amend', action: 1, rolls: { challenge: 95 } }],
  });
  dispute = `/v1/disputes/${(await gone.create(`${played}/disputes`, { reason: 'zorkplea' })).id}`;
  await rival.create(`${dispute}/messages`, { text: 'plughmessage' });
  await gone.create(`${dispute}/messages`, { text: 'zorkmessage' });

  const rolled = await opened(bot, duel({}, [gone.id, rival.id]));
  await gone.create(`${rolled}/seeds`, { seed: 'zorkseed' });
  await fightToTheEnd(bot, rolled);

  const [cinder, rusty] = TOWER_FIGHT.combatants;
  const importing = async (text, fight) =>
    `/v1/encounters/${(await staff.create('/v1/imports', { logs: [{ text, name: 'chat.txt' }], fight })).id}`;
  const imported = await importing(LOG, {
    ...TOWER_FIGHT,
    combatants: [
      { ...cinder, owner: rival.id },
      { ...rusty, owner: gone.id },
    ],
  });
  await gone.create(`${imported}/copies`, { text: LOG.replace('plughaside', 'zorkcopy') });
  await rival.create(`${imported}/copies`, { text: LOG.replace('zorkaside', 'zorkreworded') });
  const watched = await importing(WATCHED, TOWER_FIGHT);

  // Nothing of the member's: what staff have hidden by hand.
  const tidied = await opened(
    bot,
    duel({ title: 'Zorktitle', actions: [challenge('vesna', 90, { text: 'zorkslur' })] }),
  );
  await staff.create(`${tidied}/rulings`, { reason: 'zorkreason', changes: [{ type: 'annul' }] });
  await staff.create(`${tidied}/hidden-title`, why);
  await staff.create(`${tidied}/hidden-posts`, { action: 1, ...why });
  await staff.create(`${tidied}/hidden-reasons`, { ruling: 'r1', ...why });
  await staff.create(`${tidied}/tags`, { tag: 'zorktag' });
  await staff.delete(`${tidied}/tags?tag=zorktag`);
  fights = { played, rolled, imported, watched, tidied };
}, 300_000);
afterAll(() => service.stop());

const communityReads = () => [
  ...['/v1/members', '/v1/joining', '/v1/me/inbox', '/v1/disputes?state=all', '/v1/encounters', '/v1/characters'],
  ...['/v1/imports/speakers', '/v1/encounters?q=zorkposts', '/v1/encounters?q=zorkaside', BOARD, dispute],
  ...[`/v1/characters/${character}`, `${fights.played}/rulings/r1/report`],
];

async function answersOf(client, paths: string[]) {
  const answers = await Promise.all(paths.map((path) => client.get(path)));
  expect(paths.filter((_, index) => answers[index].status !== 200)).toEqual([]);
  return answers.map(({ body }) => body);
}

describe("a member's download", () => {
  it("holds their own words, and nobody else's posts, messages or secrets", async () => {
    const { body, headers } = await gone.get('/v1/me/data');
    const text = JSON.stringify(body);
    expect(headers.get('content-disposition')).toContain('my-data.json');
    const own = 'was ina nick note phone sheet posts guess luck plea message seed aside copy reworded'.split(' ');
    expect(own.filter((word) => !text.toLowerCase().includes(`zork${word}`))).toEqual([]);
    expect(body).toMatchObject({
      member: { accounts: [ACCOUNT] },
      characters: [{ name: 'Ash' }],
      fights: { length: 4 },
    });
    expect(body.inbox).toEqual((await gone.get('/v1/me/inbox')).body.items);
    const { inbox, ...rest } = body;
    expect(JSON.stringify(rest).match(/plughposts|plughmessage|zorkheckle|zorkdeclined/gi)).toBeNull();
    expect(text).not.toContain(SECRET);
  });

  it('is not for the built-in administrator, of whom nothing is held', async () => {
    expect((await admin.get('/v1/me/data')).body.rule).toBe('access.built-in-admin');
  });
});

describe('an erasure', () => {
  let before;
  const standing = async () => [
    (await admin.get(BOARD)).body.entries.map(({ rating }) => rating),
    (await answersOf(admin, Object.values(fights))).map(({ state }) => [state.winner, state.combatants]),
  ];

  it('says what it would hide, and stores nothing', async () => {
    before = await standing();
    const head = await service.store.head();
    expect((await admin.get(erasure())).body).toMatchObject({
      ...{ keys: 1, accounts: 1, fights: 4, messages: 2, sheetNotes: 1 },
      ...{ speakers: ['Rusty Bolt', 'zorknick'], characters: ['Ash'] },
    });
    expect(await service.store.head()).toBe(head);
  });

  it('ends their key at once, and is finished after a crash half-way', async () => {
    failsAt = fights.imported.replace('/v1/encounters/', 'encounter-');
    expect((await admin.post(erasure())).status).toBe(503);
    expect((await gone.get('/v1/me')).status).toBe(401);
    const member = async () => (await admin.get('/v1/members')).body.members.find(({ id }) => id === gone.id);
    expect(await member()).toMatchObject({ label: 'Erased member', erasure: 'begun', keys: [], accounts: [] });
    expect(await everythingAbout(staff, fights.imported)).toContain('zorkaside');

    await service.restart({ deleteReadModels: true });
    failsAt = undefined;
    await until(async () => (await member()).erasure === 'finished');
  });

  it("leaves no trace in any read, and leaves others' words", async () => {
    const seen = [JSON.stringify([await answersOf(admin, communityReads()), (await renaming()).body])];
    seen.push(JSON.stringify(await answersOf(rival, ['/v1/me/inbox', '/v1/me/data'])));
    for (const fight of Object.values(fights)) seen.push(await everythingAbout(admin, fight));
    expect(seen.join().match(TRACE)).toBeNull();
    for (const word of ['posts', 'message', 'reason', 'aside']) expect(seen.join()).toContain(`plugh${word}`);
    for (const q of ['zorkposts', 'zorkaside', 'zorkheckle'])
      expect((await admin.get(`/v1/encounters?q=${q}`)).body.encounters).toEqual([]);
    expect(await service.app.get(Members).memberLinkedTo(ACCOUNT.network, ACCOUNT.account)).toBeUndefined();
  });

  it('leaves fights and ratings whole, and bundles sound', async () => {
    expect(await standing()).toEqual(before);
    const verified = await answersOf(
      admin,
      Object.values(fights).map((fight) => `${fight}/verification`),
    );
    expect(verified.map(({ sound }) => sound)).toEqual(Array(5).fill(true));
  });

  it('has nothing left to hide a second time', async () => {
    expect((await admin.get(erasure())).body).toMatchObject({
      fights: 0,
      posts: 0,
      lines: 0,
      messages: 0,
      sheetNotes: 0,
    });
    expect((await admin.create(erasure())).label).toBe('Erased member');
  });

  it('is for good in a backup without hidden text, whose store gives the same answers', async () => {
    expect(bytesOf(service)).toMatch(TRACE);
    const { text, copy } = await restoredCopyOf(service, { withoutHidden: true });
    try {
      expect(text.match(TRACE)).toBeNull();
      expect(text).toContain('plughposts');
      const reads = READS.filter((read) => !['/bundle', '/events'].includes(read));
      const paths = [
        ...communityReads(),
        ...Object.values(fights).flatMap((fight) => reads.map((read) => fight + read)),
      ];
      const timeless = async (client) =>
        (await answersOf(client, paths)).map(({ ...body }, index) => [
          paths[index],
          { ...body, at: null, exportedAt: null },
        ]);
      expect(await timeless(copy.admin)).toEqual(await timeless(admin));
      for (const fight of Object.values(fights)) await everythingAbout(copy.admin, fight);
      expect((await copy.admin.get('/v1/projections')).body.stopped).toEqual([]);
      expect(bytesOf(copy).match(TRACE)).toBeNull();
      expect(bytesOf(copy)).toContain('plughposts');

      await copy.admin.create(`${fights.played}/rulings`, {
        reason: 'So.',
        changes: [{ type: 'amend', action: 3, rolls: { challenge: 99 } }],
      });
      const again = await restoredCopyOf(copy, { withoutHidden: true });
      await again.copy.stop();
      expect(again.text).toContain('standIn');
    } finally {
      await copy.stop();
    }
  }, 300_000);
});

describe('who may be erased', () => {
  const ruleOf = async (client, id) => [
    (await client.get(`/v1/members/${id}/erasure`)).body.rule,
    (await client.post(`/v1/members/${id}/erasure`)).body.rule,
  ];

  it('is not the built-in admin, the last admin, or an opponent of whoever asks', async () => {
    expect(await ruleOf(admin, 'admin')).toEqual(Array(2).fill('access.built-in-admin'));
    const [first, player] = [await service.member('admin'), await service.member('player')];
    expect(await ruleOf(admin, first.id)).toEqual(Array(2).fill('access.last-admin'));

    const cast = [await register(admin, 'Cy', { owner: first.id }), await register(admin, 'Di', { owner: player.id })];
    await act(admin, await openLive(admin, cast), strike('a', MISS));
    expect(await ruleOf(first, player.id)).toEqual(Array(2).fill('staff.own-fight'));

    const second = await service.member('admin');
    expect((await second.create(`/v1/members/${first.id}/erasure`)).label).toBe('Erased member (2)');
  });

  it("takes no lines by a name that another member has too, nor a recorder's record of others", async () => {
    const [twin] = [await service.member('player', 'Cinder Vale'), await service.member('player', 'cinder vale')];
    expect((await admin.get(`/v1/members/${twin.id}/erasure`)).body).toMatchObject({ posts: 0, lines: 0 });
    expect((await admin.get(`/v1/members/${staff.id}/erasure`)).body).toMatchObject({ posts: 0, lines: 0 });
  });
});

it.each([
  ['erased', (id) => admin.create(`/v1/members/${id}/erasure`)],
  ['removed', (id) => admin.delete(`/v1/members/${id}`)],
])('calls off the open challenges of a member who is %s', async (how, leave) => {
  const [leaver, stayer] = [await playerOf(service, `Ed ${how}`), await playerOf(service, `Flo ${how}`)];
  const duels = [await challenged(leaver, [stayer]), await challenged(stayer, [leaver])];
  await leave(leaver.id);
  for (const path of duels) expect((await stayer.get(path)).body).toMatchObject({ state: 'called-off', may: [] });
  expect((await stayer.get('/v1/me/inbox')).body.items.filter(({ waiting }) => waiting)).toEqual([]);
});
