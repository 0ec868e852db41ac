import { isActive, targetsOf, type Combatant, type Data, type Fight } from '#engine';
import { leadingUpTo } from '../english/grammar';
import { isTableTalk } from '../english/registers';
import { stems } from '../english/tokens';
import type { Context, Heard } from '../script/context';
import type { Lexicon } from '../script/lexicon';
import { remarks } from '../script/sentences';
import { TARGET } from './costs';
import type { Costed } from './fields';
import type { Played } from './rehearsal';

const TOWARDS = stems('at on onto upon into toward towards vs for to target');
const PAST = stems('ignore past from over around behind beside leave off by with like than near between forget');
const MENTION = { name: 1.5, towards: 1.5, struck: 1.5, inTalk: 0.5, last: 0.5, past: -3, inSpeech: 0.3 };
const MOST_MENTION = 4;
const ROLLS_TOLD_AT_ONCE = 2;

export interface Aiming {
  readonly lexicon: Lexicon;
  readonly fight: Fight;
  readonly context: Context;
  readonly recent: readonly Played[];
  /** Whoever speaks up first after the roll, as the one who is hit tends to. */
  readonly reacting?: string | undefined;
}

/** Whom an action may be aimed at, as the fields that say so. */
export function waysToAim(type: string, actor: Combatant | undefined, aiming: Aiming): Costed<Data>[] {
  const { lexicon, fight, context } = aiming;
  const shape = lexicon.shapeOf(type);
  const rule = lexicon.rules[type];
  const [hasOne, hasMany] = [shape.has('target'), shape.has('targets')];
  if (!hasOne && !hasMany) return [{ fields: {}, cost: 0 }];
  if (!actor) return victims(aiming);
  const aimedAt = (ids: string[]) =>
    hasOne ? { target: ids[0], ...(ids.length > 1 && { targets: ids.slice(1) }) } : { targets: ids };

  const others = fight.combatants.filter(
    ({ id, side }) => id !== actor.id && (side === actor.side) === (rule?.friendly === true),
  );
  const scores = others.map((other) => ({ other, score: mentionsOf(other.id, context) }));
  if (rule?.friendly && !shape.get('target')?.isRequired) {
    const named = scores.filter(({ score }) => score > MENTION.name + MENTION.last);
    return [
      { fields: {}, cost: named.length > 0 ? TARGET.sameAsBefore : 0 },
      ...named.map(({ other }) => ({ fields: aimedAt([other.id]), cost: 0 })),
    ];
  }

  const standing = scores.filter(({ other, score }) => isActive(other) || score > MENTION.name);
  const costed = standing.map(({ other, score }) => ({
    fields: aimedAt([other.id]),
    cost:
      (isActive(other) ? 0 : TARGET.fallen) -
      (other.id === aiming.reacting ? TARGET.reacting : 0) +
      (score > 0 ? -score : TARGET.unnamed - familiarity(actor, other, aiming) - score),
  }));
  const least = Math.min(...costed.map(({ cost }) => cost));
  const singly = costed.map(({ fields, cost }) => ({ fields, cost: cost - least }));

  const { spreads } = lexicon.wordsOf(type);
  const isSpread =
    spreads === true ||
    context.some(({ sentence }) => sentence.cues.some(({ entry }) => entry.kind === 'spread' && entry.type === type));
  const isAtAll = context.some(
    ({ sentence, weight }) =>
      weight === 1 &&
      (remarks(sentence, 'everyone') ||
        (others.length === 2 && sentence.tokens.some(({ word }) => word === 'between'))),
  );
  const caught = scores
    .filter(
      ({ other, score }) =>
        isActive(other) &&
        (isAtAll ||
          score >= MENTION.name ||
          context.some(
            ({ sentence: { register, tokens }, weight, isCall }) =>
              weight === 1 &&
              !isCall &&
              register !== 'speech' &&
              tokens.some(({ word }) => word === 'between') &&
              tokens.some(({ fighter }) => fighter === other.id),
          )),
    )
    .map(({ other }) => other.id);
  if (!isSpread || caught.length < 2) return singly;
  return [
    { fields: aimedAt(caught), cost: 0 },
    ...singly.map(({ fields, cost }) => ({ fields, cost: cost + TARGET.sameAsBefore })),
  ];
}

/** Whom a GM's word falls on: whoever it names, and whoever was last struck. */
function victims({ fight, context, recent }: Aiming): Costed<Data>[] {
  // A GM may tell of several rolls at once, and it is the blow that landed which wounds.
  const rolled = recent.filter(({ throws }) => throws?.length).slice(0, ROLLS_TOLD_AT_ONCE);
  const isWounded = (blow: Played) =>
    recent.some(({ step }) =>
      step.facts.some((fact) => fact.type === 'WoundTaken' && fact.attack === blow.step.number),
    );
  const landed = rolled.find((blow) => blow.step.facts.some(({ type }) => type === 'Tallied') && !isWounded(blow));
  const struck = [
    ...new Set([
      landed ?? rolled[0],
      targetsOf(rolled[0]?.step.action ?? { type: '' }).length > 0 ? undefined : rolled[0],
    ]),
  ].flatMap((each) => {
    const { action } = each?.step ?? {};
    return action ? (targetsOf(action).length > 0 ? targetsOf(action) : (action.actor ?? [])) : [];
  });
  const named = fight.combatants.filter(({ id }) =>
    context.some(({ sentence, weight }) => weight === 1 && sentence.tokens.some(({ fighter }) => fighter === id)),
  );
  const isStruckNamed = named.some(({ id }) => struck.includes(id));
  return fight.combatants.flatMap(({ id }) => {
    const isNamed = named.some((each) => each.id === id);
    if (struck.includes(id))
      return { fields: { target: id }, cost: isNamed || named.length === 0 ? 0 : TARGET.unnamed };
    return isNamed ? { fields: { target: id }, cost: isStruckNamed ? TARGET.several : TARGET.sameAsBefore / 2 } : [];
  });
}

/** A fighter who names nobody is likeliest to go on with their last target, or to answer their last attacker. */
function familiarity(actor: Combatant, other: Combatant, { recent }: Aiming): number {
  const lastBlow = (isIt: (played: Played) => boolean) =>
    recent.find((played) => targetsOf(played.step.action).length > 0 && played.throws?.length && isIt(played))?.step
      .action;
  const own = lastBlow(({ step }) => step.action.actor === actor.id);
  const against = lastBlow(({ step }) => targetsOf(step.action).includes(actor.id));
  return (
    (own && targetsOf(own).includes(other.id) ? TARGET.sameAsBefore : 0) +
    (against?.actor === other.id ? TARGET.sameAsBefore * 0.8 : 0)
  );
}

/** How much the way in which a post names someone points to them as its target. */
function mentionsOf(id: string, context: Context): number {
  const own = context.filter(({ isCall }) => !isCall);
  const lastNaming = own.findLast(
    ({ sentence, weight }) =>
      weight === 1 && sentence.register === 'prose' && sentence.tokens.some(({ fighter }) => fighter),
  );
  const scores = own.flatMap((heard) =>
    heard.sentence.tokens.flatMap(({ fighter }, at) =>
      fighter === id ? mention(heard, at, heard === lastNaming) * heard.weight : [],
    ),
  );
  return scores.length === 0 ? 0 : Math.min(MOST_MENTION, Math.max(...scores));
}

function mention({ sentence: { tokens, cues, register }, side }: Heard, at: number, isLastSentence: boolean): number {
  if (register === 'speech') return MENTION.inSpeech;
  const lead = leadingUpTo(tokens, at).filter(({ word }) => !['the', 'a', 'old', 'poor'].includes(word));
  const [joint] = lead;
  const blow = cues.findLast(({ entry, to }) => entry.kind === 'action' && to <= at);
  const isFirstAfterBlow =
    blow !== undefined &&
    !tokens
      .slice(blow.to, at)
      .some(({ fighter }, index) => fighter && !PAST.has(tokens[blow.to + index - 1]?.stem ?? ''));
  const isLast = isLastSentence && !tokens.slice(at + 1).some(({ fighter }) => fighter);
  return (
    MENTION.name +
    (TOWARDS.has(joint?.stem ?? '') || side === 'label' ? MENTION.towards : 0) +
    (PAST.has(joint?.stem ?? '') ? MENTION.past : isFirstAfterBlow ? MENTION.struck : 0) +
    (isTableTalk(register) ? MENTION.inTalk : 0) +
    (isLast ? MENTION.last : 0)
  );
}
