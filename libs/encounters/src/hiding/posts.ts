import { type Action, type FightHistory, type OwnWords, ownWordsIn, proseOf, type Ruleset } from '#engine';
import type { Encounter } from '../encounter';
import { declarationsOf } from './own-words';

/** Prose, or lines of a chat log that it was read from. */
export function hasPost(action: Action): boolean {
  return Object.keys(proseOf(action)).length > 0 || action.source !== undefined;
}

/** Each path begins with a place in `declarationsOf`. */
export function ownWordsOf(history: FightHistory, number: number, ruleset: Ruleset | undefined): OwnWords[] {
  if (!ruleset) return [];
  return declarationsOf(history, number).flatMap((declaration, index) =>
    ownWordsIn(ruleset, history.fight, declaration).map(({ path, words }) => ({ path: [index, ...path], words })),
  );
}

export function hasTextOnShow(encounter: Encounter, number: number, ruleset: Ruleset | undefined): boolean {
  const { history, hiddenPosts, hiddenWords } = encounter;
  const action = history.steps[number - 1]?.action;
  if (action && hasPost(action) && !hiddenPosts.has(number)) return true;
  return ownWordsOf(history, number, ruleset).some(({ words }) => !hiddenWords.has(words));
}
