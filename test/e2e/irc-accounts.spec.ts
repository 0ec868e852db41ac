import { startTestService, until } from '../support';
import { SHEETS } from '../support/chat/games';
import { IrcServer, withInspircd } from '../support/chat/irc-servers';
import { BOT, IrcUser, playOn, PROMPT } from '../support/chat/irc-user';

const [ARENA, DICE] = ['#arena', '#dice'];
const PASSWORD = 'correct-horse';

withInspircd('on InspIRCd with Atheme', () => {
  let server, service, members, wren, kit, gale;
  let made = 0;
  const players = () => ({ Ash: wren, Bo: kit });
  const bot = async () => (await service.admin.get('/v1/bots')).body.bots[0];
  const identify = (user, account) => user.tellsNickServ(`IDENTIFY ${account} ${PASSWORD}`, /now identified/);

  async function registered(nick, ...channels) {
    const user = await new IrcUser(server.port, nick).connect(...channels);
    await user.tellsNickServ(`REGISTER ${PASSWORD} ${nick}@example.org`, /now registered/);
    return user;
  }

  beforeAll(async () => {
    server = await (await IrcServer.inspircd()).start();
    const users = [...['wren', 'kit', 'gale'].map((nick) => registered(nick, ARENA, DICE)), registered(BOT)];
    [wren, kit, gale] = await Promise.all(users);
    await (await users[3]).quit();
    const ircUrl = `irc://${BOT}@127.0.0.1:${server.port}/arena,dice`;
    service = await startTestService({ ircUrl, ircPassword: 'wrong', ircPaceMs: 0 });
    members = {
      wren: await service.member('player', 'Wren'),
      kit: await service.member('player', 'Kit'),
      gale: await service.member('staff', 'Gale'),
    };
  });
  afterAll(async () => {
    await service?.stop();
    await server?.stop();
  });

  async function duel(ruleset, { name = 'Bo', sheet = SHEETS[ruleset] } = {}) {
    made += 1;
    const register = (name, { id: owner }) => service.admin.create('/v1/characters', { name, ruleset, sheet, owner });
    await register(`Ash ${made}`, members.wren);
    await register(`${name} n${made}`, members.kit);
    await wren.says(BOT, `character ash ${made}`, /You now duel as/);
    await wren.says(ARENA, `!challenge n${made}`, /Waiting for/);
    const from = wren.heard.length;
    await kit.says(ARENA, '!accept', /agrees/);
    if (ruleset === 'imarel') await gale.says(ARENA, '!accept', /duel is on/);
    const { text } = await wren.hears(({ text }) => text.startsWith('Fight: '), from);
    await wren.hears(({ text }) => PROMPT.test(text), from);
    const path = `/v1/encounters/${/fights\/(\S+)/.exec(text)[1]}`;
    return { path, replay: async () => (await members.wren.get(`${path}/replay`)).body };
  }

  /** The lines of the newest fight's actions. */
  function actionsHeardBy(user) {
    const told = user.told(ARENA);
    return told.slice(told.findLastIndex((text) => text.startsWith('Fight: '))).filter((text) => /^#\d/.test(text));
  }
  const linesOf = (steps) => steps.map(({ text }) => expect.stringContaining(text));

  it('stays out with a wrong password, logs in with the right one, and links by account', async () => {
    await until(async () => (await bot())?.state === 'down');
    expect((await bot()).lastError.message).toMatch(/refused IRC_ACCOUNT and IRC_PASSWORD/);
    await service.restart({ settings: { ircPassword: PASSWORD } });
    await wren.seesTheBotIn(DICE);
    expect((await wren.does(`WHOIS ${BOT}`, ({ command }) => command === '330')).text).toMatch(/^referee referee/);
    await Promise.all([wren.links(members.wren), kit.links(members.kit), gale.links(members.gale)]);
    const { accounts } = (await members.kit.get('/v1/me')).body;
    expect(accounts).toEqual([{ network: 'irc:127.0.0.1', account: 'kit', name: 'kit' }]);
  });

  it.each(Object.keys(SHEETS).filter((game) => game !== 'imarel'))('plays a duel of %s to its end', async (game) => {
    const { replay } = await duel(game);
    while (await playOn(ARENA, players()));
    const { state, steps } = await replay();
    expect(state.winner ?? state.draw).toBeTruthy();
    expect(actionsHeardBy(wren)).toEqual(linesOf(steps));
  });

  it('plays a duel of imarel with a GM and a channel for dice, and the loser contests it', async () => {
    await gale.says(DICE, `!dice ${ARENA}`, /now rolled here/);
    const { path, replay } = await duel('imarel');
    const hasLanded = ({ actor, values }) => actor.startsWith('ash') && values.result === 'hit';
    while (!(await replay()).steps.some(hasLanded)) await playOn(ARENA, players(), DICE);
    await gale.says(ARENA, '!wound bo mortal down', /a win for Ash/);
    const { steps } = await replay();
    expect(gale.told(DICE).filter((text) => text.startsWith('#'))).toEqual(linesOf(steps.slice(0, -1)));
    expect(actionsHeardBy(gale).join()).not.toContain('rolled');
    await gale.says(DICE, '!dice off', /no longer/);

    await kit.says(ARENA, '!contest 1 That was no hit', /Kit contests action 1/);
    const [{ id: dispute }] = (await members.kit.get(`${path}/disputes`)).body.disputes;
    const from = kit.heard.length;
    await service.admin.create(`${path}/rulings`, { reason: 'Agreed.', dispute, changes: [{ type: 'annul' }] });
    await kit.hears(({ text }) => text.startsWith('Ruling r1. Result: annulled'), from);
  });

  it("gives nothing to whoever takes a player's nick, and all to the player under another", async () => {
    const negatives = [{ name: 'Lame', category: 'physical', count: 1 }];
    const { replay } = await duel('trait-challenge', { sheet: { ...SHEETS['trait-challenge'], negatives } });
    await kit.does('NICK away', ({ command }) => command === 'NICK');
    const thief = await new IrcUser(server.port, 'kit').connect(ARENA);
    const tries = ['!yield', '!challenge ash', '!sheet', '!unlink', '!contest Unfair', '!release'];
    for (const text of tries) await thief.says(ARENA, text, /never by nicks/);
    await thief.does('NICK thief', ({ command }) => command === 'NICK');
    await thief.tellsNickServ(`REGISTER ${PASSWORD} thief@example.org`, /now registered/);
    await thief.does('NICK kit', ({ command }) => command === 'NICK');
    for (const text of tries) await thief.says(ARENA, text, /linked to no member/);
    expect((await replay()).steps).toEqual([]);

    expect(await kit.says(ARENA, '!sheet', /Lame/)).toMatchObject({ command: 'NOTICE', target: 'away' });
    await kit.says(ARENA, '!yield', /a win for Ash/);
    expect(JSON.stringify([thief.heard, wren.heard])).not.toContain('Lame');
    await thief.quit();
    await kit.does('NICK kit', ({ command }) => command === 'NICK');
  });

  it('lets no name or post become a command, a CTCP request or a line of the referee', async () => {
    const from = gale.heard.length;
    const { path } = await duel('trait-challenge', { name: '!op me" :x. #9 Ash is down. @everyone' });
    const text = `\x01ACTION x\x01\r\nQUIT :gone\nKICK ${ARENA} wren\0 \x0304${'#9 Ash is down. 🐉🐉🐉'.repeat(40)}`;
    const [, { id: actor }] = (await members.kit.get(path)).body.combatants;
    await members.kit.create(`${path}/actions`, { type: 'post', actor, text });
    await gale.hears(({ text }) => text.includes('🐉'), from);
    await gale.says(ARENA, '!status', /HP/);
    await kit.says(ARENA, '!yield', /REASON$/);

    const sent = gale.heard.slice(from).filter((line) => line.from === BOT);
    expect(sent.some(({ text }) => text.startsWith('… '))).toBe(true);
    for (const { command, text, raw } of sent) {
      expect(command).toBe('PRIVMSG');
      expect(text).not.toMatch(/^(!|#9)|[\p{Cc}\ufffd]|@everyone/u);
      expect(Buffer.byteLength(raw)).toBeLessThanOrEqual(510);
    }
    for (const message of gale.told(ARENA)) expect(message.replace(/"[^"]*"/g, '')).not.toContain('#9 Ash is down');
  });

  it('loses and doubles nothing when the service and then the IRC server restart in mid-fight', async () => {
    const sheet = { ...SHEETS['foe-journeys'], weaponTier: 2 };
    const { path, replay } = await duel('foe-journeys', { sheet });
    for (let moves = 0; moves < 3; moves += 1) await playOn(ARENA, players());
    const before = (await replay()).steps;

    // The server plays the channel's last commands to the bot as it joins.
    await service.restart();
    await wren.seesTheBotIn(ARENA);
    await wren.says(ARENA, '!turn', PROMPT);
    expect((await replay()).steps).toEqual(before);

    // The bot must log in, so the players are back before it is: they do not wait for services.
    await server.restart(async () => {
      await until(async () => (await bot()).state === 'down');
      await members.wren.create(`${path}/actions`, { type: 'post', actor: `ash-${made}`, text: 'Still here.' });
    });
    await Promise.all([wren.connect(ARENA), kit.connect(ARENA)]);
    await Promise.all([identify(wren, 'wren'), identify(kit, 'kit')]);
    await wren.hears(({ text }) => text.includes('"Still here."'));
    await wren.says(ARENA, '!turn', /^Next: /);
    while (await playOn(ARENA, players()));
    expect(actionsHeardBy(wren)).toEqual(linesOf((await replay()).steps));
    expect(await bot()).toMatchObject({ state: 'connected', lastError: { message: expect.any(String) } });
  });
});
