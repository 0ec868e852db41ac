import { startTestService, until } from '../support';
import { SHEETS } from '../support/chat/games';
import { freePort, IrcServer, withNgircd } from '../support/chat/irc-servers';
import { BOT, IrcUser, playOn } from '../support/chat/irc-user';

const botOf = async ({ admin }) => (await admin.get('/v1/bots')).body.bots[0];

it('serves while the IRC server is away, and tells the admin why there is no bot', async () => {
  const service = await startTestService({ ircUrl: `irc://${BOT}:hunter2@127.0.0.1:${await freePort()}/arena` });
  await until(async () => (await botOf(service))?.state === 'down');
  expect(await botOf(service)).toMatchObject({
    name: 'IRC',
    lastError: { message: expect.stringContaining('ECONNREFUSED') },
  });
  expect((await service.anonymous.get('/health/ready')).status).toBe(200);
  expect((await (await service.member('staff')).get('/v1/bots')).status).toBe(403);
  await service.stop();
  expect(service.logs.join()).not.toContain('hunter2');
});

withNgircd('on ngIRCd, which has no accounts', () => {
  const ARENA = '#arena';
  let server, service, members, wren, kit;
  const visitor = (nick, ...channels) => new IrcUser(server.port, nick).connect(...channels);
  const accountsOf = async (member) => (await member.get('/v1/me')).body.accounts;

  beforeAll(async () => {
    server = await (await IrcServer.ngircd()).start();
    // The first to join is the channel's operator.
    [wren, kit] = [await visitor('wren', ARENA), await visitor('kit', ARENA)];
    service = await startTestService({ ircUrl: `irc://${BOT}@127.0.0.1:${server.port}/Arena`, ircPaceMs: 0 });
    members = { wren: await service.member('player', 'Wren'), kit: await service.member('player', 'Kit') };
    await wren.seesTheBotIn(ARENA);
  });
  afterAll(async () => {
    await service?.stop();
    await server?.stop();
  });

  it('answers !help, and never a NOTICE', async () => {
    kit.send(`NOTICE ${BOT} :!status`);
    kit.send(`PRIVMSG ${BOT} :\x01VERSION\x01`);
    const { target, text } = await kit.says(ARENA, '\x0304,01\x02!help');
    expect([target, text]).toEqual([ARENA, expect.stringContaining('!challenge')]);
    expect(await botOf(service)).toMatchObject({ state: 'connected', lastError: null });
  });

  it('links two players, who duel to the end', async () => {
    const game = { ruleset: 'foe-journeys', sheet: SHEETS['foe-journeys'] };
    await service.admin.create('/v1/characters', { ...game, name: 'Ash', owner: members.wren.id });
    await service.admin.create('/v1/characters', { ...game, name: 'Bo', owner: members.kit.id });
    await Promise.all([wren.links(members.wren), kit.links(members.kit)]);
    await wren.says(ARENA, '!challenge bo', /Waiting for Bo.*\(kit\)$/);
    await kit.says(ARENA, '!accept', /Next:/);
    expect((await wren.says(ARENA, '!post Ash draws "Old Red".', /^#1/)).text).not.toContain('Old Red');
    expect(await wren.says(ARENA, '!atack', /Did you mean !attack/)).toMatchObject({
      command: 'NOTICE',
      target: 'wren',
    });
    while (await playOn(ARENA, { Ash: wren, Bo: kit }));

    const [{ id }] = (await members.wren.get('/v1/encounters')).body.encounters;
    const { state, steps } = (await members.wren.get(`/v1/encounters/${id}/replay`)).body;
    expect(state.winner).toMatch(/ash|bo/);
    const told = wren.told(ARENA).filter((text) => text.startsWith('#'));
    expect(told).toEqual(steps.map(({ text }) => expect.stringContaining(text)));
  });

  it('ends a link when its nick changes or quits, so that whoever takes the nick has nothing', async () => {
    await wren.does('NICK wren2', ({ command }) => command === 'NICK');
    await kit.quit();
    const thieves = await Promise.all([visitor('wren', ARENA), visitor('kit', ARENA)]);
    for (const user of [...thieves, wren]) await user.says(ARENA, '!sheet', /linked to no member/);
    await until(async () => [...(await accountsOf(members.wren)), ...(await accountsOf(members.kit))].length === 0);

    const outsider = await visitor('outsider');
    await outsider.says(BOT, 'link BCDF', /join one of my channels first/);
  });

  it('cancels a code that is said in a channel with no command', async () => {
    const { code } = await members.wren.create('/v1/me/link-codes', {});
    await wren.says(ARENA, `msg ${BOT} link ${code}`, /I have cancelled it/);
    await wren.says(BOT, `!link ${code}`, /wrong, used or out of date/);
  });

  it('says that links have ended when it comes back from a restart', async () => {
    await wren.links(members.wren);
    const from = wren.heard.length;
    await service.restart();
    await wren.hears(({ target, text }) => target === ARENA && text.includes('every link has ended'), from);
  });

  it('comes back when it is kicked, and ends the links that it could not watch meanwhile', async () => {
    await wren.links(members.wren);
    await wren.does(`KICK ${ARENA} ${BOT}`, ({ command, from }) => command === 'JOIN' && from === BOT);
    await wren.says(ARENA, '!sheet', /linked to no member/);
  });
});
