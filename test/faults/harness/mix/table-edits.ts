import { streamOfEncounter } from '#encounters';
import type { Commit } from '#event-store';
import { streamOfTables } from '#tables';
import type { Chance } from '../chance';
import type { Load } from '../load';
import { Editions } from './editions';
import { dataIn, type Pastime } from './pastime';

const RULESET = 'foe-journeys';
export const SKILLS = ['Aim', 'Curb Stomp'] as const;
const SHEET = { level: 10, weaponTier: 3, armorTier: 2, ap: 9, skills: SKILLS };

type Name = (typeof SKILLS)[number];

interface Skill {
  readonly name: string;
  readonly effects: { readonly hitBonus: number };
}

/** Each skill has an editor, so two race in the table's stream. Its hit bonus is its edition, and every sheet names both. */
export class TableEdits implements Pastime {
  readonly ruleset = RULESET;
  readonly sheet = SHEET;
  private readonly editions = { Aim: new Editions(), 'Curb Stomp': new Editions() };

  constructor(private readonly load: Load) {}

  edit(chance: Chance, name: Name): Promise<void> {
    return this.editions[name].revise((edition) =>
      this.load.sender.send(chance, {
        key: `${name} ${edition}`,
        path: `/v1/tables/${RULESET}/skills/changes`,
        body: { set: [{ entry: { name, ap: 1, needed: 30, effects: { hitBonus: edition } } }] },
      }),
    );
  }

  async editAndFight(chance: Chance, title: string, name: Name): Promise<void> {
    await this.edit(chance, name);
    const combatants = ['ash', 'bo'].map((id) => ({ id, sheet: SHEET }));
    await this.pinnedBy(() => this.load.open(chance, { title, ruleset: RULESET, combatants }));
  }

  pinnedBy(open: () => Promise<string>): Promise<string> {
    return this.editions.Aim.pinnedBy(() => this.editions['Curb Stomp'].pinnedBy(open));
  }

  tally = () => ({ 'table edits': SKILLS.reduce((sum, name) => sum + this.editions[name].acknowledged, 0) });

  expectToMatch(log: readonly Commit[]): void {
    const stored = ['EntryAdded', 'EntryChanged'].flatMap((type) =>
      dataIn<{ entry: Skill }>(log, streamOfTables(RULESET), type).map(({ entry }) => entry),
    );
    expect(dataIn(log, streamOfTables(RULESET), 'TableRevised')).toHaveLength(stored.length);
    for (const name of SKILLS) {
      const editionsIn = (skills: readonly Skill[]) =>
        skills.filter((skill) => skill.name === name).map(({ effects }) => effects.hitBonus);
      expect(editionsIn(stored)).toEqual(this.editions[name].all);
      for (const combatant of [0, 1]) {
        this.editions[name].expectPins((fight) => {
          const joined = dataIn<{ sheet: { skills: Skill[] } }>(log, streamOfEncounter(fight), 'CombatantJoined');
          return editionsIn(joined[combatant]!.sheet.skills)[0];
        });
      }
    }
  }
}
