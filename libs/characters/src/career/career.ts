import {
  type CarryOver,
  carryOverOf,
  type Data,
  NO_CARRY_OVER,
  parseHouseRules,
  type Ruleset,
  vitalsOf,
} from '#engine';
import { registry } from '#rulesets';
import { type Character, rulesetOf, sheetAt, wholeSheet } from '../character';
import type { CharacterFlag, Condition } from '../view.types';
import { type Appearance, overlapsIn } from './appearance';
import { Life, type SheetLimits } from './life';

/** A character together with its fights. */
export class Career {
  readonly ruleset: Ruleset;
  readonly life: Life;
  private readonly options: Data;

  constructor(
    readonly id: string,
    readonly character: Character,
    readonly appearances: readonly Appearance[],
    houseRules: Data,
  ) {
    this.ruleset = rulesetOf(character);
    this.options = parseHouseRules(this.ruleset, {}, houseRules);
    const pinned = ({ version }: Appearance) => registry.pinnedBy({ ruleset: character.ruleset, version });
    this.life = new Life(pinned, this.lackedBySheetAt(-Infinity), appearances, character.healings, this.sheetLimits());
  }

  /** What the sheet itself says that they lack. */
  lackedBySheetAt(time: number): CarryOver {
    const sheet = sheetAt(this.character, time);
    return sheet ? carryOverOf(this.ruleset, vitalsOf(this.ruleset, sheet.open, this.options)) : NO_CARRY_OVER;
  }

  wholeSheetAt(time: number): Data | undefined {
    const sheet = sheetAt(this.character, time);
    return sheet && wholeSheet(sheet);
  }

  /** Null while the character has no approved sheet. */
  conditionAt(time: number, carryOver: CarryOver = this.life.carryOverAt(time)): Condition | null {
    const sheet = sheetAt(this.character, time);
    if (!sheet) return null;
    const { hp, maxHp, resources, capacity, wounds } = vitalsOf(this.ruleset, sheet.open, this.options, carryOver);
    const lasting = (counts: Condition['resources']) =>
      Object.fromEntries(Object.entries(counts).filter(([name]) => this.ruleset.career?.carriesResource?.(name)));
    return {
      hp,
      maxHp,
      resources: lasting(resources),
      capacity: lasting(capacity),
      wounds,
      statuses: carryOver.statuses,
    };
  }

  /** The status that keeps them from fighting, if they have one. */
  barredAt(time: number): string | undefined {
    return this.life.carryOverAt(time).statuses.find((status) => this.ruleset.career?.barring?.includes(status));
  }

  flags(): CharacterFlag[] {
    const { name } = this.character;
    const wrongStarts = this.life.wrongStarts().map(({ encounter, began, expected }) => ({
      kind: 'wrong-start' as const,
      encounter,
      message: `${name} began this fight with ${began}, but the record up to then gives ${expected}.`,
    }));
    const overlaps = overlapsIn(this.appearances).map((overlap) => ({
      kind: 'two-fights' as const,
      ...overlap,
      message: `${name} was in two fights at once.`,
    }));
    return [...wrongStarts, ...overlaps].map((flag) => ({ ...flag, character: this.id }));
  }

  /** The first sheet also covers fights from before the character was registered. */
  private sheetLimits(): SheetLimits[] {
    return this.character.sheets
      .filter(({ status }) => status === 'approved')
      .map(({ open, decided }, index) => {
        const { maxHp, capacity } = vitalsOf(this.ruleset, open, this.options);
        return { since: index > 0 && decided ? Date.parse(decided.time) : -Infinity, maxHp, capacity };
      });
  }
}
