import {
  type CarryOver,
  carryOverOf,
  countOf,
  type Counts,
  type Data,
  fitted,
  NO_CARRY_OVER,
  parseHouseRules,
  type Ruleset,
  type Vitals,
  vitalsOf,
} from '#engine';
import { registry } from '#rulesets';
import { isoTime } from '#standings';
import { GameTables } from '#tables';
import { type Character, sheetAt, wholeSheet } from '../character';
import type { CharacterFlag, CharacterNote, Condition, Down } from '../view.types';
import type { Appearance } from './appearance';
import { Life, type SheetLimits } from './life';
import { Review } from './review';
import { StockNames } from './stock-names';

const MOST_DAYS_OF_REST = 365;

/** A character together with its fights. */
export class Career {
  readonly life: Life;
  private readonly options: Data;
  private readonly stocks: StockNames;
  /** Of this reading or an earlier one: recording a fight needs none, so it is brought up to date only when asked for. */
  private lastReview: Review | undefined;

  constructor(
    readonly id: string,
    readonly character: Character,
    readonly ruleset: Ruleset,
    readonly appearances: readonly Appearance[],
    houseRules: Data,
    readonly tables = new GameTables(),
    /** Of a published game, the versions that its fights pinned. */
    versions: readonly Ruleset[] = [],
    /** Any earlier reading of the same character. It changes no answer, and saves work. */
    earlier?: Career,
  ) {
    this.options = parseHouseRules(this.ruleset, {}, fitted(ruleset, 'houseRules', houseRules));
    const pinned = ({ version }: Appearance) => {
      if (!ruleset.definition) return registry.pinnedBy({ ruleset: character.ruleset, version });
      // A game that gives up lasting harm heals everyone. One that takes it up does not bring back old wounds.
      return ruleset.career?.healsAtOnce ? ruleset : (versions.find((each) => each.version === version) ?? ruleset);
    };
    this.stocks = new StockNames(character.sheets.flatMap(({ open }) => tables.namedOn(this.ruleset, open)));
    const [firstCarryOver, sheets] = [this.lackedBySheetAt(-Infinity), this.sheetLimits()];
    const terms = { ruleset, rulesetOf: pinned, firstCarryOver, sheets, stocks: this.stocks };
    this.life = new Life(terms, appearances, character.healings, earlier?.life);
    this.lastReview = earlier?.lastReview;
  }

  get review(): Review {
    if (this.lastReview?.life !== this.life) this.lastReview = new Review(this.life, this.lastReview);
    return this.lastReview;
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
    if (!sheet) return carryOver;
    const lasting = this.asOn(sheet.open, tablesAt, carryOver);
    return { ...lasting, used: { ...lasting.used, ...this.unfilledAtStart(sheet.open, tablesAt) } };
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

  /** Null unless they have no hit points left. */
  downAt(time: number): Down | null {
    const isUp = (moment: number) => this.conditionAt(moment)?.hp !== 0;
    if (isUp(time)) return null;
    const days = this.barredAt(time) ? [] : this.life.daysOfRestAfter(time, MOST_DAYS_OF_REST);
    const until = isUp(days.at(-1) ?? time) ? days.find(isUp) : undefined;
    return { until: until === undefined ? null : isoTime(until) };
  }

  /** Fights that began as the record then stood, and that it has moved under since. */
  notes(): CharacterNote[] {
    return this.review.wrongStarts
      .filter(({ isHindsight }) => isHindsight)
      .map(({ encounter, startedAt, began, expected }) => ({
        ...this.about(encounter, startedAt),
        message:
          `Nobody is at fault: the service started ${this.character.name} with ${began}, as the record then stood. ` +
          `It now gives ${expected}, since something earlier was recorded, confirmed or changed only afterwards.`,
      }));
  }

  /** All of them, or those that concern one fight. */
  flags(only?: string): CharacterFlag[] {
    const { name } = this.character;
    const wrongStarts = this.review.wrongStarts
      .filter(({ encounter, isHindsight }) => !isHindsight && (only === undefined || encounter === only))
      .map(({ encounter, startedAt, began, expected }) => ({
        kind: 'wrong-start' as const,
        ...this.about(encounter, startedAt),
        message: `${name} began this fight with ${began}, but the record up to then gives ${expected}.`,
      }));
    const overlaps = this.review.overlaps
      .filter(({ encounter, other }) => only === undefined || encounter === only || other === only)
      .map(({ encounter, startedAt, other }) => ({
        kind: 'two-fights' as const,
        ...this.about(encounter, startedAt),
        other,
        message: `${name} was in two fights at once.`,
      }));
    return [...wrongStarts, ...overlaps];
  }

  private about(encounter: string, startedAt: number): Omit<CharacterNote, 'message'> {
    return { character: this.id, encounter, startedAt: isoTime(startedAt) };
  }

  /** A carry-over counts down from full, so it must name each resource that begins every fight below that. */
  private unfilledAtStart(open: Data, tablesAt: number): Counts {
    const { resources, capacity } = this.vitalsOf(open, tablesAt);
    const lacking = Object.entries(capacity).map(([name, full]) => [name, full - countOf(resources, name)] as const);
    return Object.fromEntries(
      lacking.filter(([name, count]) => count > 0 && !this.ruleset.career?.carriesResource?.(name)),
    );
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
