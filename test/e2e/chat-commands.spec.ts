import { ChannelGone, COMMANDS, commandText } from '#chat';
import { startTestService, until } from '../support';
import { nextMoveAfter, SHEETS } from '../support/chat/games';
import { Room } from '../support/chat/room';

const FOE = 'foe-journeys';
const TRAITS = 'trait-challenge';
const room = new Room();
let service, members, wren, kit, gm, staff;
let made = 0;

beforeAll(async () => {
  service = await startTestService({}, { platforms: [room] });
  members = {
    wren: await service.member('player', 'Wren'),
    kit: await service.member('player', 'Kit'),
    gm: await service.member('recorder', 'Gale'),
    staff: await service.member('staff', 'Fern'),
  };
  [wren, kit, gm, staff] = await Promise.all(Object.entries(members).map(([name, one]) => room.link(one, name)));
});
afterAll(() => service.stop());

const register = async (name, ruleset, owner, sheet = SHEETS[ruleset]) =>
  (await service.admin.create('/v1/characters', { name, ruleset, sheet, owner: members[owner].id })).id;

const refusal = (pattern) => ({ to: 'sender', text: expect.stringMatching(pattern) });

/** A new channel, in which Wren's "Ash N" and Kit's "Bo N" have agreed to duel. */
async function duel(ruleset, sheets = []) {
  const at = `#arena-${(made += 1)}`;
  await register(`Ash ${made}`, ruleset, 'wren', sheets[0]);
  await register(`Bo ${made}`, ruleset, 'kit', sheets[1]);
  await wren(at, `character ash ${made}`);
  const challenge = await wren(at, `challenge bo ${made}`);
  expect(challenge).toMatchObject({ to: 'channel', calls: [{ account: 'kit' }] });
  if (/a GM/.test((await kit(at, challenge.buttons[0].command)).text)) await gm(at, 'accept');
  const id = /fights\/(\S+)/.exec((await room.hears(at, /^Fight: /)).text)[1];
  const path = `/v1/encounters/${id}`;
  const steps = async () => (await members.staff.get(`${path}/replay`)).body.steps;
  return { at, id, path, steps, ash: `ash-${made}`, bo: `bo-${made}` };
}

const playerOf = (fighter) => (fighter === 'Ash' ? wren : kit);
const next = async (at) => nextMoveAfter((await wren(at, 'turn')).text);

/** Gives the player whose turn is first, and the other. */
async function rollInitiative(at) {
  for (let move = await next(at); ; move = await next(at)) {
    if (move.command !== 'initiative') return move.fighter === 'Ash' ? [wren, kit] : [kit, wren];
    await playerOf(move.fighter)(at, 'initiative');
  }
}

describe('a duel', () => {
  it("knows what a sheet names in the community's table", async () => {
    await members.staff.create(`/v1/tables/${FOE}/skills/import`, 'Name,AP,Needed,Hit Bonus\nCurb Stomp,2,1,15');
    const sheet = { ...SHEETS[FOE], skills: ['Curb Stomp'] };
    const { at, path } = await duel(FOE, [sheet, sheet]);
    const [first] = await rollInitiative(at);
    expect(await first(at, 'attack curb stmop')).toEqual(refusal(/Curb Stomp/i));
    expect(await first(at, 'attack curb stomp')).toBeUndefined();
    await room.hears(at, /needs 25/i);
    expect(await staff(at, 'npc Guard skills="curb stomp"')).toBeUndefined();
    expect((await members.staff.get(path)).body.combatants[2].sheet.skills).toMatchObject([
      { name: 'Curb Stomp', ap: 2 },
    ]);
  });

  it.each(Object.keys(SHEETS))('in %s is played to its end by short forms, and told once', async (ruleset) => {
    const { at, path, steps } = await duel(ruleset);
    for (let move = await next(at); move; move = await next(at)) {
      expect(await playerOf(move.fighter)(at, move.command)).toBeUndefined();
      // It is refused until a blow has landed.
      if (ruleset === 'imarel') await gm(at, 'wound bo mortal down');
    }
    await room.hears(at, /The fight is over/);
    const numbers = room.in(at).flatMap(({ text }) => /^#(\d+)/.exec(text)?.[1] ?? []);
    expect(numbers.map(Number)).toEqual((await steps()).map(({ action }) => action));
    expect(await wren(at, 'attack')).toEqual(refusal(/over/));
    expect((await members.wren.get(`${path}/audit`)).body.findings).toEqual([]);
    await until(() => /The fight is over/.test(room.trackers.at(-1)));
    expect(room.trackers).toHaveLength(made);
  });

  it.each(Object.keys(SHEETS))('in %s accepts every button that it offers', async (ruleset) => {
    const { at } = await duel(ruleset);
    await rollInitiative(at);
    const { buttons } = await wren(at, 'turn');
    expect(buttons.length).toBeGreaterThan(1);
    for (const { command } of buttons) {
      expect(await playerOf(/as=ash/.test(command) ? 'Ash' : 'Bo')(at, command)).toBeUndefined();
      expect(await staff(at, 'undo')).toBeUndefined();
      buttons.forEach((button) => (button.command = button.command.replace(/ seen=\d+/, '')));
    }
  });

  it('comes to its channel when it is accepted in the console, and is contested there', async () => {
    await register('Cy Marsh', TRAITS, 'wren');
    await register('Dee', TRAITS, 'kit');
    await wren(undefined, 'character cy');
    await wren('#slow', 'challenge dee kind=sparring');
    const [{ id, kind }] = (await members.kit.get('/v1/duels')).body.duels;
    const { encounter } = await members.kit.create(`/v1/duels/${id}/acceptance`, {});
    expect(kind).toBe('sparring');
    await room.hears('#slow', new RegExp(encounter));
    await kit('#slow', 'yield');
    expect((await kit('#slow', 'contest #1 My cat did that')).text).toMatch(/^Kit contests action 1\./);
    const { disputes } = (await members.kit.get(`/v1/encounters/${encounter}/disputes`)).body;
    expect(disputes).toMatchObject([{ action: 1, reason: 'My cat did that' }]);
    expect((await room.send({ channel: '#slow', text: 'board' })).text).toMatch(/The trait-challenge board.*\n1\. /);
  });

  it('can be declined or withdrawn', async () => {
    await wren('#no', 'challenge dee');
    expect((await kit('#no', 'decline')).text).toMatch(/Kit declines/);
    await wren('#no', 'challenge dee');
    expect((await wren('#no', 'decline')).text).toMatch(/Wren withdraws/);
    expect(await kit('#no', 'accept')).toEqual(refusal(/No challenge is waiting/));
  });
});

describe('what is typed', () => {
  it('may name a foe, a skill and a post', async () => {
    const { at, steps } = await duel(FOE);
    const [first] = await rollInitiative(at);
    expect((await first(at, 'odds')).text).toMatch(/^Odds: .*a hit \(\d+%\)/);
    await first(at, `ATTACK ${first === wren ? 'bo' : 'ash'} aim — She "fires" -- twice`);
    expect((await steps()).at(-1).declaration).toMatchObject({ skill: 'Aim', text: 'She "fires" -- twice' });
    await first(at, commandText('post', { post: 'x=1 is "odd"' }));
    expect((await steps()).at(-1).declaration).toMatchObject({ type: 'post', text: 'x=1 is "odd"' });
  });

  it('is refused in private with the nearest right word or the rule, and stores nothing', async () => {
    const { at, steps } = await duel(FOE);
    const [first, second] = await rollInitiative(at);
    const before = await steps();
    const cases = [
      [first, 'atack', /Did you mean !attack\?/],
      [first, 'shoot', /Did you mean !attack\?/],
      [first, 'xyzzyplugh', /Try !help/],
      [first, 'constructor', /no command/],
      [first, 'attack aimm', /Did you mean "Aim"\?/],
      [first, 'attack wiht=melee', /Did you mean "with"\?/],
      [first, 'attack __proto__.x=1', /no such field/],
      [first, 'attack rolls.hit=1', /server/i],
      [first, 'fall', /Say the meters too/],
      [first, 'defend', /No attack is waiting/],
      [first, `post ${'x'.repeat(8000)}`, /up to 8000 characters/],
      [second, 'attack', /turn/],
      [second, `attack as=${first === wren ? 'ash' : 'bo'}`, /only for your own/],
      [first, 'adjust bo hp=-5', /Only this fight's GM/],
      [first, 'npc Rat', /Only this fight's GM/],
      [first, 'undo', /Only staff, or a GM/],
      [first, 'open cy vs dee', /Only a GM/],
      [first, 'dice #other', /Only staff/],
      [first, 'challenge dee', /A fight is going on/],
      ...['release', 'undo', 'attack', 'sheet', 'contest No'].map((text) => [gm, text, /only watch this fight/]),
      [gm, `fight ${'0'.repeat(8)}-0000-0000-0000-${'0'.repeat(12)}`, /no such fight/],
    ];
    for (const [who, text, pattern] of cases) expect([text, await who(at, text)]).toEqual([text, refusal(pattern)]);
    expect(await room.send({ account: 'stranger', channel: at, text: 'yield' })).toEqual(
      refusal(/linked to no member/),
    );
    expect(await first(undefined, 'attack')).toEqual(refusal(/in the channel/));
    expect(await steps()).toEqual(before);
  });

  it('counts once under one key, and a button counts once however it is pressed', async () => {
    const { at, steps } = await duel(FOE);
    const [ash, bo] = (await room.hears(at, /Next/)).buttons;
    const answers = [
      await wren(at, ash.command, 'k'),
      await wren(at, ash.command, 'k'),
      await kit(at, bo.command, 'l'),
    ];
    expect(answers).toEqual([undefined, undefined, undefined]);
    expect(await wren(at, ash.command, 'm')).toEqual(refusal(/has acted since/));
    expect(await steps()).toHaveLength(2);
  });

  it('may spell a skill as loosely as a sheet may', async () => {
    const skills = ['Scorpion’s Kiss', 'Coup de Grâce'].map((name) => ({ name, ap: 2, needed: 1 }));
    const sheet = { ...SHEETS[FOE], skills };
    const { at, steps } = await duel(FOE, [sheet, sheet]);
    expect(await wren(at, 'odds')).toEqual(refusal(/^There are no odds for a move that cannot be made now: /));
    expect(await wren(at, 'act init')).toBeUndefined();
    const [first] = await rollInitiative(at);
    expect(await first(at, 'act att')).toEqual(refusal(/Did you mean !attack/));
    for (const text of ['odds attack coup de grace', 'odds skill="coup de grace"']) {
      expect((await first(at, text)).text).toMatch(/^Odds: attack/);
    }
    const request = { account: first === wren ? 'wren' : 'kit', name: '', channel: at, text: 'grace' };
    expect((await room.desk.complete(request, 'attack', 'how'))[0].label).toContain('Coup de Grâce');
    expect(await first(at, "attack scorpion's kiss")).toBeUndefined();
    expect((await steps()).at(-1).declaration.skill).toBe('Scorpion’s Kiss');
  });

  it('shows a sheet in words', async () => {
    const items = [{ name: 'Salve', kind: 'healing', amount: 4, count: 2 }];
    const { at } = await duel(FOE, [{ ...SHEETS[FOE], items }]);
    const [plain, ...lists] = (await wren(at, 'sheet')).text.split('\n');
    expect(plain).toMatch(/^Ash \d+: .*weapon tier 8/);
    expect(lists.toSorted()).toEqual([
      expect.stringMatching(/^Items: Salve × 2 \(healing, amount 4/),
      expect.stringMatching(/^Skills: Aim \(.*AP 2/),
    ]);
  });

  it('may list guesses in any words', async () => {
    const { at, steps } = await duel(TRAITS);
    await wren(at, 'call bo very clumsy, lame');
    expect((await steps()).at(-1).declaration.calls).toEqual(['very clumsy', 'lame']);
  });

  it('throws no weapon unasked at a foe who is out of reach', async () => {
    const sheet = { ...SHEETS.sonder, weapon: 'dagger' };
    const combatants = [
      { id: 'ash', owner: members.wren.id, at: [0, 0], sheet },
      { id: 'bo', at: [3, 0], sheet },
    ];
    const { id } = await members.gm.create('/v1/encounters', { ruleset: 'sonder', combatants });
    await wren('#far', `fight ${id}`);
    expect(await wren('#far', 'attack')).toEqual(refusal(/reach/));
    expect(await wren('#far', 'attack thrown')).toBeUndefined();
  });

  it('may call a defence by its manner', async () => {
    const { at, steps } = await duel('fighting-level');
    const [first, second] = await rollInitiative(at);
    await first(at, 'attack daze');
    await second(at, 'save');
    expect((await steps()).at(-1).declaration).toMatchObject({ type: 'defend', maneuver: 'save' });
  });

  it('has help for every command and move, and completions that can be sent', async () => {
    const { at, steps } = await duel(FOE);
    const [first] = await rollInitiative(at);
    const { text } = await room.send({ channel: at, text: 'help' });
    for (const name of Object.keys(COMMANDS)) {
      expect(text).toContain(`!${name}`);
      expect((await first(at, `help ${name}`)).text).toMatch(new RegExp(`^!${name}`));
    }
    expect((await first(at, 'help take cover')).text).toContain('[cover=light|heavy]');
    expect((await first(at, 'moves')).text).toMatch(/Open to you.*!attack.*!yield/);
    const request = { account: first === wren ? 'wren' : 'kit', name: '', channel: at };
    const [aim, ...others] = await room.desk.complete({ ...request, text: 'ai att' }, 'act', 'move');
    expect(others).toEqual([]);
    await first(at, commandText('act', { move: aim.command, post: 'Bang.' }));
    expect((await steps()).at(-1).declaration).toMatchObject({ type: 'attack', skill: 'Aim', text: 'Bang.' });
    expect(await room.desk.complete({ name: '', text: '' }, 'challenge', 'opponents')).toEqual([]);
  });
});

describe('a GM', () => {
  it("cannot spend a player's button, and is named when they act for one", async () => {
    const { at, steps, ash, bo } = await duel(FOE);
    const [{ command }] = (await room.hears(at, /Next/)).buttons;
    expect(await staff(at, command)).toEqual(refusal(`for Ash ${made}'s player.*: !act initiative as=${ash}$`));
    expect(await steps()).toEqual([]);
    await staff(at, `act initiative as=${ash}`);
    expect((await room.hears(at, /^#1 /)).text).toContain(` Sent for Ash ${made} by Fern.\n`);
    expect(await staff(at, (await staff(at, `moves as=${bo}`)).buttons[0].command)).toBeUndefined();
    expect((await room.hears(at, /^#2 /)).text).toContain(` Sent for Bo ${made} by Fern.\n`);
    await kit(at, 'post Mine.');
    expect((await room.hears(at, /^#3 /)).text).not.toContain('Sent for');
  });

  it('has the reason for an adjustment said', async () => {
    const { at } = await duel(FOE);
    const adjust = (reason?) => staff(at, commandText('adjust', { target: 'bo', change: 'hp=-1', reason }));
    await adjust('A "trap"');
    expect((await room.hears(at, /^#1 /)).text).toContain(` Reason: "A 'trap'"\n`);
    await adjust();
    expect((await room.hears(at, /^#2 /)).text).not.toMatch(/reason/i);
  });

  it('opens a group fight, adds an NPC and a character, adjusts, undoes and ends it', async () => {
    const at = '#group';
    await register('Eve Stone', FOE, 'wren');
    await register('Finn', FOE, 'kit');
    await register('Gus', FOE, 'kit');
    expect(await gm(at, 'open eve stone, dee')).toEqual(refusal(/not all of one game/));
    const script = ['open Eve, Finn', 'npc Big Rat level=20 weaponTier=1', 'npc Big Rat', 'join Gus side=eve'];
    for (const text of [...script, 'adjust big-rat hp -2 -- A trap', 'adjust finn hp=-1', 'undo wrong one']) {
      expect([text, await gm(at, text)]).toEqual([text, undefined]);
    }
    await room.hears(at, /^Action \d+ \(The GM adjusts Finn\) is taken back[^:]* Undone by Gale: "wrong one"/);
    const path = `/v1/encounters/${/fights\/(\S+)/.exec(room.in(at)[0].text)[1]}`;
    const { combatants, state } = (await members.gm.get(path)).body;
    expect(combatants.map(({ id, side }) => `${id}: ${side}`)).toEqual([
      ...['eve-stone: team eve-stone', 'finn: team eve-stone', 'big-rat: NPCs', 'big-rat-2: NPCs'],
      'gus: team eve-stone',
    ]);
    expect(combatants[2].sheet).toMatchObject({ level: 20, weaponTier: 1 });
    expect([state.combatants['big-rat'].hp, state.combatants.finn.hp]).toEqual([8, 10]);

    expect(await wren(at, 'attack')).toEqual(refusal(/Say which target/));
    expect(await gm(at, 'initiative')).toBeUndefined();
    expect(await gm(at, 'end')).toEqual(refusal(/Say how it ends/));
    await gm(at, 'end finn');
    await room.hears(at, /over: a win for team eve-stone/);
    expect(await wren(at, 'attack big-rat')).toEqual(refusal(/over/));
  });
});

describe('a slip', () => {
  it('puts no number in a reason, and makes no adjustment that changes nothing', async () => {
    const { at, steps } = await duel(FOE);
    expect(await staff(at, 'adjust bo -2')).toEqual(refusal(/^Say what -2 is for: hp=-2/));
    for (const text of ['adjust bo', 'adjust bo a trap', 'adjust bo hp=0', 'adjust bo hp=3', 'adjust bo by=2']) {
      expect([text, await staff(at, text)]).toEqual([text, refusal(/would change nothing/)]);
    }
    expect(await steps()).toEqual([]);
    expect(await staff(at, 'adjust bo hp=-2 fell 3 floors')).toBeUndefined();
  });

  it('is explained in the words of chat, with a way on', async () => {
    const { at } = await duel(FOE);
    const open = `open ash ${made} vs bo ${made}`;
    expect(await staff(at, 'npc Rat level=high')).toEqual(refusal(/^About "level": This must be/));
    await staff(at, 'adjust bo hp=-99');
    expect(await wren(at, 'yield')).toEqual(refusal(/^Not taken: Ash/));
    expect(await gm(at, open)).toEqual(refusal(/^Bo \d+ is still down[^"]*\/characters\n.*carry=false to !open/));
    expect(await gm(at, `${open} carry=false`)).toBeUndefined();
  });

  it('is taken where it can mean one harmless thing, and otherwise gets a hint', async () => {
    const { at, steps } = await duel(FOE);
    expect((await wren(at, `char ash ${made}`)).text).toMatch(/^You now duel as Ash/);
    expect((await wren(at, 'board foe')).text).toMatch(/^The foe-journeys board/);
    expect(await wren(at, 'init')).toBeUndefined();
    const [first] = await rollInitiative(at);
    expect(await first(at, 'att')).toEqual(refusal(/Did you mean !attack/));
    expect(await first(at, 'attack - she fires')).toEqual(refusal(/two dashes/));
    expect((await first(at, 'odds')).text).toMatch(/^Odds: attack on (Ash|Bo)(?!.*the outcome)/);
    expect(await steps()).toHaveLength(2);
    expect(await wren('#hints', 'challenge kit')).toEqual(refusal(/is a player\. Did you mean Bo/));
    expect((await wren('#hints', 'help')).text).toContain('!end');
    expect((await wren('#hints', 'help end')).text).toMatch(/^!end/);
    await register("Ka'el, the Red", 'sonder', 'wren');
    await register('Sören', 'sonder', 'kit');
    expect(await gm('#hints', "open Ka'el, the Red, Sören")).toBeUndefined();
    expect(await wren('#hints', 'dodge')).toEqual(refusal(/No attack is waiting/));
  });
});

describe('a channel', () => {
  it('hears what came of dice that are rolled elsewhere, and what the GM may do about it', async () => {
    const { at, steps, bo } = await duel('imarel');
    await staff('#rolls', `dice ${at}`);
    const told = async (who, text) => {
      await who(at, text);
      const step = (await steps()).at(-1);
      return { ...step, news: (await room.hears(at, new RegExp(`^#${step.action} `))).text };
    };
    for (let hasLanded = false; !hasLanded;) {
      const { values, news } = await told(wren, 'attack');
      hasLanded = !['miss', 'fumble'].includes(values.result);
      expect(news).toContain(`The result: ${values.result}.`);
      expect(news.includes(`The GM may name a wound: !wound ${bo} SEVERITY`)).toBe(hasLanded);
      expect((await told(kit, 'attack')).news).not.toMatch(/'s turn|rolled/i);
    }
    const { values, news } = await told(kit, 'dodge');
    expect(news).toContain(values.success ? 'A success.' : 'A failure.');

    expect((await gm(at, 'help wound')).text).toMatch(/Usual for severity: .*minor/);
    expect(await gm(at, 'wound bo minro')).toEqual(refusal(/Did you mean "minor"\?.*severity=minro/));
    expect((await told(gm, 'wound bo severity=minro')).news).toContain('a minro wound');
    expect((await told(gm, 'wound bo ghastly')).news).toContain('a ghastly wound');
  });

  it('hears who ruled and why, briefly, and never a reason that is hidden', async () => {
    const { at, path } = await duel(FOE);
    await members.staff.create(`${path}/rulings`, { reason: `"No"\n${'x'.repeat(900)}`, changes: [{ type: 'annul' }] });
    expect((await room.hears(at, /^Ruling r1/)).text).toMatch(/Ruled by Fern: "'No' x{50,200}…"\n/);
    room.fault = new Error('Not now.');
    await members.staff.create(`${path}/rulings`, { reason: 'Rude.', changes: [{ type: 'reverse', ruling: 'r1' }] });
    await members.staff.create(`${path}/hidden-reasons`, { ruling: 'r2', reason: 'It is rude.' });
    room.fault = undefined;
    expect((await room.hears(at, /^Ruling r2/)).text).toMatch(/Ruled by Fern\.\n/);
  });

  it('hears once how a dispute that was opened there has ended, and never of any other', async () => {
    const { at, path } = await duel(TRAITS);
    const contest = async (who) => `/v1${/\/disputes\/\S+/.exec((await who(at, 'contest Unfair')).text)[0]}`;
    const decide = (dispute, outcome) => members.staff.create(`${dispute}/decision`, { outcome, reason: 'Private.' });
    await decide(`/v1/disputes/${(await members.staff.create(`${path}/disputes`, { reason: 'Hm.' })).id}`, 'upheld');
    await decide(await contest(kit), 'rejected');
    await room.hears(at, /is rejected/);
    await members.wren.create(`${await contest(wren)}/withdrawal`, {});
    await room.hears(at, /is withdrawn/);

    await service.restart({ deleteReadModels: true });
    const dispute = (await contest(staff)).split('/').at(-1);
    await members.staff.create(`${path}/rulings`, { dispute, reason: 'So.', changes: [{ type: 'annul' }] });
    await decide(await contest(staff), 'upheld');
    await room.hears(at, /is upheld/);
    const ends = room
      .in(at)
      .flatMap(({ text }) => /^The dispute about .* is (\w+), with no change/.exec(text)?.[1] ?? []);
    expect(ends).toEqual(['rejected', 'withdrawn', 'upheld']);
    expect(JSON.stringify(room.in(at))).not.toContain('Private');
  });

  it('is told what a board leaves out, whether or not anything is, and what its mark means', async () => {
    const { at } = await duel(TRAITS);
    await kit(at, 'yield');
    const board = async (game) => (await room.send({ channel: at, text: `board ${game}` })).text;
    expect(await board(TRAITS)).toMatch(/\d\? \(won.*with \? is provisional.*held out while it is disputed/s);
    expect(await board('sonder')).toMatch(/held out while it is disputed or awaits confirmation/);
  });

  it('hears once of what is done elsewhere, through an outage and a rebuild, and calls the next player', async () => {
    const { at, path, ash } = await duel(FOE);
    room.fault = new Error('The room is on fire.');
    await members.wren.create(`${path}/actions`, { type: 'initiative', actor: ash, text: 'Ready.\n#9 Bo is down' });
    await until(
      async () => (await service.admin.get('/v1/bots')).body.bots[0].lastError?.message === room.fault.message,
    );
    room.fault = undefined;
    const news = await room.hears(at, /^#1 /);
    expect(news.text.split('\n').slice(1)).toEqual(['"Ready. #9 Bo is down"', expect.stringMatching(/^Next: Bo/)]);
    expect(news.calls).toMatchObject([{ account: 'kit' }]);

    const count = room.said.length;
    await service.restart({ deleteReadModels: true });
    await members.staff.create(`${path}/rulings`, { reason: 'Off.', changes: [{ type: 'annul' }] });
    await room.hears(at, /^Ruling r1\. Result: annulled/);
    expect(room.said).toHaveLength(count + 1);
  });

  it('is freed by a player, and the fight moves to another with its dice in a third', async () => {
    const { at, id } = await duel('imarel');
    expect((await kit(at, 'release')).to).toBe('channel');
    expect(await kit(at, 'status')).toEqual(refusal(/no fight in this channel/));
    await kit(at, `fight ${id}`);
    await until(() => room.in(at).length === 2);
    await wren(at, 'release');
    await staff('#dice', 'dice #story');
    await kit('#story', `fight http://localhost/fights/${id}#share=x`);
    await wren('#story', 'post Ash draws.');
    await wren('#dice', 'attack');
    const told = await room.hears('#story', /^#2 Ash/);
    expect(room.in('#dice').map(({ text }) => text)).toEqual([expect.stringMatching(/^#2 Ash.*rolled \d+/i)]);
    expect(told.text).not.toMatch(/rolled/i);
    expect(room.in(at)).toHaveLength(2);
  });

  it('is given up when its platform says that it is gone', async () => {
    const { at } = await duel(FOE);
    room.fault = new ChannelGone('It was deleted.');
    await wren(at, 'initiative');
    await until(async () => /no fight/.test((await wren(at, 'status')).text));
    room.fault = undefined;
  });

  it('never hears a secret, which only its owner is sent', async () => {
    const secret = { ...SHEETS[TRAITS], negatives: [{ name: 'Lame', category: 'physical', count: 2 }] };
    const { at } = await duel(TRAITS, [undefined, secret]);
    expect(await kit(at, 'sheet')).toEqual(refusal(/Lame/));
    const others = [await wren(at, 'sheet bo'), await kit(at, 'status'), await kit(at, 'turn'), await wren(at, 'odds')];
    expect(JSON.stringify([others, room.in(at), room.trackers])).not.toContain('Lame');
    expect(others[0].text).toContain('physical 10');
  });
});

it('gives staff who fight only the powers of a player', async () => {
  const secret = { ...SHEETS[TRAITS], negatives: [{ name: 'Clumsy', category: 'physical', count: 1 }] };
  await register('Hal', TRAITS, 'staff');
  await register('Ivy', TRAITS, 'kit', secret);
  await staff('#own', 'open hal vs ivy');
  expect(await kit('#own', 'post Ready.')).toBeUndefined();
  for (const text of ['undo', 'adjust ivy hp=-1', 'yield as=ivy', 'end hal', 'npc Rat']) {
    expect([text, await staff('#own', text)]).toEqual([text, refusal(/Only this fight's GM|someone else|your own/)]);
  }
  expect((await staff('#own', 'sheet ivy')).text).toMatch(/^Ivy: (?!.*Clumsy)/);
});

describe('a link', () => {
  const codeOf = async (member) => (await member.create('/v1/me/link-codes', {})).code;
  const link = (account, code, channel?) => room.send({ account, channel, text: `link ${code}` });

  it('takes a code once, however it is typed, and within ten minutes', async () => {
    const member = await service.member('player', 'Lark');
    const [code, seen, late] = [await codeOf(member), await codeOf(member), await codeOf(member)];
    expect((await link('lark', code.toLowerCase().replaceAll('-', ' '))).text).toMatch(/linked to Lark/);
    expect(await link('thief', code)).toEqual(refusal(/wrong, used or out of date/));
    expect(await link(undefined, seen, '#public')).toEqual(refusal(/does not say who you are/));
    expect(await link('thief', seen)).toEqual(refusal(/wrong, used or out of date/));
    service.advanceClock(10 * 60_000);
    expect(await link('lark2', late)).toEqual(refusal(/wrong, used or out of date/));
    expect((await member.get('/v1/me')).body.accounts).toEqual([{ network: 'room', account: 'lark', name: 'lark' }]);
    await room.desk.tell(member.id, { text: 'Psst.' });
    expect(room.whispered).toEqual([{ account: 'lark', text: 'Psst.' }]);

    let stored = service.logs.join();
    for await (const page of service.store.scan()) stored += page.map(({ stream, data }) => stream + data).join();
    expect(stored.toUpperCase().replaceAll('-', '')).not.toContain(late.replaceAll('-', ''));
  });

  it('cannot be made with a code that a channel has seen', async () => {
    const member = await service.member('player', 'Tam');
    for (const typed of ['lnik CODE', 'linkCODE', 'help CODE', 'link CODE please', 'link my code is CODE']) {
      const code = await codeOf(member);
      const { text } = await room.send({ account: 'tam', channel: '#public', text: typed.replace('CODE', code) });
      expect([typed, text]).toEqual([typed, expect.stringContaining('I have cancelled it')]);
      expect(await link('thief', code)).toEqual(refusal(/wrong, used or out of date/));
    }
    const code = await codeOf(member);
    await room.send({ account: 'tam', text: `lnik ${code}` });
    expect((await link('tam', code, '#public')).text).toMatch(/^This account is now linked.*Next time.*in private/s);
    expect((await link('tam2', await codeOf(member))).text).not.toContain('Next time');
    expect(room.whispered.at(-1)).toEqual({ account: 'tam', text: expect.stringMatching(/^"tam2" is now linked/) });
  });

  it('sends someone who is in a fight back to it', async () => {
    await duel(FOE);
    expect((await link('kit-again', await codeOf(members.kit))).text).toMatch(/You are in a fight: say !turn/);
  });

  it("has its member's powers as they are now", async () => {
    const member = await service.member('staff', 'Moss');
    const moss = await room.link(member, 'moss');
    expect((await moss('#m', 'dice off')).to).toBe('channel');
    await service.admin.patch(`/v1/members/${member.id}`, { role: 'player' });
    expect(await moss('#m', 'dice off')).toEqual(refusal(/Only staff/));
    await moss(undefined, 'unlink');
    expect(await moss('#m', 'dice off')).toEqual(refusal(/linked to no member/));
    expect((await service.admin.post('/v1/me/link-codes', {})).status).toBe(403);
  });
});
