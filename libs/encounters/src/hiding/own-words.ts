import {
  type Action,
  atOnce,
  type FightHistory,
  inQuotes,
  isData,
  ownWordsIn,
  PROSE_FIELDS,
  type Ruleset,
  type Stepwise,
} from '#engine';
import type { Path } from '#evidence';
import { type EncounterDraft, type EncounterEvent, isFactEvent } from '../events/catalogue';

// Unlike a post, the words in an action's other fields are read by the rules, and so they spread: into a headline, a
// finding, a note for a later action. Whatever holds them is stored as a detached part, so that it can be left out.

/** No rule puts an action's words into these. */
const NEVER_HOLD = new Set<string>(['combatant', 'sheet', 'secrets']);
const isProse = (name: unknown) => PROSE_FIELDS.some((prose) => prose === name);

/** Some people's own words, as they are typed and as a rule quotes them. */
export class WordSet {
  private readonly typed = new Set<string>();
  private readonly quoted = new Set<string>();

  constructor(private readonly inherited?: WordSet) {}

  get isEmpty(): boolean {
    return this.typed.size === 0 && (this.inherited?.isEmpty ?? true);
  }

  add(words: string): void {
    this.typed.add(words);
    this.quoted.add(inQuotes(words).slice(1, -1));
  }

  /** The parts of an event or a view that hold any of them. */
  placesIn(data: unknown, path: Path = []): Path[] {
    if (typeof data === 'string') return this.isQuotedIn(data) ? [path] : [];
    if (Array.isArray(data)) return data.flatMap((item, index) => this.placesIn(item, [...path, index]));
    if (!isData(data)) return [];
    const isAction = path.at(-1) === 'declaration' || path.at(-1) === 'action';
    return Object.entries(data).flatMap(([name, value]) => {
      if (NEVER_HOLD.has(name) || (isAction && isProse(name))) return [];
      const isReadByRules = isAction || name === 'details' || name === 'cause' || (name === 'value' && 'note' in data);
      return isReadByRules && this.isTypedIn(value) ? [[...path, name]] : this.placesIn(value, [...path, name]);
    });
  }

  private isQuotedIn(text: string): boolean {
    const has = (between: string) => this.quoted.has(between);
    return text.split('"').slice(1, -1).some(has) || (this.inherited?.isQuotedIn(text) ?? false);
  }

  private isTypedIn(data: unknown): boolean {
    if (typeof data === 'string') return this.typed.has(data) || (this.inherited?.isTypedIn(data) ?? false);
    return typeof data === 'object' && data !== null && Object.values(data).some((each) => this.isTypedIn(each));
  }
}

/** An action as it was sent, then as each ruling amended it. */
export function declarationsOf({ steps, rulings }: FightHistory, number: number): Action[] {
  const amended = rulings
    .flatMap(({ changes }) => changes)
    .flatMap((change) => (change.type === 'amend' && change.action === number ? change.declaration : []));
  const sent = steps[number - 1]?.action;
  return sent ? [sent, ...amended] : [];
}

const known = new WeakMap<FightHistory, { steps: number; rulings: number; readonly words: WordSet }>();

/** Those of a fight so far, and of the declarations that are about to be added to it. */
export function wordsOf(ruleset: Ruleset, history: FightHistory, next: readonly Action[] = []): WordSet {
  return atOnce(gatheringWords(ruleset, history, next));
}

export function* gatheringWords(
  ruleset: Ruleset,
  history: FightHistory,
  next: readonly Action[] = [],
): Stepwise<WordSet> {
  const note = (words: WordSet, action: Action) => {
    for (const own of ownWordsIn(ruleset, history.fight, action)) words.add(own.words);
  };
  const seen = known.get(history) ?? { steps: 0, rulings: 0, words: new WordSet() };
  for (const { action } of history.steps.slice(seen.steps)) {
    note(seen.words, action);
    yield;
  }
  for (const change of history.rulings.slice(seen.rulings).flatMap(({ changes }) => changes))
    if (change.type === 'amend') note(seen.words, change.declaration);
  known.set(history, { words: seen.words, steps: history.steps.length, rulings: history.rulings.length });

  const words = new WordSet(seen.words);
  for (const action of next) note(words, action);
  return words;
}

/** Whether a part of an event is there for an action's own words, and is no post, reason or secret. */
export function isWordsPart(event: EncounterEvent, path: Path): boolean {
  if (path.at(-1) === 'secrets') return false;
  if (event.type === 'ActionDeclared') return !isProse(path[1]);
  if (event.type === 'RulingMade') return path[0] !== 'reason';
  return event.type === 'ActionJudged' || event.type === 'ActionRejudged' || isFactEvent(event);
}

/** A part of which only some words are hidden. The rest, such as a modifier's amount, is needed to judge the fight. */
export const takesStandIn = (event: EncounterEvent, path: Path): boolean =>
  event.type === 'LogQuoted' || isWordsPart(event, path);

export function withWordsDetached(drafts: EncounterDraft[], words: WordSet): EncounterDraft[] {
  if (words.isEmpty) return drafts;
  return drafts.map((draft) => {
    if (draft.type === 'Sealed') return draft;
    const places = words.placesIn(draft.data).filter((path) => isWordsPart(draft, path));
    return places.length > 0 ? { ...draft, detach: [...(draft.detach ?? []), ...places] } : draft;
  });
}
