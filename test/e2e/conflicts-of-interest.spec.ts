import { startTestService } from '../support';
import { act, dayOf, entryOf, fightOf, MISS, openLive, register, sheetOf, strike } from '../support/characters';
import { everythingAbout } from '../support/duels';

const DAY_MS = 24 * 60 * 60 * 1000;
const SECRET = 'Lame';
const SECRET_SHEET = sheetOf(3, { negatives: [{ name: SECRET, category: 'physical', count: 2 }] });
const REJECT = { outcome: 'rejected', reason: 'It stands.' };
const ANNUL = { reason: 'So ruled.', changes: [{ type: 'annul' }] };
const reason = { reason: 'Because.' };

let service, admin, player, referee;
let made = 0;
beforeAll(async () => {
  service = await startTestService({ rateLimitPerPlayer: 0 });
  admin = service.admin;
  [player, referee] = [await service.member('player', 'Wren'), await service.member('staff', 'Fern')];
});
afterAll(() => service.stop());

/** A running fight between a character of `owner`'s and one of the player's that has a secret. */
async function scene(owner) {
  const names = [`Ash ${(made += 1)}`, `Bo ${made}`];
  const own = await register(admin, names[0], owner ? { owner: owner.id } : {});
  const theirs = await register(admin, names[1], { owner: player.id, sheet: SECRET_SHEET });
  const id = await openLive(admin, [own, theirs], { title: 'Duel' });
  await act(admin, id, strike('a', MISS, { text: 'Ash lunges.' }));
  return { id, own, theirs, name: names[1], fight: `/v1/encounters/${id}`, character: `/v1/characters/${theirs}` };
}

const end = ({ id }) => act(admin, id, { type: 'end', winner: 'b' });
const contest = async ({ fight }, by = player) => `/v1/disputes/${(await by.create(`${fight}/disputes`, reason)).id}`;
const daysPass = (days) => service.advanceClock(days * DAY_MS);

/** How a member may stand to a fight: what brings it about, and whether they keep their powers over [it, its characters]. */
const RELATIONS = {
  'has no stake': [false, async () => {}, [true, true]],
  'is fighting in it': [true, async () => {}, [false, false]],
  'fought in it, and it can still be contested': [true, end, [false, false]],
  'fought in it, and it is under dispute': [
    true,
    async (at) => {
      await end(at);
      await contest(at);
      daysPass(30);
    },
    [false, false],
  ],
  'fought in it, and a decision can still be appealed': [
    true,
    async (at) => {
      await end(at);
      const dispute = await contest(at);
      daysPass(30);
      await referee.create(`${dispute}/decision`, REJECT);
    },
    [false, false],
  ],
  'fought in it, and it is settled': [
    true,
    async (at) => {
      await end(at);
      daysPass(8);
    },
    [false, true],
  ],
  'fought in it, and has given the character away': [
    true,
    (at) => admin.patch(`/v1/characters/${at.own}`, { owner: null }),
    [false, false],
  ],
  'has been given one of its characters since': [
    false,
    (at, member) => admin.patch(`/v1/characters/${at.own}`, { owner: member.id }),
    [false, false],
  ],
  'made the decision that is under appeal': [
    false,
    async (at, member) => {
      await end(at);
      const dispute = await contest(at);
      await member.create(`${dispute}/decision`, REJECT);
      await player.create(`${dispute}/appeal`, reason);
    },
    [false, false],
  ],
};

const ON_THE_FIGHT = {
  'preview a ruling': (who, { fight }) => who.post(`${fight}/rulings/preview`, ANNUL),
  'hide a post': (who, { fight }) => who.post(`${fight}/hidden-posts`, { action: 1, ...reason }),
  'hide a line': (who, { fight }) => who.post(`${fight}/hidden-lines`, { line: 1, ...reason }),
  'hide the title': (who, { fight }) => who.post(`${fight}/hidden-title`, reason),
  'hide a reason': (who, { fight }) => who.post(`${fight}/hidden-reasons`, { ruling: 'r9', ...reason }),
  'tag it': (who, { fight }) => who.post(`${fight}/tags`, { tag: 'War' }),
  'take a tag off': (who, { fight }) => who.delete(`${fight}/tags?tag=War`),
  'make it public': (who, { fight }) => who.patch(fight, { public: true }),
  'let it stand in spite of its findings': (who, { fight }) => who.post(`${fight}/review`, reason),
  'clear it as a duplicate': (who, { fight }) => who.post(`${fight}/not-duplicate`, reason),
  'act for the other side': (who, { fight }) =>
    who.post(`${fight}/actions`, { type: 'post', actor: 'b', text: 'I yield!' }),
  undo: (who, { fight }) => who.post(`${fight}/undo`, { action: 99 }),
  rule: (who, { fight }) => who.post(`${fight}/rulings`, ANNUL),
};

const ON_ITS_CHARACTERS = {
  'approve a sheet': (who, { character }) => who.post(`${character}/sheets/2/approve`),
  'reject a sheet': (who, { character }) => who.post(`${character}/sheets/2/reject`, reason),
  'withdraw a sheet': (who, { character }) => who.post(`${character}/sheets/2/withdraw`),
  'change the sheet': (who, { character }) => who.post(`${character}/sheets`, { sheet: sheetOf(1) }),
  'heal it': (who, { character }) => who.post(`${character}/healings`, { full: true, ...reason }),
  'heal their own': (who, { own }) => who.post(`/v1/characters/${own}/healings`, { full: true, ...reason }),
  'change its faction': (who, { character }) => who.patch(character, { faction: 'Raiders' }),
  'change its owner': (who, { character }) => who.patch(character, { owner: referee.id }),
  'rename it': (who, { character }) => who.patch(character, { name: `Cy ${made}` }),
};

/** Any answer but 403 means that the member was let through to the request itself. */
async function allowedOf(routes, who, at) {
  const allowed = {};
  for (const [name, send] of Object.entries(routes)) allowed[name] = (await send(who, at)).status !== 403;
  return allowed;
}
const every = (routes, value) => Object.fromEntries(Object.keys(routes).map((name) => [name, value]));

describe.each(['staff', 'admin'])('a member with the role %s', (role) => {
  it.each(Object.entries(RELATIONS))('who %s', async (_, [owns, bringAbout, [judges, oversees]]) => {
    const member = await service.member(role);
    const at = await scene(owns ? member : undefined);
    await player.create(`${at.character}/sheets`, { sheet: { ...SECRET_SHEET, health: 4 } });
    await bringAbout(at, member);

    const { you } = (await member.get(at.fight)).body;
    expect([you.judges, you.recusal === undefined]).toEqual([judges, judges]);
    expect((await everythingAbout(member, at.fight)).includes(SECRET)).toBe(judges);

    const page = (await member.get(at.character)).body;
    expect(page.you).toEqual(oversees ? { role, recusedBy: null } : { role: 'player', recusedBy: at.id });
    expect(JSON.stringify(page).includes(SECRET)).toBe(oversees);
    const { items } = (await member.get('/v1/me/inbox?only=waiting&limit=100')).body;
    expect(items.some(({ character }) => character === at.theirs)).toBe(oversees);
    const elsewhere = await admin.create(
      '/v1/encounters',
      fightOf([at.theirs, await register(admin, `Dee ${made}`)], { kind: 'sparring' }),
    );
    expect((await everythingAbout(member, `/v1/encounters/${elsewhere.id}`)).includes(SECRET)).toBe(oversees);
    const roster = await member.post(
      '/v1/characters/import?ruleset=trait-challenge&dryRun=true',
      `name,health\n${at.name},5\n`,
    );
    expect(roster.body.rows[0].action).toBe(oversees ? 'update' : 'error');

    const replaced = await member.post(`/v1/members/${player.id}/invitations`);
    expect(replaced.status).toBe(oversees || role === 'admin' ? 201 : 403);
    const erasure = await member.get(`/v1/members/${player.id}/erasure`);
    expect(erasure.status).toBe(role === 'admin' && oversees ? 200 : 403);

    expect(await allowedOf(ON_THE_FIGHT, member, at)).toEqual(every(ON_THE_FIGHT, judges));
    expect(await allowedOf(ON_ITS_CHARACTERS, member, at)).toEqual(every(ON_ITS_CHARACTERS, oversees));
  });
});

it('keeps a dispute from its parties, and offers it only to staff who may decide it', async () => {
  const [owner, heir, first] = [
    await service.member('staff'),
    await service.member('staff'),
    await service.member('staff'),
  ];
  const at = await scene(owner);
  await admin.patch(`/v1/characters/${at.own}`, { owner: heir.id });
  const dispute = await contest(at);
  for (const party of [owner, heir]) {
    const answers = [
      await party.post(`${dispute}/decision`, REJECT),
      await party.post(`${dispute}/assignment`, { assignee: 'me' }),
      await party.post(`${dispute}/thread/1/hide`),
    ];
    expect(answers.map(({ body }) => body.rule)).toEqual(Array(3).fill('dispute.own-fight'));
  }
  await first.create(`${dispute}/decision`, REJECT);
  await player.create(`${dispute}/appeal`, reason);
  const offered = (await referee.get(dispute)).body.assignable.map(({ id }) => id);
  expect([referee, owner, heir, first].map(({ id }) => offered.includes(id))).toEqual([true, false, false, false]);
});

it("keeps whoever is appealed against from the appeal's words and from the fight's other disputes", async () => {
  const first = await service.member('staff');
  const at = await scene(undefined);
  const dispute = await contest(at);
  const other = `/v1/disputes/${(await referee.create(`${at.fight}/disputes`, reason)).id}`;
  await first.create(`${dispute}/decision`, REJECT);
  await player.create(`${dispute}/appeal`, reason);
  const answers = [
    await first.post(`${dispute}/thread/3/hide`),
    await first.post(`${dispute}/assignment`, { assignee: referee.id }),
    await first.post(`${other}/decision`, REJECT),
    await first.post(`${at.fight}/disputes`, reason),
  ];
  expect(answers.map(({ body }) => body.rule)).toEqual(Array(4).fill('dispute.appeal-to-another'));
  await referee.create(`${dispute}/decision`, REJECT);
  await first.create(`${other}/decision`, REJECT);
});

describe('a fight that one of its parties entered', () => {
  const yielding = (characters, day) =>
    fightOf(characters, { playedAt: dayOf(day), actions: [{ type: 'end', winner: 'a' }] });
  const codeOf = async (fight) => (await admin.get(`${fight}/ratings`)).body.code;
  const listed = async (id) => (await referee.get('/v1/unconfirmed')).body.encounters.some((each) => each.id === id);

  async function pair(owner) {
    return [
      await register(admin, `Ash ${(made += 1)}`, { owner: owner.id }),
      await register(admin, `Bo ${made}`, { owner: player.id }),
    ];
  }

  it.each([
    ['the opponent', () => player],
    ['impartial staff', () => referee],
  ])('counts for nobody until %s confirm it', async (_, confirmer) => {
    const cheat = await service.member('staff');
    const characters = await pair(cheat);
    const { id, confirmation } = await cheat.create('/v1/encounters', yielding(characters, 1));
    const fight = `/v1/encounters/${id}`;
    const lossesOf = async () => (await player.get(`/v1/characters/${characters[1]}`)).body.record.losses;
    expect([confirmation, await codeOf(fight), await listed(id), await lossesOf()]).toEqual([
      'held',
      'unconfirmed',
      true,
      0,
    ]);
    expect(await entryOf(admin, characters[0])).toBeNull();
    expect((await cheat.post(`${fight}/confirmation`)).status).toBe(403);

    await confirmer().create(`${fight}/confirmation`);
    expect([await codeOf(fight), await listed(id), await lossesOf()]).toEqual(['counted', false, 1]);
    expect((await player.get(`${fight}/verification`)).body.sound).toBe(true);
  });

  it('is not confirmed by an ally', async () => {
    const [cheat, friend] = [await service.member('recorder'), await service.member('player')];
    const [own, theirs] = await pair(cheat);
    const file = yielding([own, theirs, await register(admin, `Cy ${made}`, { owner: friend.id })], 2);
    Object.assign(file.combatants[2], { side: 'a' });
    const { id } = await cheat.create('/v1/encounters', file);
    expect((await friend.post(`/v1/encounters/${id}/confirmation`)).status).toBe(403);
  });

  it('is held though it is dated from before the character was theirs', async () => {
    const cheat = await service.member('recorder');
    const characters = await pair(referee);
    await admin.patch(`/v1/characters/${characters[0]}`, { owner: cheat.id });
    expect((await cheat.create('/v1/encounters', yielding(characters, 3))).confirmation).toBe('held');
  });

  it('is confirmed by the opponent fighting in it, but not by their posting', async () => {
    const host = await service.member('recorder');
    const id = await openLive(host, await pair(host));
    const confirmation = async () => (await host.get(`/v1/encounters/${id}`)).body.confirmation;
    await act(host, id, strike('a', MISS));
    await act(player, id, { type: 'post', actor: 'b', text: 'I never agreed to this.' });
    expect(await confirmation()).toBe('held');
    await act(player, id, strike('b', MISS));
    expect(await confirmation()).toBe('confirmed');
    expect((await host.get(`/v1/encounters/${id}/verification`)).body.sound).toBe(true);
  });
});
