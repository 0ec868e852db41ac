import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { readLog } from '#transcripts';
import { until } from '../support';
import { controlsOf, DiscordUser, PERMISSIONS, startWithDiscord } from '../support/discord';

const example = (name) => readFileSync(join(__dirname, '../../examples/logs', name));
const AVRAE = { id: '700000000000000001', username: 'Avrae', bot: true };
const RECORD = 'Record it, and get its link';

let discord, service, linked, stop, staff, pat, sam;

beforeAll(async () => {
  ({ discord, service, linked, stop } = await startWithDiscord());
  [staff, pat, sam] = [await linked('mod', undefined, 'staff'), await linked('pat_99'), await linked('samwise')];
  const [kael, nyx] = parse(example('fighting-level.fighters.yaml').toString()).combatants;
  await pat.plays('Kael', 'fighting-level', kael.sheet);
  await pat.plays('Old Tom', 'fighting-level');
  await sam.plays('Nyx', 'fighting-level', nyx.sheet);
});
afterAll(() => stop());

/** The example fight as Discord would hold it: a proxy posts for each character, and the dice bot names their player. */
function fightIn(channel, { players = { Kael: pat, Nyx: sam }, chatter = 0, hoursLater = 0, pauseMs = 1000 } = {}) {
  let time = Date.now() + hoursLater * 3_600_000;
  const post = (message) => discord.post(channel, { timestamp: new Date((time += pauseMs)).toISOString(), ...message });
  const posts = readLog(example('fighting-level.discord.txt'), {}).messages.map(({ speaker, text }, index) => {
    if (index === 1) for (let count = 0; count < chatter; count++) post({ author: staff.author, content: 'brb' });
    if (speaker !== 'Avrae') {
      const proxy = '600000000000000001';
      return post({ content: text, webhook_id: proxy, author: { id: proxy, username: speaker, bot: true } });
    }
    const { author } = players[/^@(\w+)/.exec(text)[1]];
    return post({ author: AVRAE, mentions: [author], content: text.replace(/^@\w+/, `<@${author.id}>`) });
  });
  return posts[0];
}

function sceneFor(user, options = {}, place = {}) {
  user.channel = discord.newChannel(place);
  return fightIn(user.channel, options);
}

async function pressing(user, message, ...control) {
  const before = JSON.stringify(message);
  const interaction = user.press(message, ...control);
  await until(() => JSON.stringify(message) !== before || interaction.followUps.length > 0);
  return message;
}

const fightOf = ({ content }) => `/v1/encounters/${/\/fights\/([\w-]+)/.exec(content)[1]}`;

it('gives staff the verdict of proxied posts, over pages and a 429, and stores it only when asked', async () => {
  const first = sceneFor(staff, { chatter: 120 });
  fightIn(staff.channel, { hoursLater: 5 });
  discord.failOnce(/^GET .*messages/, 429);
  const answer = await staff.auditFrom(first);
  expect(answer.isPrivate).toBe(true);
  expect(answer.content).toMatch(/Kael against Nyx, from 14\d messages.*\n1 finding:\n• #\d+: .*35.*25/s);
  expect((await staff.client.get('/v1/encounters')).body.encounters).toEqual([]);

  const shown = structuredClone(answer);
  await service.restart();
  await until(() => discord.gateway.isReady);
  const fight = fightOf(await pressing(staff, answer, RECORD));
  expect(controlsOf(answer)).toEqual([]);
  expect((await staff.client.get(`${fight}/audit`)).body).toMatchObject({
    findings: [{ value: 'damage', claimed: 35, expected: 25 }],
    asPlayed: { over: true },
  });
  await pressing(staff, shown, RECORD);
  expect((await staff.client.get('/v1/encounters')).body.encounters).toHaveLength(1);
});

it("takes a player's own fight as their word, and nobody else's", async () => {
  const first = sceneFor(sam, { hoursLater: -1 }, { type: 11 });
  const recorded = await pressing(sam, await sam.auditFrom(first), RECORD);
  expect(recorded.content).toMatch(/^Recorded, and it counts once your opponent or staff confirm it/);
  const fight = fightOf(recorded);
  expect((await pat.client.get(fight)).body.you.confirms).toBe(true);

  const onlooker = await linked('onlooker', sam.channel);
  expect((await onlooker.auditFrom(first)).content).toMatch(/your own|of yours/);
  expect((await new DiscordUser(discord, 'stranger', sam.channel).auditFrom(first)).content).toContain('/link');
});

it('asks who fought where the rollers are nobody it knows', async () => {
  const [one, other] = ['mossy', 'juniper'].map((name) => new DiscordUser(discord, name));
  const answer = await staff.auditFrom(sceneFor(staff, { players: { Kael: one, Nyx: other } }));
  expect(answer.content).toContain('Who fought?');
  await pressing(staff, answer, 'One side', 'Kael');
  await pressing(staff, answer, 'The other side', 'Nyx');
  expect(answer.content).toContain('Kael against Nyx');
  expect((await pressing(staff, answer, 'Other fighters')).content).toContain('Who fought?');
});

it('accuses nobody where a rematch follows at once, and can be told where the fight ends', async () => {
  const first = sceneFor(staff, { hoursLater: -3 });
  const last = discord.messagesIn(staff.channel).at(-1);
  fightIn(staff.channel, { hoursLater: -2.9 });
  const upTo = (message) => staff.auditFrom(message, 'Audit up to here');
  expect((await upTo(last)).content).toContain('First use "Audit from here"');
  expect((await staff.auditFrom(first)).content).toMatch(/Not settled.*questions, counted against nobody/s);
  const answer = await upTo(last);
  expect(answer.content).toMatch(/12 actions\.\n1 finding:\n[^\n]+$/);
  expect((await pressing(staff, answer, RECORD)).content).toMatch(/^Recorded.*12 actions/s);
});

it('reads a fight whose posts are hours apart', async () => {
  const first = sceneFor(staff, { hoursLater: -100, pauseMs: 7_200_000 });
  expect((await staff.auditFrom(first)).content).toMatch(/from 23 messages.*12 actions/s);
});

it('does not record a draft other than the one that was shown', async () => {
  const answer = await staff.auditFrom(sceneFor(staff));
  discord.messagesIn(staff.channel).find(({ content }) => content.includes('35 damage')).content =
    '(( hit, 25 damage ))';
  expect((await pressing(staff, answer, RECORD)).content).toMatch(/have changed.*Nothing is stored/);
});

it('says which permission or intent it lacks', async () => {
  const refusal = async (place = {}) => (await staff.auditFrom(sceneFor(staff, {}, place))).content;
  expect(await refusal({ lacks: PERMISSIONS.history })).toContain('give me Read Message History.');
  expect(await refusal({ lacks: PERMISSIONS.view })).toContain('give me View Channel.');
  discord.hasContentIntent = false;
  expect(await refusal()).toContain('Message Content intent');
  discord.hasContentIntent = true;
  expect((await staff.auditFrom(discord.post(staff.channel, { author: pat.author, content: 'gg' }))).content).toContain(
    'no dice roll',
  );
  staff.permissions &= ~PERMISSIONS.history;
  expect(await refusal()).toContain("You may not read this channel's history");
});
