import { entryOf, NO_TOLL, parseHouseRules, tollOf, vitalsOf, type Data, type Ruleset, type Toll } from '#engine';
import { registry } from '#rulesets';
import { Life, overlapsIn, sheetAt, wholeSheet, type Appearance, type Character } from '#standings';
import type { CommunitySettings } from '../community/community.types';
import { rulesetOf } from './character-stream';
import type { CharacterFlag, Condition } from './characters.types';

/** A character together with its fights. */
export class Career {
  readonly ruleset: Ruleset;
  readonly life: Life;
  private readonly options: Data;

  constructor(
    readonly id: string,
    readonly character: Character,
    readonly appearances: readonly Appearance[],
    { houseRules }: CommunitySettings,
  ) {
    this.ruleset = rulesetOf(character);
    this.options = parseHouseRules(this.ruleset, {}, entryOf(houseRules, character.ruleset));
    const pinned = ({ version }: Appearance) => registry.pinnedBy({ ruleset: character.ruleset, version });
    this.life = new Life(pinned, this.tollOfSheetAt(-Infinity), appearances, character.healings);
  }

  /** What the sheet itself says that they lack. */
  tollOfSheetAt(time: number): Toll {
    const sheet = sheetAt(this.character, time);
    return sheet ? tollOf(this.ruleset, vitalsOf(this.ruleset, sheet.open, this.options)) : NO_TOLL;
  }

  wholeSheetAt(time: number): Data | undefined {
    const sheet = sheetAt(this.character, time);
    return sheet && wholeSheet(sheet);
  }

  /** Null while the character has no approved sheet. */
  conditionAt(time: number, toll: Toll = this.life.tollAt(time)): Condition | null {
    const sheet = sheetAt(this.character, time);
    if (!sheet) return null;
    const { hp, maxHp, resources, capacity, wounds } = vitalsOf(this.ruleset, sheet.open, this.options, toll);
    const lasting = (counts: Condition['resources']) =>
      Object.fromEntries(Object.entries(counts).filter(([name]) => this.ruleset.career?.carriesResource?.(name)));
    return { hp, maxHp, resources: lasting(resources), capacity: lasting(capacity), wounds, statuses: toll.statuses };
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
}
