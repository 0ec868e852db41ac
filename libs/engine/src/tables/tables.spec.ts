import { z } from 'zod';
import { audit, describeRuleset, parseFightFile, playFile, readChanges, readSheet, Registry, toFightFile } from '..';
import { field } from '../input/fields';
import { defineRuleset } from '../rules/ruleset';
import { spelledOut } from './references';

const potion = z.strictObject({ name: field.name(), heals: field.count(), count: field.count().default(1) });
const charm = z.strictObject({ name: field.name(), luck: field.count().default(0) });
const armor = z.strictObject({ hp: field.count() });
const game = defineRuleset({
  ...{ id: 'shop', version: 1, name: 'Shop', summary: '', credit: '', rules: {}, actions: {}, turns: {} },
  sheet: z.strictObject({
    potions: z.array(potion).default([]),
    charms: z.array(charm).optional(),
    worn: armor.optional(),
  }),
  tables: {
    potions: { summary: '', entry: potion, own: ['count'] },
    charms: { summary: '', entry: charm },
    armor: { summary: '', entry: armor.extend({ name: field.name() }), parts: ['worn'] },
  },
  exampleSheet: {},
  houseRules: z.strictObject({}),
  vitals: ({ worn }) => ({ hp: 1 + (worn?.hp ?? 0) }),
});
const registry = new Registry([game]);

const salve = { name: 'Red Salve', heals: 3, count: 1 };
const tables = {
  potions: [
    { entry: salve, otherNames: ['Balm'] },
    { entry: { name: 'Tonic', heals: 1, count: 1 }, removed: true },
  ],
  charms: [{ entry: { name: 'Clover', luck: 4 } }],
  armor: [{ entry: { name: 'Mail', hp: 4 } }],
};
const read = (sheet, more = {}) => readSheet(game, sheet, { tables, ...more });

describe('a sheet that names entries', () => {
  it.each([
    [['Red Salve'], 'Red Salve', 1],
    [' redsalve ', 'Red Salve', 1],
    [['Balm'], 'Red Salve', 1],
    [['Red Salve x3'], { entry: 'Red Salve', count: 3 }, 3],
    [[{ Entry: 'red salve', Count: '3' }], { entry: 'Red Salve', count: 3 }, 3],
    [[{ name: 'Red Salve', count: 3 }], { entry: 'Red Salve', count: 3 }, 3],
  ])('reads %j', (typed, kept, count) => {
    const { written, spelledOut: whole } = read({ Potions: typed });
    expect([written, whole]).toEqual([{ potions: [kept] }, { potions: [{ ...salve, count }] }]);
    expect(spelledOut(game, written, tables)).toEqual(whole);
  });

  it('takes an entry into a single field that has no name', () => {
    const { written, spelledOut: whole } = read({ worn: 'mail' });
    expect([written.worn, whole.worn]).toEqual(['Mail', { hp: 4 }]);
  });

  it('keeps what it spells out, even under a name that the table has', () => {
    const sheet = { potions: [{ ...salve, heals: 9 }], charms: [{ name: 'Clover', luck: 0 }] };
    expect(read({ ...sheet, charms: [{ name: 'Clover' }] })).toEqual({ written: sheet, spelledOut: sheet });
  });

  it.each([
    [['Red Slave'], 'sheet.potions[0]: "Red Slave" is not in the table of potions. Did you mean "Red Salve"?'],
    [['Tonic'], '"Tonic" has been removed'],
    [['mail'], '"mail" is in the table of armor, not of potions. Put it under worn.'],
    [[{ entry: 'Balm', heals: 99 }], 'sheet.potions[0].heals: A sheet that names an entry sets only its count.'],
    [[{ entry: 'Balm', count: -1 }], 'sheet.potions[0].count: The least allowed is 0.'],
  ])('refuses %j', (potions, message) => expect(() => read({ potions })).toThrow(message));

  it.each([
    [['Salt', 'Then Lime'], ['Salt, Then Lime']],
    [
      ['Gin', 'salt', 'then lime x2', 'Gin'],
      ['Gin', { entry: 'Salt, Then Lime', count: 2 }, 'Gin'],
    ],
    [
      ['Gin', 'Rum'],
      ['Gin', 'Rum'],
    ],
    [['Gin, Rum'], ['Gin, Rum']],
  ])('reads %j, where names have commas of their own', (typed, kept) => {
    const potions = ['Salt, Then Lime', 'Gin', 'Rum', 'Gin, Rum'].map((name) => ({ entry: { ...salve, name } }));
    expect(read({ potions: typed }, { tables: { potions } }).written.potions).toEqual(kept);
  });

  it('goes on naming a removed entry that it had', () => {
    expect(read({ potions: ['Tonic x2'] }, { held: [{ potions: ['Tonic'] }] }).spelledOut.potions).toEqual([
      { name: 'Tonic', heals: 1, count: 2 },
    ]);
  });
});

describe('a fight file with tables', () => {
  const file = {
    ruleset: 'shop',
    tables: { Armor: [{ name: 'Mail', hp: '6' }] },
    combatants: [
      { id: 'a', sheet: { worn: 'Mail', potions: [{ name: 'Home brew', heals: 2 }] } },
      { id: 'b', sheet: {} },
    ],
    actions: [{ type: 'join', combatant: { id: 'c', sheet: { worn: 'Mail' } } }],
  };

  it("puts its own before the community's, for joiners too, and exports as a file that needs none", () => {
    const { history } = playFile(parseFightFile(file, registry, { tables }));
    expect(history.fight.combatants.map(({ hp }) => hp)).toEqual([7, 1, 7]);
    const again = playFile(parseFightFile(toFightFile(history), registry)).history;
    expect(audit(game, again)).toEqual(audit(game, history));
  });

  it.each([
    [undefined, 'There is no table of armor to look "Mail" up in.'],
    [{ armour: [] }, 'Did you mean "armor"?'],
    [{ armor: [{ name: 'Mail' }] }, 'tables.armor[0].hp: This is required.'],
    [{ armor: ['Mail', 'mail'].map((name) => ({ name, hp: 1 })) }, '"mail" is in this table already.'],
  ])('refuses the tables %j', (given, message) => {
    expect(() => parseFightFile({ ...file, tables: given }, registry)).toThrow(message);
  });

  it("lets a ruling name an entry, beside one of the sheet's own", () => {
    const { history } = playFile(parseFightFile(file, registry));
    const asked = [{ type: 'amend-sheet', combatant: 'a', sheet: { potions: ['Home brew', 'Balm'] } }];
    expect(readChanges(game, history, asked, tables)).toMatchObject([
      { sheet: { potions: [{ name: 'Home brew', heals: 2 }, salve], worn: { hp: 6 } } },
    ]);
  });
});

it('tells a form which parts of a sheet have a table', () => {
  expect(describeRuleset(game).sheet).toMatchObject({ ruleset: 'shop', properties: { worn: { table: 'armor' } } });
});
