import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { audit, parseFightFile, playFile } from '#engine';
import { readDocument } from '#files';
import { registry } from '#rulesets';
import { startTestService } from '../support';

const EXAMPLES = join(__dirname, '../../examples/tables');
const DAY_MS = 24 * 60 * 60 * 1000;
const [SKILLS, ITEMS] = ['skills', 'items'].map((table) => `/v1/tables/foe-journeys/${table}`);
const BASE = { level: 10, weaponTier: 3, armorTier: 2, ap: 9 };
const BO = { id: 'bo', name: 'Bo', sheet: BASE };

let service, staff, player;
beforeAll(async () => {
  service = await startTestService({ rateLimitPerKey: 0, rateLimitPerPlayer: 0 });
  [staff, player] = [await service.member('staff', 'Moss'), await service.member('player', 'Wren')];
});
afterAll(() => service.stop());

const skill = (name, hitBonus) => ({ name, ap: 1, needed: 30, effects: { hitBonus } });
const set = (entry, { was = undefined, query = '', table = SKILLS } = {}) =>
  staff.create(`${table}/changes${query}`, { set: [{ entry, was }] });
const register = async (name, sheet, more = {}) =>
  (await staff.create('/v1/characters', { name, ruleset: 'foe-journeys', sheet: { ...BASE, ...sheet }, ...more })).id;
const open = (combatant, more = {}) =>
  staff.create('/v1/encounters', {
    ruleset: 'foe-journeys',
    dice: 'reported',
    combatants: [{ id: 'ash', ...combatant }, BO],
    ...more,
  });
const bonusesIn = ({ combatants }) =>
  combatants.flatMap(({ sheet }) => sheet.skills.map(({ effects }) => effects.hitBonus));
const entriesOf = async (ruleset, table) =>
  (await player.get(`/v1/tables/${ruleset}`)).body.tables
    .find(({ id }) => id === table)
    .entries.map(({ entry }) => entry);
const INITIATIVE = [
  { type: 'initiative', actor: 'ash', rolls: { initiative: 71 } },
  { type: 'initiative', actor: 'bo', rolls: { initiative: 12 } },
];

/** Moves the clock on by two days, and gives the moment halfway. */
let daysAhead = 0;
function aDayLater() {
  service.advanceClock(2 * DAY_MS);
  return new Date(Date.now() + ((daysAhead += 2) - 1) * DAY_MS).toISOString();
}

describe('importing a table', () => {
  it.each(readdirSync(EXAMPLES).filter((name) => name.endsWith('.csv')))(
    'takes %s, and its own export',
    async (name) => {
      const [ruleset, table] = name.split('.');
      const [route, file] = [`/v1/tables/${ruleset}/${table}`, readFileSync(join(EXAMPLES, name), 'utf8')];
      const rows = file.trim().split('\n').length - 2;
      expect(file).toMatch(/^EXAMPLE: made-up/);
      expect(await staff.create(`${route}/import`, file)).toMatchObject({ added: rows, warnings: [] });
      const exported = (await player.get(`${route}/csv`)).body;
      expect(await staff.create(`${route}/import?dryRun=true`, exported)).toMatchObject({
        unchanged: rows,
        failed: 0,
        warnings: [],
      });
    },
  );

  it('reads each cell as the right value', async () => {
    expect(await entriesOf('foe-journeys', 'skills')).toContainEqual({
      ...{ name: 'Hamstring', ap: 3, needed: 50, action: 'minor' },
      effects: { damageBonus: 1, inflicts: ['snared', 'bleeding'] },
    });
    expect((await entriesOf('foe-journeys', 'perks'))[0]).toMatchObject({
      oncePerScene: true,
      effects: { topOfOrder: true },
    });
  });

  it('previews before and after, with the sheets that a change touches, and stores nothing', async () => {
    const id = await register('Dot', { skills: ['hamstring'] });
    const head = await service.store.head();
    const csv = 'Name;AP;Damage Bonus;Hit Bonsu;Notes\r\nHamstring;4;-;5\r\nAim;2;;\r\n';
    const { status, body } = await staff.post(`${SKILLS}/import?dryRun=true&removeMissing=true`, csv);
    expect([status, await service.store.head()]).toEqual([200, head]);
    expect(body).toMatchObject({ added: 0, changed: 1, unchanged: 1, removed: 2 });
    expect(body.warnings).toEqual([
      expect.stringContaining('Did you mean "hitBonus"?'),
      expect.stringMatching(/"Notes".* left out\.$/),
    ]);
    expect(body.changes[0]).toMatchObject({
      row: 2,
      sheets: [{ id, name: 'Dot' }],
      differences: [
        { field: 'ap', before: 3, after: 4 },
        { field: 'effects.damageBonus', before: 1, after: null },
      ],
    });
  });

  it('stores nothing of a file with a bad row, and names the row and the column', async () => {
    const head = await service.store.head();
    const { status, body } = await staff.post(
      `${SKILLS}/import`,
      'Skill,AP Cost,Roll\nJab,1,20\nHook,two,20\njab,1,20\nTotal,2,40',
    );
    expect([status, await service.store.head()]).toEqual([400, head]);
    expect(body.errors.map(({ field }) => field)).toEqual(['row 3, AP Cost', 'row 4, Skill', 'row 5, Skill']);
  });

  it('refuses a table past the limit, and one that the game does not have', async () => {
    const rows = Array.from({ length: 2001 }, (_, index) => `Skill ${index},1,20`);
    expect((await staff.post(`${SKILLS}/import`, ['Name,AP,Needed', ...rows].join('\n'))).status).toBe(413);
    expect((await player.get('/v1/tables/foe-journeys/skils/history')).body.detail).toContain('Did you mean "skills"?');
  });

  it('gives a repeat its first answer, and refuses a change made from a stale preview', async () => {
    const send = (headers) => staff.post(`${SKILLS}/import`, 'Name,AP,Needed,Notes\nFeint,1,20,Sly', headers);
    const { revision } = (await player.get('/v1/tables/foe-journeys')).body;
    const first = await send({ 'idempotency-key': 'once', 'if-match': String(revision) });
    await set(skill('Feint', 1));
    expect(first.body).toMatchObject({ added: 1, warnings: [expect.stringContaining('"Notes"')] });
    expect((await send({ 'idempotency-key': 'once' })).body).toEqual(first.body);
    expect((await send({ 'if-match': String(revision) })).status).toBe(412);
  });
});

describe('a sheet that names an entry', () => {
  it('gets the nearest right name for a wrong one', async () => {
    const sheet = { ...BASE, skills: ['Aim', 'Curb Stmop'] };
    expect((await player.post('/v1/characters', { name: 'Eve', ruleset: 'foe-journeys', sheet })).body.errors).toEqual([
      { field: 'sheet.skills[1]', message: expect.stringContaining('Did you mean "Curb Stomp"?') },
    ]);
  });

  it('comes from a roster', async () => {
    const csv = 'Name,Level,Weapon Tier,Armor Tier,Skills,Items\nFay,10,2,2,"aim, Curb Stomp",Salve x3';
    const { rows } = await staff.create('/v1/characters/import?ruleset=foe-journeys', csv);
    expect((await player.get(`/v1/characters/${rows[0].id}`)).body).toMatchObject({
      sheet: { skills: ['Aim', 'Curb Stomp'], items: [{ entry: 'Salve', count: 3 }] },
      spelledOut: { items: [{ name: 'Salve', amount: 3, count: 3 }] },
      condition: { resources: { 'item:Salve': 3 } },
    });
  });

  it("comes from a roster's cell though its name has a comma", async () => {
    await set(skill('Buck, Then Run', 1));
    const csv = 'Name,Level,Weapon Tier,Armor Tier,Skills\nFox,10,2,2,"Buck, Then Run"';
    const { rows } = await staff.create('/v1/characters/import?ruleset=foe-journeys', csv);
    expect((await player.get(`/v1/characters/${rows[0].id}`)).body.sheet.skills).toEqual(['Buck, Then Run']);
  });

  it("keeps a player's waiting pick when staff change something else", async () => {
    const route = `/v1/characters/${await register('Gil', {}, { owner: player.id })}`;
    await player.create(`${route}/sheets`, { sheet: { ...BASE, skills: ['Aim'] } });
    const { sheets } = await staff.create(`${route}/sheets`, { sheet: { ...BASE, level: 12 } });
    expect(sheets[0]).toMatchObject({ status: 'pending', sheet: { level: 12, skills: ['Aim'] } });
  });

  it('is marked while it waits, for its owner and staff alone, if it spells one out otherwise', async () => {
    const sheet = { ...BASE, skills: [{ ...skill('Aim', 40), ap: 2 }] };
    const { id } = await player.create('/v1/characters', { name: 'Gus', ruleset: 'foe-journeys', sheet });
    const seenBy = async (who) => (await who.get(`/v1/characters/${id}`)).body.waitingTableUses;
    expect(await seenBy(staff)).toMatchObject([{ how: 'differs', differences: [{ before: 40, after: 10 }] }]);
    expect(await seenBy(await service.member('player', 'Oriel'))).toEqual([]);
  });

  it('takes one into a single field, and keeps its own numbers where the game allows', async () => {
    await staff.create('/v1/tables/sonder/shields/import', 'Shield,Slash,Pierce\nBuckler,1,2');
    const whole = async (ruleset, sheet) => {
      const { id } = await staff.create('/v1/characters', { name: 'Hal', ruleset, sheet });
      return (await staff.get(`/v1/characters/${id}`)).body.spelledOut;
    };
    const { shield } = await whole('sonder', { stats: {}, shield: 'buckler', spells: ['Tanglefoot'] });
    expect(shield).toEqual({ slash: 1, pierce: 2, blunt: 0, magic: 0 });
    const attacks = [{ entry: 'Heel Drop', toHit: '80%' }];
    expect((await whole('fighting-level', { fightingLevel: 9, actions: 2, hp: 9, attacks })).attacks).toEqual([
      { name: 'Heel Drop', form: 'physical', toHit: 80, damage: 40 },
    ]);
  });

  it('fights a duel', async () => {
    const rival = await service.member('player', 'Tam');
    const own = await register('Hob', { skills: ['Aim'] }, { owner: player.id });
    const duel = await player.create('/v1/duels', {
      character: own,
      opponents: [await register('Ivy', {}, { owner: rival.id })],
    });
    const { encounter } = await rival.create(`/v1/duels/${duel.id}/acceptance`);
    expect(bonusesIn((await rival.get(`/v1/encounters/${encounter}`)).body)).toEqual([10]);
  });

  it('is read from a log, which is flagged for an entry that is on no sheet', async () => {
    const text = [
      ...['Dice: Ash rolls 71 out of 100', 'Dice: Bo rolls 12 out of 100'],
      'Ash: /me uses Aim and fires at Bo. (Need 30)',
      ...['Dice: Ash rolls 55 out of 100', 'Dice: Ash rolls 35 out of 100'],
      'Bo: /me swings at Ash with a Curb Stomp.',
      'Dice: Bo rolls 9 out of 100',
    ]
      .map((line, minute) => `[2025/03/14 20:0${minute}]  ${line}`)
      .join('\n');
    const ash = { id: 'ash', name: 'Ash', sheet: { ...BASE, skills: ['Aim'] } };
    const request = { logs: [{ text }], fight: { ruleset: 'foe-journeys', combatants: [ash, BO] } };
    const draft = await staff.create('/v1/imports/drafts', request);
    expect(draft.actions[2].action).toMatchObject({ type: 'attack', skill: 'Aim', rolls: { skill: 55, hit: 35 } });
    expect(draft.warnings.filter(({ code }) => code === 'not-on-a-sheet')).toMatchObject([
      { message: expect.stringContaining('"Curb Stomp"'), places: [{ line: 6 }] },
    ]);

    const newcomer = { type: 'join', combatant: { id: 'cy', sheet: ash.sheet } };
    const edited = await staff.create('/v1/imports/drafts', {
      ...request,
      edits: { [draft.actions.at(-1).key]: [newcomer] },
    });
    const { history } = playFile(parseFightFile(edited.standalone, registry));
    expect(bonusesIn(history.fight)).toEqual([10, 10]);
  });

  it('is audited offline from a file that carries its table', () => {
    const file = parseFightFile(readDocument(readFileSync(join(EXAMPLES, 'fight.example.yaml'))), registry);
    expect(audit(file.ruleset, playFile(file).history).findings).toMatchObject([{ claimed: 20, expected: 30 }]);
  });
});

describe('a change to a table', () => {
  it("refills nobody's pack when it renames an item", async () => {
    const potion = { name: 'Potion', kind: 'healing', amount: 2 };
    await set(potion, { table: ITEMS });
    const character = await register('Jo', { items: ['Potion x3'] });
    await staff.create(`/v1/characters/${character}/healings`, { item: 'Potion' });
    await open(
      { character },
      { actions: [...INITIATIVE, { type: 'use-item', actor: 'ash', item: 'Potion' }, { type: 'end' }] },
    );
    await set({ ...potion, name: 'Draught' }, { was: 'Potion', table: ITEMS });
    expect((await staff.get(`/v1/characters/${character}`)).body.condition.resources).toEqual({
      ap: 9,
      'item:Draught': 1,
    });
    expect((await open({ character })).state.combatants.ash.resources).toMatchObject({ 'item:Draught': 1 });
  });

  it('leaves a renamed entry on its sheets, and its old name to no other', async () => {
    await set(skill('Kick', 1));
    const character = await register('Kit', { skills: ['Kick'] });
    await staff.create(`${SKILLS}/import`, 'Name,Former Name,Hit Bonus\nBuck,Kick,2');
    expect((await open({ character })).combatants[0].sheet.skills).toMatchObject([skill('Buck', 2)]);
    const taken = await staff.post(`${SKILLS}/changes`, { set: [{ entry: skill('Kick', 3), was: 'Aim' }] });
    expect(taken.body.detail).toContain('the entry that is now "Buck"');
    expect(await staff.create(`${SKILLS}/import`, 'Name,AP\nKick,1')).toMatchObject({
      changed: 0,
      warnings: ['"Kick" is now called "Buck", and keeps that name.'],
    });
  });

  it('leaves a removed entry with those who have it, says so, and gives it to nobody new', async () => {
    await set(skill('Lunge', 4));
    const character = await register('Lu', { skills: ['Lunge'] });
    await staff.create(`${SKILLS}/changes`, { remove: ['Lunge'] });
    await staff.create('/v1/characters/import?ruleset=foe-journeys', 'Name,Level\nLu,11');
    await staff.create(`/v1/characters/${character}/sheets`, { sheet: { ...BASE, level: 12, skills: ['Lunge'] } });
    expect(bonusesIn(await open({ character }))).toEqual([4]);
    expect((await player.get(`/v1/characters/${character}`)).body.tableUses).toMatchObject([
      { name: 'Lunge', how: 'removed' },
    ]);
    await expect(register('Mo', { skills: ['Lunge'] })).rejects.toThrow('has been removed');
    await set(skill('Lunge', 5));
    expect(bonusesIn(await open({ character }))).toEqual([5]);
  });

  it('is refused if it would leave a sheet unusable', async () => {
    await set(skill('Nudge', 1));
    await register('Ned', { skills: ['Nudge', skill('Shove', 2)] });
    const { status, body } = await staff.post(`${SKILLS}/changes`, {
      set: [{ entry: skill('Shove', 1), was: 'Nudge' }],
    });
    expect([status, body.detail]).toEqual([400, expect.stringContaining("Change Ned's sheet first")]);
  });

  it('shows staff the approved sheets that differ, also after the read models are rebuilt', async () => {
    await set(skill('Parry', 5));
    await register('Ola', { skills: [skill('parry', 15)] });
    await register('Pip', { skills: [skill('Parry', 5)] });
    await player.create('/v1/characters', {
      name: 'Quin',
      ruleset: 'foe-journeys',
      sheet: { ...BASE, skills: ['Parry'] },
    });
    await service.restart({ deleteReadModels: true });
    expect((await staff.get(`${SKILLS}/sheets?name=Parry&how=differs`)).body).toMatchObject({
      counts: { differs: 1, same: 1, named: 0 },
      uses: [{ character: { name: 'Ola' }, differences: [{ field: 'effects.hitBonus', before: 15, after: 5 }] }],
    });
  });

  it("is not seen by a fight's latecomers and rulings", async () => {
    await set(skill('Rush', 1));
    const character = await register('Roe', { skills: ['Rush'] });
    const sheet = { ...BASE, skills: ['Rush'] };
    const fight = `/v1/encounters/${(await open({ sheet })).id}`;
    aDayLater();
    await set(skill('Rush', 2));
    await staff.create(`${fight}/actions`, { type: 'join', combatant: { id: 'roe', character } });
    await staff.create(`${fight}/actions`, { type: 'join', combatant: { id: 'sam', sheet } });
    const changes = [{ type: 'amend-sheet', combatant: 'bo', sheet: { skills: ['Rush'] } }];
    await staff.create(`${fight}/rulings`, { reason: 'Bo has it too.', changes });
    expect(bonusesIn((await staff.get(fight)).body)).toEqual([1, 1, 1, 1]);
    expect((await staff.get(`${fight}/verification`)).body.sound).toBe(true);
  });

  it('holds from its date, unless it is a correction; the first version also covers older fights', async () => {
    await set(skill('Trip', 50));
    await set(skill('Trip', 5), { query: '?correction=true' });
    const character = await register('Tia', { skills: ['Trip'] });
    const between = aDayLater();
    await set(skill('Trip', 7));
    const at = async (playedAt) => [
      ...bonusesIn(await open({ character }, { playedAt })),
      ...bonusesIn(await open({ sheet: { ...BASE, skills: ['Trip'] } }, { playedAt })),
    ];
    expect([await at('2020-01-01'), await at(between), await at(aDayLater()), await at(undefined)].flat()).toEqual([
      5, 5, 5, 5, 7, 7, 7, 7,
    ]);
    expect((await player.get(`${SKILLS}/history?name=trip`)).body.changes).toMatchObject([
      { action: 'change', correction: false, author: { name: 'Moss' }, differences: [{ before: 5, after: 7 }] },
      { action: 'change', correction: true, differences: [{ before: 50, after: 5 }] },
      { action: 'add' },
    ]);
  });
});
