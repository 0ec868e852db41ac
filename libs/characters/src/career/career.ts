import {
  type CarryOver,
  carryOverOf,
  type Data,
  fitted,
  NO_CARRY_OVER,
  parseHouseRules,
  type Ruleset,
  type Vitals,
  vitalsOf,
} from '#engine';
import { registry } from '#rulesets';
import { GameTables } from '#tables';
import { type Character, sheetAt, wholeSheet } from '../character';
import type { CharacterFlag, Condition } from '../view.types';
import { type Appearance, overlapsIn } from './appearance';
import { Life, type SheetLimits } from './life';
import { StockNames } from './stock-names';

/** A character together with its fights. */
export class Career {
  readonly life: Life;
  private readonly options: Data;
  private readonly stocks: StockNames;

  constructor(
    readonly id: string,
    readonly character: Character,
    readonly ruleset: Ruleset,
    readonly appearances: readonly Appearance[],
    houseRules: Data,
    readonly tables = new GameTables(),
  ) {
    this.options = parseHouseRules(this.ruleset, {}, fitted(ruleset, 'houseRules', houseRules));
    // A game file has no rules of recovery, so its versions do not differ in what a career asks of them.
    const pinned = ({ version }: Appearance) =>
      ruleset.definition ? ruleset : registry.pinnedBy({ ruleset: character.ruleset, version });
    this.stocks = new StockNames(character.sheets.flatMap(({ open }) => tables.namedOn(this.ruleset, open)));
    this.life = new Life(
      pinned,
      this.lackedBySheetAt(-Infinity),
      appearances.map((fight) => this.stocks.inAppearance(fight)),
      character.healings.map((healing) => this.stocks.inHealing(healing)),
      this.sheetLimits(),
    );
  }

  /** What the sheet itself says that they lack. */
  lackedBySheetAt(time: number): CarryOver {
    const sheet = sheetAt(this.character, time);
    return sheet ? carryOverOf(this.ruleset, this.stocks.inVitals(this.vitalsOf(sheet.open, time))) : NO_CARRY_OVER;
  }

  /** With the entries that it names spelled out, as they stood at `tablesAt`. */
  wholeSheetAt(time: number, tablesAt = time): Data | undefined {
    const sheet = sheetAt(this.character, time);
    return sheet && this.tables.spellOut(this.ruleset, wholeSheet(sheet), tablesAt);
  }

  /** What earlier fights have cost them, in the words of that same sheet. */
  carryOverAt(time: number, tablesAt = time): CarryOver {
    const [sheet, carryOver] = [sheetAt(this.character, time), this.life.carryOverAt(time)];
    return sheet ? this.asOn(sheet.open, tablesAt, carryOver) : carryOver;
  }

  /** Null while the character has no approved sheet. */
  conditionAt(time: number, carryOver: CarryOver = this.life.carryOverAt(time)): Condition | null {
    const sheet = sheetAt(this.character, time);
    if (!sheet) return null;
    const { hp, maxHp, resources, capacity, wounds } = this.vitalsOf(
      sheet.open,
      time,
      this.asOn(sheet.open, time, carryOver),
    );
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

  private vitalsOf(open: Data, tablesAt: number, carryOver?: CarryOver): Vitals {
    const sheet = fitted(this.ruleset, 'sheet', this.tables.spellOut(this.ruleset, open, tablesAt));
    return vitalsOf(this.ruleset, sheet, this.options, carryOver);
  }

  private asOn(open: Data, tablesAt: number, carryOver: CarryOver): CarryOver {
    return { ...carryOver, used: this.stocks.asIn(this.vitalsOf(open, tablesAt).capacity, carryOver.used) };
  }

  /** The first sheet also covers fights from before the character was registered. A sheet changes with its entries too. */
  private sheetLimits(): SheetLimits[] {
    const approved = this.character.sheets
      .filter(({ status }) => status === 'approved')
      .map(({ open, decided }, index) => ({ open, from: index > 0 && decided ? Date.parse(decided.time) : -Infinity }));
    return approved.flatMap(({ open, from }, index) => {
      const until = approved[index + 1]?.from ?? Infinity;
      const changes = this.tables
        .namedOn(this.ruleset, open)
        .flatMap(({ versions }) => versions.slice(1).map(({ since }) => since));
      const moments = new Set(changes.filter((time) => time > from && time < until).sort((a, b) => a - b));
      return [from, ...moments].map((since) => {
        const { maxHp, capacity } = this.stocks.inVitals(this.vitalsOf(open, since));
        return { since, maxHp, capacity };
      });
    });
  }
}
