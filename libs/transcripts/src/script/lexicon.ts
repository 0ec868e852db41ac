import {
  actionRulesOf,
  entryOf,
  isData,
  jsonSchemaOf,
  z,
  type ActionRule,
  type ActionWords,
  type ClaimWords,
  type Data,
  type DiceWords,
  type Entrant,
  type FieldWords,
  type Phrase,
  type Ruleset,
  type Value,
  type Vocabulary,
  type Phrasing,
} from '#engine';
import { Phrasebook } from '../english/phrasebook';
import { COMMON_WORDS, FALLEN, REMARKS, TOTALS, type Remark } from '../english/table-talk';
import { tokensOf } from '../english/tokens';
import { plainName } from '../scene/names';

export type Level = 'says' | 'hints' | 'spoken' | 'rolledAs';

/** What a phrase is a sign of. A field's `owner` has the value on their sheet; with no `value`, the phrase states one. */
export type Sign =
  | { kind: 'action'; type: string; level: Level; owner?: string }
  | { kind: 'field'; type: string; field: string; level: Level; value?: Value; owner?: string }
  | { kind: 'spread'; type: string }
  | { kind: 'remark'; remark: Remark }
  | { kind: 'idiom' };

export type TotalKind = keyof typeof TOTALS;

export type ClaimSign =
  | { kind: 'claim'; words: ClaimWords; level: Level }
  | { kind: 'total'; total: TotalKind; level: Level; is?: number }
  | { kind: 'idiom' };

export interface FieldShape {
  readonly isList: boolean;
  readonly isRequired: boolean;
}

const SHORTEST_TELLING_WORD = 4;
const DIE_ON_A_SHEET = /"\d* ?d ?(\d+|%)/gi;

/** The words of one fight: those of every table, of its game, and of its fighters' sheets. */
export class Lexicon {
  readonly signs = new Phrasebook<Sign>();
  readonly claimSigns = new Phrasebook<ClaimSign>();
  readonly rules: Readonly<Record<string, ActionRule>>;
  readonly game: Vocabulary;
  readonly claims: readonly ClaimWords[];
  /** The ids of the rules whose excuse its tables leave unsaid. */
  readonly unseen: readonly string[];
  /** The dice that the game has. */
  readonly sides: readonly number[];
  private readonly sheetSides: readonly number[];
  private readonly shapes = new Map<string, ReadonlyMap<string, FieldShape>>();

  constructor(
    ruleset: Ruleset,
    private readonly fighters: readonly Entrant[],
  ) {
    this.rules = actionRulesOf(ruleset);
    this.game = ruleset.words ?? wordsByName(ruleset);
    this.claims = claimsOf(this.game, this.rules);
    this.unseen = (this.game.unseen ?? []).map((rule) => `${ruleset.id}.${rule}`);
    this.sheetSides = fighters.flatMap(({ sheet }) =>
      [...JSON.stringify(sheet).matchAll(DIE_ON_A_SHEET)].map(([, sides]) => (sides === '%' ? 100 : Number(sides))),
    );
    this.sides = Object.keys(this.rules).flatMap((type) => this.sidesIn(type));

    for (const type of Object.keys(this.rules)) this.addAction(type, this.wordsOf(type));
    for (const remark of Object.keys(REMARKS) as Remark[]) this.signs.add(REMARKS[remark], { kind: 'remark', remark });
    for (const words of this.claims)
      addPhrasing(this.claimSigns, words, (level): ClaimSign => ({ kind: 'claim', words, level }));
    for (const total of this.totals)
      addPhrasing(this.claimSigns, TOTALS[total], (level): ClaimSign => ({ kind: 'total', total, level }));
    this.claimSigns.add(this.game.health, { kind: 'total', total: 'health', level: 'says' });
    this.claimSigns.add(FALLEN, { kind: 'total', total: 'health', level: 'hints', is: 0 });
    const idioms = [...COMMON_WORDS.idioms, ...(this.game.idioms ?? [])];
    for (const book of [this.signs, this.claimSigns]) book.add(idioms, { kind: 'idiom' });
  }

  get rolledTypes(): string[] {
    return Object.keys(this.rules).filter((type) => this.rules[type]?.rolls);
  }

  get totals(): TotalKind[] {
    return this.game.countsDamageUp ? ['harm', 'health'] : ['health'];
  }

  wordsOf(type: string): ActionWords {
    return entryOf(this.game.actions, type) ?? entryOf<ActionWords>(COMMON_WORDS.actions, type) ?? {};
  }

  sidesOf({ sides, onSheet }: DiceWords): readonly number[] {
    return onSheet ? [...sides, ...this.sheetSides] : sides;
  }

  /** The dice that a type of action has. */
  sidesIn(type: string): readonly number[] {
    return (
      this.wordsOf(type).dice?.flatMap((dice) => this.sidesOf(dice)) ?? Object.values(this.rules[type]?.rolls ?? {})
    );
  }

  /** Those with which it may begin. */
  openingSides(type: string): readonly number[] {
    const [first] = this.wordsOf(type).dice ?? [];
    return first ? this.sidesOf(first) : this.sidesIn(type);
  }

  epithetsOf(fighter: string): string[] {
    return namesOn(this.fighters.find(({ id }) => id === fighter)?.sheet ?? {}, { onSheet: this.game.epithets });
  }

  shapeOf(type: string): ReadonlyMap<string, FieldShape> {
    let shape = this.shapes.get(type);
    if (!shape) this.shapes.set(type, (shape = shapeOf(this.rules[type])));
    return shape;
  }

  private addAction(type: string, words: ActionWords): void {
    for (const level of ['says', 'hints', 'spoken', 'rolledAs'] as const)
      this.signs.add(words[level], { kind: 'action', type, level });
    if (words.spreads !== true) this.signs.add(words.spreads, { kind: 'spread', type });

    for (const [field, each] of Object.entries(words.fields ?? {})) {
      const sign =
        (value?: Value, owner?: string) =>
        (level: Level): Sign => ({ kind: 'field', type, field, level, value, owner });
      for (const [value, wording] of Object.entries(each.choices ?? {})) addPhrasing(this.signs, wording, sign(value));
      addPhrasing(this.signs, each.flag ?? {}, sign(true));
      addPhrasing(this.signs, { says: each.stated }, sign());
      for (const { id: owner, sheet } of this.fighters) {
        for (const name of namesOn(sheet, each)) {
          addPhrasing(this.signs, phrasingOf(name), sign(name, owner));
          addPhrasing(this.signs, entryOf(each.alsoCalled, name) ?? {}, sign(name, owner));
          if (each.telling)
            addPhrasing(this.signs, phrasingOf(name), (level): Sign => ({ kind: 'action', type, level, owner }));
        }
      }
    }
  }
}

function addPhrasing<T>(book: Phrasebook<T>, { says, hints }: Phrasing, signOf: (level: Level) => T): void {
  book.add(says, signOf('says'));
  book.add(hints, signOf('hints'));
}

/** The values that a sheet offers for a field. */
export function namesOn(sheet: Data, { onSheet = [], only = {} }: FieldWords): string[] {
  const counts = (thing: Data) =>
    Object.entries(only).every(([name, allowed]) => allowed.some((each) => each === thing[name]));
  const namesOf = (part: unknown): unknown[] => {
    if (!Array.isArray(part)) return isData(part) ? Object.keys(part) : [part];
    return part.map((each: unknown) => (isData(each) ? counts(each) && each.name : each));
  };
  return [...new Set(onSheet.flatMap((part) => namesOf(entryOf(sheet, part))))].filter(
    (name) => typeof name === 'string',
  );
}

/** A "Frag Grenade" is soon only the grenade. */
function phrasingOf(name: string): Phrasing {
  const words = tokensOf(name).flatMap(({ word, number }): Phrase[] =>
    number !== undefined ? ['_'] : /^[\p{L}\d]+$/u.test(word) ? [word] : [],
  );
  if (words.length < 2) return { says: words };
  return {
    says: [words.join(' '), words.join('')],
    hints: words.filter((word) => word.length >= SHORTEST_TELLING_WORD),
  };
}

/** One entry for each thing that can be claimed, with the common wording and the game's own. */
function claimsOf({ claims = [], neverClaimed = [] }: Vocabulary, rules: Lexicon['rules']): ClaimWords[] {
  const values = new Set(Object.values(rules).flatMap((rule) => Object.keys(rule.values ?? {})));
  const common: readonly ClaimWords[] = COMMON_WORDS.claims;
  const merged = new Map<string, ClaimWords>();
  for (const words of [...common, ...claims].filter(
    ({ value }) => values.has(value) && !neverClaimed.includes(value),
  )) {
    const key = `${words.value} ${words.is} ${words.covers?.join() ?? ''}`;
    const { says = [], hints = [], ...before } = merged.get(key) ?? {};
    merged.set(key, {
      ...before,
      ...words,
      says: [...new Set([...says, ...(words.says ?? [])])],
      hints: [...new Set([...hints, ...(words.hints ?? [])])],
    });
  }
  return [...merged.values()];
}

/** For a game that brings no words: each action and each value goes by its name. */
function wordsByName({ actions }: Ruleset): Vocabulary {
  const wordsOf = (type: string, { timing }: ActionRule): ActionWords =>
    entryOf<ActionWords>(COMMON_WORDS.actions, type) ?? {
      says: [plainName(type)],
      ...(timing === 'turn' && { usual: true }),
    };
  const values = new Set(Object.values(actions).flatMap((rule) => Object.keys(rule.values ?? {})));
  return {
    actions: Object.fromEntries(Object.entries(actions).map(([type, rule]) => [type, wordsOf(type, rule)])),
    claims: [...values].map((value) => ({ value, says: [`^ ${plainName(value)} # .`] })),
  };
}

function shapeOf(rule: ActionRule | undefined): ReadonlyMap<string, FieldShape> {
  return new Map(
    Object.entries(rule?.fields ?? {}).map(([name, schema]) => [
      name,
      {
        isList: jsonSchemaOf(schema as z.ZodType).type === 'array',
        isRequired: !z.safeParse(schema, undefined).success,
      },
    ]),
  );
}
