import { fighterOf } from '../english/grammar';
import { isWithin, lengthOf } from '../english/phrasebook';
import type { Token } from '../english/tokens';
import type { Context } from '../script/context';
import type { Lexicon } from '../script/lexicon';
import { isOfAction, type ActionCue, type Sentence } from '../script/sentences';
import { ROLL } from './costs';

/** "Reels from the Dragon Palm" tells of someone else's. */
const POINTING_BACK = new Set(['the', 'that', 'his', 'her', 'their', 'your']);

/**
 * What it costs to hold that a roll is each type of action, where the actor's own words name another of a game file's.
 * `contextFor` gives the words that may still be about a type.
 */
export function againstItsName(lexicon: Lexicon, actor: string, contextFor: (type: string) => Context) {
  const said = lexicon.rolledTypes
    .filter((type) => lexicon.wordsOf(type).dice)
    .flatMap((type) =>
      contextFor(type)
        .filter(({ weight, isCall, sentence }) => weight === 1 && !isCall && sentence.register !== 'speech')
        .flatMap(({ sentence }) => cuesOf(type, sentence).map((cue) => ({ type, cue, sentence }))),
    );
  const named = said.filter(
    ({ type, cue, sentence: { tokens } }) =>
      !lexicon.wordsOf(type).usual && (fighterOf(cue.subject) ?? actor) === actor && !pointsBack(tokens[cue.from - 1]),
  );
  const cost = Math.max(
    0,
    ...named.map(({ cue, sentence }) => (isOutright(cue, sentence) ? ROLL.againstItsName : ROLL.againstItsVerb)),
  );
  return (type: string): number => (said.some((each) => each.type === type) ? 0 : cost);
}

/** The "strike" of "power strike" names no action of its own. */
function cuesOf(type: string, { cues }: Sentence): ActionCue[] {
  const plain = cues.filter(isOfAction).filter(({ entry, isTentative }) => entry.level === 'says' && !isTentative);
  return plain.filter(
    (cue) => cue.entry.type === type && !plain.some((other) => isWithin(cue, other) && lengthOf(cue) < lengthOf(other)),
  );
}

const pointsBack = (before: Token | undefined) =>
  before?.isPossessive === true || POINTING_BACK.has(before?.word ?? '');

/** A single word in lower case may be mere story: "sweeps her blade round". */
const isOutright = (cue: ActionCue, { tokens }: Sentence) =>
  lengthOf(cue) > 1 || (cue.from > 0 && tokens[cue.from]?.isCapital === true);
