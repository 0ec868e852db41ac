import { closest, distance } from 'fastest-levenshtein';
import { inQuotes, type Ruleset } from '#engine';
import { COMMANDS } from '../commands';
import { moveHintedBy, moveTypesOf } from '../moves/verbs';
import type { Call } from './call';
import { misread } from './line';

const MOST_SLIPS = 2;
const LONGEST_VERB = 40;

/** The nearest command is offered and never run: it may roll dice. */
export function unknownVerb(call: Call, verb: string, ruleset?: Ruleset) {
  const known = [...(ruleset ? moveTypesOf(ruleset) : []), ...Object.keys(COMMANDS)];
  const typed = verb.slice(0, LONGEST_VERB);
  const nearest = closest(typed, known);
  const meant =
    (ruleset && moveHintedBy(ruleset, typed)) ??
    known.find((name) => typed.length > 1 && name.startsWith(typed)) ??
    (distance(typed, nearest) <= MOST_SLIPS ? nearest : undefined);
  const hint = meant === undefined ? `Try ${call.spell('help')}` : `Did you mean ${call.spell(meant)}?`;
  return misread(`There is no command ${inQuotes(verb)} here. ${hint}`);
}
