import { isOfAnExchange } from '../english/exchanges';
import { fighterOf, firstPersonIn, type Person } from '../english/grammar';
import { DECLARING } from '../search/costs';
import type { Around, DeclarationBeat } from './beats';
import { contextOf } from './context';
import type { Lexicon } from './lexicon';
import { isSameVoice, messageOf, type Line, type Said, type Throw } from './script';
import { isOfAction, plainActionsIn, type ActionCue, type Sentence } from './sentences';

const [JUST_BEFORE, AFTER_ITS_FIGURES] = [-0.2, 0.4];

/** The actions with no roll that a sentence may declare, each by its plainest words. */
export function declarationBeats(
  script: readonly Line[],
  line: Said,
  lexicon: Lexicon,
  around: Around,
): DeclarationBeat[] {
  const best = new Map<string, { cue: ActionCue; weight: number }>();
  for (const cue of line.cues.filter(isOfAction).filter((each) => mayDeclare(line, each, lexicon))) {
    const weight = Math.min(weightOf(line, cue), line.voice === 'stranger' ? DECLARING.talkHint : Infinity);
    if (weight > (best.get(cue.entry.type)?.weight ?? 0)) best.set(cue.entry.type, { cue, weight });
  }
  if (best.size === 0) return [];
  const parts = partsOfOthers(script, line, lexicon, around);
  return [...best]
    .filter(([type]) => !parts.includes(type))
    .sort(([, a], [, b]) => a.cue.from - b.cue.from)
    .map(([type, { cue, weight }]) => ({
      kind: 'declaration',
      key: `${line.key}:${type}`,
      order: orderOf(script, line, cue, lexicon, around),
      line,
      type,
      weight,
      subject: doerOf(line, cue, lexicon),
    }));
}

function mayDeclare(line: Said, { entry: { type, level, owner }, isTentative }: ActionCue, lexicon: Lexicon): boolean {
  if (isTentative || (owner && line.fighter && owner !== line.fighter)) return false;
  if (type === 'end' && isOfAnExchange(line.tokens)) return false;
  if (!lexicon.rules[type]?.rolls) return true;
  return (
    lexicon.wordsOf(type).mayGoUnrolled === true && (level === 'says' || owner !== undefined) && !line.isRollsOwnRow
  );
}

/** "Moves 4 m into cover" is one action. */
function partsOfOthers(script: readonly Line[], line: Said, lexicon: Lexicon, { next: [soon] }: Around): string[] {
  const told = messageOf(script, line)
    .flatMap(plainActionsIn)
    .map(({ type }) => type);
  const rolls = line.entry.rolls.length > 0 || soon?.voice === 'gm' || (soon !== undefined && isSameVoice(soon, line));
  const usual = Object.keys(lexicon.rules).filter((type) => rolls && lexicon.wordsOf(type).usual);
  return [...told, ...usual].flatMap((type) => lexicon.wordsOf(type).includes ?? []);
}

function doerOf(line: Said, { entry: sign, from, to, subject }: ActionCue, { rules }: Lexicon): Person | undefined {
  if (sign.owner && line.fighter === undefined) return { fighter: sign.owner };
  if (sign.level === 'spoken') return undefined;
  const named = firstPersonIn(line.tokens.slice(from, to).filter(({ fighter }) => fighter));
  return rules[sign.type]?.impersonal ? (named ?? subject) : subject;
}

function weightOf(
  { register, tokens, cues, fighter, voice }: Said,
  { entry: sign, phrase, from, to, subject }: ActionCue,
): number {
  if (sign.level === 'rolledAs') return 0;
  if (sign.level === 'spoken') return DECLARING.spoken;
  // A GM's word that is a clause by itself is a ruling: "Torn shoulder, moderate."
  const isRuling = voice === 'gm' && phrase.startsWith('^') && phrase.endsWith('.');
  if (sign.level === 'hints') return register === 'aside' || isRuling ? DECLARING.talkHint : DECLARING.proseHint;
  // "Yield!" is a demand.
  const [first] = tokens;
  const isDemand =
    register === 'plain' && !sign.owner && from === 0 && to === 1 && !/(?:s|ing|ed)$/.test(first?.word ?? '');
  if (register === 'speech') return fighter !== undefined && fighterOf(subject) === fighter ? DECLARING.prose : 0;
  if (isDemand) return 0;
  // A story gives no distance in metres for colour.
  const isMeasured = tokens.slice(from, to).some(({ number, isSpelled }) => number !== undefined && !isSpelled);
  // Nor does it both name a thing on the sheet and tell of its use.
  const isUsed =
    sign.owner !== undefined &&
    cues.some(({ entry }) => entry.kind === 'action' && entry.type === sign.type && !entry.owner);
  return register === 'aside' || isMeasured || isUsed
    ? DECLARING.talk
    : register === 'plain'
      ? DECLARING.plain
      : DECLARING.prose;
}

/** In "fires, then takes cover", the cover comes after the roll, wherever that stands in the log. */
function orderOf(
  script: readonly Line[],
  line: Said,
  cue: ActionCue,
  lexicon: Lexicon,
  { last, next }: Around,
): number {
  const postOf = (roll: Throw | undefined): Sentence[] =>
    roll?.fighter !== undefined && roll.fighter === line.fighter
      ? contextOf(script, roll, roll.fighter).flatMap(({ sentence, weight, side }) =>
          weight === 1 && side !== 'label' ? sentence : [],
        )
      : [];
  const roll = [next[0], last].find((each) => postOf(each).includes(line));
  if (!roll || (lexicon.wordsOf(cue.entry.type).dice && isAnotherTurn(script, line, roll))) return line.at;

  const post = postOf(roll);
  const cues = post.flatMap(({ cues: all, register }, sentence) =>
    all.filter(isOfAction).map((each) => ({ ...each.entry, sentence, from: each.from, register })),
  );
  const first = cues.find(({ type }) => type === cue.entry.type);
  if (!first) return line.at;
  const offsets = cues
    .filter(({ type, level }) => level !== 'rolledAs' && lexicon.rules[type]?.rolls && lexicon.wordsOf(type).usual)
    .filter(({ register }) => register === first.register || first.register !== 'prose')
    .map((blow) => blow.sentence - first.sentence || blow.from - first.from);
  if (offsets.length === 0 || offsets.includes(0)) return line.at;
  const comesAfter = offsets.every((offset) => offset < 0);
  if (roll.at > line.at) return comesAfter ? roll.at + AFTER_ITS_FIGURES : line.at;
  return comesAfter || first.register !== 'prose' ? line.at : roll.at + JUST_BEFORE;
}

/** Somebody else has declared an action between the words and the roll. */
function isAnotherTurn(script: readonly Line[], line: Said, roll: Throw): boolean {
  return script
    .slice(Math.min(line.at, roll.at), Math.max(line.at, roll.at))
    .some((each) => each.kind === 'said' && each.fighter !== line.fighter && plainActionsIn(each).length > 0);
}
