import { findCombatant, sameName, type Combatant, type Data, type FieldWords, type Fight } from '#engine';
import { evidenceOf, type Context } from '../script/context';
import { namesOn, type Lexicon } from '../script/lexicon';
import type { Cue } from '../script/sentences';
import { EVIDENCE, FIELD } from './costs';
import type { Declaration } from './rehearsal';

export interface Costed<T> {
  readonly fields: T;
  readonly cost: number;
}

interface Filling {
  readonly lexicon: Lexicon;
  readonly fight: Fight;
  readonly context: Context;
  /** The actor's last action of this type. Tables state their weapon once and keep to it. */
  readonly before: Declaration | undefined;
}

const MOST_WAYS = 12;
const SMALL_WORD =
  /^(?:it|that|this|the|a|an|out|to|for|on|in|of|and|is|was|so|i|me|my|we|you|he|she|his|her|him|up|off|right|wrong|again|time|correct|lands|misses|fails|dice|negative|back)$/i;

/** The likeliest ways to fill in an action's own fields, the cheapest first. None, if the log lacks one that it needs. */
export function waysToFill(declared: Declaration, filling: Filling): Costed<Declaration>[] {
  const { lexicon, fight } = filling;
  const actor = findCombatant(fight, declared.actor);
  const target = findCombatant(fight, typeof declared.target === 'string' ? declared.target : undefined);
  const fields = Object.entries(lexicon.wordsOf(declared.type).fields ?? {}).map(([name, words]) => {
    const owner = words.ofTarget ? target : actor;
    return { name, words, owner, shown: shownValues(declared, name, words, owner, filling) };
  });

  // The game's own first offer is the usual way, among those that agree with what was plainly said.
  const agrees = (offer: Data) =>
    (offer.target ?? declared.target) === declared.target &&
    fields.every(
      ({ name, words, shown: [best] }) =>
        !best || best.evidence < EVIDENCE.prose || words.tacit || (offer[name] ?? best.value) === best.value,
    );
  const usual = (actor && lexicon.rules[declared.type]?.offers?.(fight, actor).find(agrees)) ?? {};

  let ways: Costed<Declaration>[] = [{ fields: declared, cost: 0 }];
  for (const { name, words, owner, shown } of fields) {
    const isRequired = lexicon.shapeOf(declared.type).get(name)?.isRequired ?? false;
    const unsaid = words.stated || words.onSheet ? (words.tacit ? usual[name] : undefined) : usual[name];
    const options = costedValues(words, shown, unsaid ?? words.otherwise, filling.before?.[name], owner, isRequired);
    ways = ways
      .flatMap((way) =>
        options.map(({ fields: value, cost }) => ({
          fields: value === undefined ? way.fields : { ...way.fields, [name]: value },
          cost: way.cost + cost,
        })),
      )
      .sort((a, b) => a.cost - b.cost)
      .slice(0, MOST_WAYS);
  }
  return ways;
}

/** Whether an action goes by a value that nobody said. */
export const isUnnamed = (lexicon: Lexicon, declaration: Declaration): boolean =>
  Object.entries(lexicon.wordsOf(declaration.type).fields ?? {}).some(
    ([name, { otherwise }]) => otherwise !== undefined && declaration[name] === otherwise,
  );

interface Shown {
  readonly value: unknown;
  readonly evidence: number;
}

/** The values that the words show for a field, the best shown first. */
function shownValues(
  { type, actor }: Declaration,
  field: string,
  words: FieldWords,
  owner: Combatant | undefined,
  { context, lexicon }: Filling,
): Shown[] {
  const isWord = (cue: Cue) => typeof cue.stated === 'string';
  const isTargets = ({ subject }: Cue) =>
    subject === 'second' || (typeof subject === 'object' && subject.fighter !== actor);
  const valueOf = (cue: Cue) => {
    const { entry: sign, stated } = cue;
    const isOfField =
      sign.kind === 'field' && sign.type === type && sign.field === field && (sign.owner ?? owner?.id) === owner?.id;
    const isOthers = isWord(cue) && (SMALL_WORD.test(String(stated)) || isTargets(cue) !== (words.ofTarget ?? false));
    if (words.ofTarget && words.stated && stated === undefined) return undefined;
    return isOfField && !isOthers ? (sign.value ?? stated) : undefined;
  };
  const values = context.flatMap(({ sentence }) => sentence.cues.flatMap((cue) => valueOf(cue) ?? []));
  const shown = values
    .filter((value, index) => !values.slice(0, index).some((other) => isSame(other, value)))
    .map((value) => {
      const evidence = evidenceOf(context, (_, cue) => isSame(valueOf(cue), value));
      // Any word may follow "calls"; one with a capital is likelier to be a name.
      return {
        value,
        evidence: words.stated && typeof value === 'string' && !/^\p{Lu}/u.test(value) ? evidence / 2 : evidence,
      };
    })
    .filter(({ evidence }) => evidence > 0)
    .sort((a, b) => b.evidence - a.evidence);
  if (!lexicon.shapeOf(type).get(field)?.isList) return shown;
  return shown.map(({ evidence }, index) => ({
    value: shown.slice(0, index + 1).map(({ value }) => value),
    evidence: evidence + index / 2,
  }));
}

function costedValues(
  words: FieldWords,
  shown: readonly Shown[],
  usual: unknown,
  before: unknown,
  owner: Combatant | undefined,
  isRequired: boolean,
) {
  const every = words.tacit
    ? [...(words.onSheet ? namesOn(owner?.sheet ?? {}, words) : Object.keys(words.choices ?? {})), undefined]
    : [];
  const values = [usual, ...shown.map(({ value }) => value), ...every]
    .filter((value, index, all) => !all.slice(0, index).some((other) => isSame(other, value)))
    .filter((value) => value !== undefined || !isRequired);
  const habit = words.tacit ? before : undefined;
  const isPlainlySaid =
    (!words.onSheet || words.choices !== undefined || words.telling === true) &&
    shown.some(({ evidence }) => evidence >= EVIDENCE.talk);
  const isAsEver = habit !== undefined && shown.length === 1 && isSame(shown[0]?.value, habit);
  const costed = values.map((value): Costed<unknown> => {
    const evidence = shown.find((each) => isSame(each.value, value))?.evidence ?? 0;
    const against =
      isPlainlySaid && evidence < EVIDENCE.prose
        ? FIELD.againstPlainWords
        : isAsEver && evidence === 0
          ? FIELD.againstWordsAndHabit
          : 0;
    return { fields: value, cost: priorOf(words, value, usual, habit) - evidence + against };
  });
  const least = Math.min(...costed.map(({ cost }) => cost));
  return costed.map(({ fields, cost }) => ({ fields, cost: cost - least }));
}

function priorOf(words: FieldWords, value: unknown, usual: unknown, habit: unknown): number {
  if (isSame(value, habit ?? usual)) return value !== undefined && value === words.otherwise ? FIELD.unusual : 0;
  if (isSame(value, usual)) return FIELD.changed;
  if (words.tacit || typeof value === 'number') return FIELD.tacit;
  return (words.flag ?? words.stated) ? FIELD.flagged : FIELD.unusual;
}

function isSame(a: unknown, b: unknown): boolean {
  return a === b || (typeof a === 'string' && typeof b === 'string' && sameName(a, b));
}
