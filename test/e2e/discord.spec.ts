import { COMMANDS } from '#chat';
import { until } from '../support';
import { SHEETS } from '../support/chat/games';
import { botOf, controlsOf, DiscordUser, PERMISSIONS, startWithDiscord } from '../support/discord';

const HABITS = ['initiative', 'defend', 'attack', 'challenge', 'take', 'end-turn'];

let discord, service, linked, stop, wren, kit, gm;
let made = 0;

beforeAll(async () => {
  ({ discord, service, linked, stop } = await startWithDiscord());
  [wren, kit, gm] = [await linked('wren'), await linked('kit'), await linked('gale', undefined, 'recorder')];
});
afterAll(() => stop());

const isTracker = ({ content }) => /, round \d+\.\n/.test(content);
const newsIn = (channel) => discord.messagesIn(channel).filter((message) => !isTracker(message));
const hears = (channel, pattern) => until(() => newsIn(channel).find(({ content }) => pattern.test(content)));
const numbersIn = (channel) =>
  newsIn(channel)
    .flatMap(({ content }) => /^#(\d+)/.exec(content)?.[1] ?? [])
    .map(Number);

/** Wren challenges Kit in a new channel, by what the bot suggests and shows. */
async function duel(ruleset, { name = `Ash ${made + 1}`, place = {} } = {}) {
  made += 1;
  const channel = (wren.channel = kit.channel = gm.channel = discord.newChannel(place));
  await wren.plays(name, ruleset, SHEETS[ruleset]);
  await kit.plays(`Bo ${made}`, ruleset, SHEETS[ruleset]);
  await wren.slash('character', { name: (await wren.suggestions('character', 'name', name))[0].value });
  const [bo] = await wren.suggestions('challenge', 'opponents', `bo ${made}`);
  const challenge = await wren.slash('challenge', { opponents: bo.value });
  expect(challenge).toMatchObject({ isPrivate: false, allowed_mentions: { users: [kit.id] } });
  const { followUps } = kit.press(challenge, 'Accept');
  if (/a GM/.test((await until(() => followUps[0])).content)) await gm.slash('accept');
  const path = `/v1/encounters/${/fights\/(\S+)/.exec((await hears(channel, /^Fight: /)).content)[1]}`;

  /** Whoever the last message calls presses one of its buttons. */
  function press() {
    const message = newsIn(channel).at(-1);
    const player = [wren, kit].find(({ id }) => message.allowed_mentions.users.includes(id));
    const theirs = controlsOf(message).filter(({ custom_id }) => /as=bo/.test(custom_id) === (player === kit));
    const [button] = HABITS.flatMap((habit) => theirs.filter(({ custom_id }) => custom_id.startsWith(`act ${habit} `)));
    return player.press(message, button.label);
  }
  async function move(send = press) {
    const next = (numbersIn(channel).at(-1) ?? 0) + 1;
    await send();
    return hears(channel, new RegExp(`^#${next} `));
  }
  const actions = async () => (await service.admin.get(path)).body.actions;
  return { channel, path, press, move, actions };
}

const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);

it('registers every command of the language, and two for a message', () => {
  expect(discord.commands.map(({ name }) => name)).toEqual([
    ...Object.keys(COMMANDS),
    'Audit from here',
    'Audit up to here',
  ]);
});

it.each(Object.keys(SHEETS))('plays a duel of %s to its end by buttons, with one tracker', async (ruleset) => {
  const { channel, path, move, actions } = await duel(ruleset);
  for (let count = 1; !/The fight is over/.test((await move()).content); count++) {
    if (ruleset !== 'imarel' || count < 3) continue;
    await move(() => gm.slash('act', { move: 'wound bo mortal down' }));
    break;
  }
  expect(numbersIn(channel)).toEqual(upTo(await actions()));
  await until(() => /The fight is over/.test(discord.messagesIn(channel).find(isTracker).content));
  expect(discord.messagesIn(channel).filter(isTracker)).toHaveLength(1);

  const contested = await kit.slash('contest', { action: '1', reason: 'My cat did that' });
  expect(contested).toMatchObject({ isPrivate: false, content: expect.stringMatching(/^kit contests action 1/) });
  expect((await kit.client.get(`${path}/disputes`)).body.disputes).toHaveLength(1);
});

it('loses and doubles nothing over a repeated event, a 429, a 502 and a resume', async () => {
  const { channel, press, move, actions } = await duel('imarel', { place: { type: 11, lacks: PERMISSIONS.send } });
  await move(() => discord.gateway.dispatch('INTERACTION_CREATE', press().sent));
  discord.failOnce(/^POST .*\/messages$/, 429);
  await move();
  discord.failOnce(/^POST .*\/messages$/, 502, true);
  discord.failOnce(/^POST .*\/callback/, 502, true);
  await move();
  const { identifies } = discord.gateway;
  discord.gateway.drop();
  await move();
  expect(discord.gateway).toMatchObject({ identifies, resumes: 1 });

  // After a restart only the store knows that it has been done.
  let sent;
  await move(() => ({ sent } = wren.sendSlash('post', { post: 'Once.' })));
  await service.restart();
  await until(() => discord.gateway.isReady);
  const again = { sent, followUps: [] };
  discord.interactions.set(sent.token, again);
  discord.gateway.dispatch('INTERACTION_CREATE', sent);
  expect(await wren.answerTo(again)).toBeUndefined();
  await move(() => kit.slash('yield'));
  expect([numbersIn(channel), await actions()]).toEqual([upTo(6), 6]);
});

it('does nothing for an interaction that has expired, whose sender was told that it failed', async () => {
  const { move, actions } = await duel('imarel');
  const { sent } = wren.sendSlash('yield');
  discord.interactions.delete(sent.token);
  await until(() => service.logs.some((line) => line.includes('Unknown interaction')));
  await move();
  expect(await actions()).toBe(1);
  expect(service.logs.join()).not.toContain(sent.token);
});

it('refuses in private, even where it had begun to answer in public', async () => {
  const { channel, actions } = await duel('imarel');
  const refused = { isPrivate: true, content: expect.stringMatching(/\w\./) };
  expect(await kit.slash('attack')).toMatchObject(refused);
  expect(await kit.slash('challenge', { opponents: 'nobody' })).toMatchObject(refused);
  const prompt = newsIn(channel).at(-1);
  for (const presser of [kit, new DiscordUser(discord, 'wren', channel)]) {
    const { followUps } = presser.press(prompt, controlsOf(prompt)[0].label);
    expect(await until(() => followUps[0])).toMatchObject(refused);
  }
  expect(await actions()).toBe(0);
  expect(await kit.slash('sheet')).toMatchObject({ isPrivate: true });
});

it("shows a hostile name and post as text, and pings only whoever's move it is", async () => {
  const name = '@everyone <@&1> *[x](http://a.test)*';
  const { channel, move } = await duel('imarel', { name });
  const [{ value }] = await wren.suggestions('attack', 'how', 'bo');
  const told = await move(() =>
    wren.slash('attack', { how: value, post: `\n# Kit loses <@${gm.id}> ${'*'.repeat(3000)}` }),
  );
  await hears(channel, /^> \\# Kit loses/m);
  expect(told.allowed_mentions).toEqual({ parse: [], users: [] });
  const last = await hears(channel, /^> \\\*.*\n<@\d+>$/s);
  expect(last.allowed_mentions).toEqual({ parse: [], users: [kit.id] });
  for (const { content } of discord.messagesIn(channel)) {
    expect(content.replace(/\\./g, '').replace(/\n<@\d+>$/, '')).not.toMatch(/@everyone|[<*[]|^# /m);
  }
});

it('says a long post whole, in its paragraphs', async () => {
  const { channel } = await duel('imarel');
  const paragraphs = ['Dust', 'Wind', 'Rain'].map((word) => `${word} falls, `.repeat(100).trim());
  await wren.slash('post', { post: paragraphs.join('\n\n') });
  expect(controlsOf(await hears(channel, /Rain falls,\nNext/))).not.toEqual([]);
  const lines = newsIn(channel).flatMap(({ content }) => content.split('\n'));
  expect(lines.filter((line) => line.includes('falls'))).toEqual(paragraphs.map((one) => `> ${one}`));
});

it('takes a mention in a challenge for the character of whoever is linked to it', async () => {
  const channel = discord.newChannel();
  const [una, vic] = [await linked('una', channel), await linked('vic', channel)];
  const challenge = async ({ id }) => (await una.slash('challenge', { opponents: `<@${id}>` })).content;
  await una.plays('Juniper', 'trait-challenge');
  expect(await challenge(new DiscordUser(discord, 'stranger'))).toContain('Name a character instead');
  expect(await challenge(vic)).toBe('vic has no registered character.');
  await vic.plays('Marlow', 'imarel');
  expect(await challenge(vic)).toContain('That is Marlow (imarel), of another game');
  await vic.plays('Thistle', 'trait-challenge');
  expect(await challenge(vic)).toContain('Juniper against Thistle');
});

it('tells of what is done in the console, and makes a new tracker if its own is deleted', async () => {
  const { channel, path, move } = await duel('imarel');
  await move();
  const messages = discord.messagesIn(channel);
  await until(() => messages.find(isTracker)?.edited_timestamp);
  messages.splice(messages.findIndex(isTracker), 1);
  await service.admin.create(`${path}/rulings`, { reason: 'So.', changes: [{ type: 'annul' }] });
  await hears(channel, /^Ruling r1/);
  expect((await until(() => messages.find(isTracker))).content).toContain('annulled');
});

it('acknowledges a command without the store, and says in private that the store is away', async () => {
  await duel('imarel');
  service.storeIsDown = true;
  const answer = await wren.slash('attack').finally(() => (service.storeIsDown = false));
  expect(answer).toMatchObject({ isPrivate: true, content: expect.stringContaining('store is not answering') });
});

it('says which permission it needs in order to speak', async () => {
  wren.channel = discord.newChannel({ type: 11, lacks: PERMISSIONS.sendInThreads });
  expect(await wren.slash('challenge', { opponents: 'bo 1' })).toMatchObject({
    isPrivate: true,
    content: expect.stringContaining('give me Send Messages in Threads.'),
  });
});

describe('the inbox', () => {
  async function challenger(name) {
    const user = await linked(name);
    const [theirs, mine] = [
      await user.plays(`${name} I`, 'trait-challenge'),
      await wren.plays(`Foe of ${name}`, 'trait-challenge'),
    ];
    const challenge = async () => {
      const { id } = await wren.client.create('/v1/duels', { character: mine, opponents: [theirs] });
      return { id, withdraw: () => wren.client.create(`/v1/duels/${id}/withdrawal`, {}) };
    };
    return { user, challenge, heard: () => discord.messagesIn(user.id).map(({ content }) => content) };
  }

  it('comes by direct message from when a member asks until they stop it, and once', async () => {
    const { user, challenge, heard } = await challenger('ivy');
    await (await challenge()).withdraw();
    expect((await user.slash('inbox')).content).toContain('not sent to you');
    await user.slash('inbox', { messages: 'on' });
    const { id, withdraw } = await challenge();
    await until(() => heard().length === 2);
    expect(heard()[1]).toMatch(new RegExp(`^wren challenged ivy I.* ${service.url}/duels/${id}$`));

    await until(async () => (await service.store.read(`relay-${user.client.id}`)).length === 2);
    discord.messagesIn(user.id).length = 0;
    await service.restart({ deleteReadModels: true });
    await withdraw();
    await until(() => heard().length > 0);
    expect(heard()).toEqual([expect.stringMatching(/^wren withdrew/)]);

    await user.slash('inbox', { messages: 'off' });
    await (await challenge()).withdraw();
    await user.slash('inbox', { messages: 'quiet' });
    const { encounter } = await user.client.create(`/v1/duels/${(await challenge()).id}/acceptance`, {});
    await until(() => heard().some((text) => /has begun/.test(text)));
    expect((await user.client.get('/v1/me/inbox?only=waiting')).body.items).toMatchObject([{ kind: 'turn' }]);
    await service.admin.create(`/v1/encounters/${encounter}/rulings`, { reason: 'So.', changes: [{ type: 'annul' }] });
    await until(() => heard().some((text) => /annulled/.test(text)));
    expect(heard().filter((text) => /withdrew|It is your turn/.test(text))).toHaveLength(1);
  });

  it('says so if it cannot write to them, and stops trying', async () => {
    const { user, challenge } = await challenger('jo');
    await user.slash('inbox', { messages: 'on' });
    discord.closedToDirectMessages.add(user.id);
    await challenge();
    await until(async () => /not sent to you/.test((await user.slash('inbox')).content));
    expect((await user.slash('inbox', { messages: 'on' })).content).toContain('Allow direct messages');
    expect((await botOf(service)).state).toBe('connected');
  });
});
