import { valuesOf, type Combatant } from '#engine';
import type { RollBeat } from '../script/beats';
import { evidenceOf, sentencesOf, type Context } from '../script/context';
import { isSameVoice, type Throw } from '../script/script';
import { remarks } from '../script/sentences';
import { NOTHING, type Candidate, type Stage } from './candidate';
import { BREACH, CLAIM, EVIDENCE, ROLL, STRAY } from './costs';
import { waysToFill } from './fields';
import { withGrants } from './grants';
import { dueFrom, kindsOf } from './kinds';
import { labelOfAction, valueOfAction } from './labels';
import { latest, type Declaration, type Played, type Proposal } from './rehearsal';
import { rollersOf } from './rollers';
import { waysToAim } from './targets';
import { placings, type Placing } from './turns';

const RECENT = 30;
const MOST_ROLLS_AN_ACTION = 3;

/** The actions that a roll may be, and that it may be none. One that starts `room` behind the best is not played. */
export function readRoll(stage: Stage, last: Played | undefined, beat: RollBeat, room: number): Candidate[] {
  const { line: roll } = beat;
  const recent = latest(last, RECENT);
  if (recent.some(({ throws }) => throws?.includes(roll)))
    return [{ value: 'part', label: () => 'Part of the action before', cost: 0, last }];

  const fight = stage.rehearsal.fightAfter(last);
  const rollers = rollersOf(stage, fight, recent, roll);
  const kinds = rollers
    .flatMap(({ fields: actor, cost }) =>
      kindsOf(stage, fight, recent, roll, actor).map((kind) => ({ actor, type: kind.fields, cost: cost + kind.cost })),
    )
    .sort((a, b) => a.cost - b.cost);

  const next = stage.script
    .slice(roll.at, roll.at + RECENT)
    .find(({ fighter }) => fighter !== undefined && fighter !== roll.fighter);
  const reacting = next?.kind === 'said' && next.register !== 'prose' ? next.fighter : undefined;

  const candidates = [asStray(stage, last, roll, rollers[0]?.fields), ...asSurplus(stage, last, roll)];
  const totalOf = (candidate: Candidate) =>
    candidate.cost + BREACH * ((candidate.last?.breaches ?? 0) - (last?.breaches ?? 0));
  const isWorthIt = (cost: number) => candidates.every((each) => cost <= totalOf(each) + room);
  for (const { actor, type, cost } of kinds) {
    if (!isWorthIt(cost)) break;
    const context = stage.contextOf(roll, actor.id);
    const before = recent.find(
      ({ declaration }) => declaration.actor === actor.id && declaration.type === type,
    )?.declaration;
    const given = { lexicon: stage.lexicon, fight, context, recent, before, reacting };
    const outcomes = new Set<string>();
    const ways = waysToAim(type, actor, given)
      .flatMap((aim) =>
        waysToFill({ type, actor: actor.id, ...aim.fields }, given).map(({ fields, cost: filled }) => ({
          fields,
          cost: cost + aim.cost + filled,
        })),
      )
      .sort((a, b) => a.cost - b.cost);
    for (const way of ways) {
      if (!isWorthIt(way.cost)) break;
      const proposal = proposalOf(stage, last, beat, way.fields, context);
      for (const placing of proposal ? withModifiers(stage, last, proposal) : []) {
        // Ways that come to the same are one reading.
        const { step } = placing.last;
        const outcome = JSON.stringify([
          way.fields.target,
          way.fields.targets,
          placing.passed,
          valuesOf(step),
          step.findings.map(({ rule }) => rule),
          placing.last.fight.awaiting,
        ]);
        if (!outcomes.has(outcome)) candidates.push(candidateOf(stage, placing, way.cost));
        outcomes.add(outcome);
      }
    }
  }
  return candidates;
}

export function candidateOf(stage: Stage, { last, cost, passed }: Placing, ownCost: number): Candidate {
  const passers = () => [...new Set(passed)].map((id) => stage.nameOf(id)).join(' and ');
  return {
    value: `${valueOfAction(last)}${passed.length > 0 ? ' after-pass' : ''}`,
    label: () =>
      `${labelOfAction(stage.rehearsal, last)}${passed.length > 0 ? `, after ${passers()} let the turn go by` : ''}`,
    cost: cost + ownCost,
    last,
  };
}

/** Gives an action this roll and, where its rule calls for more, the roller's next. */
function proposalOf(
  { script, rehearsal, lexicon }: Stage,
  last: Played | undefined,
  { key, line }: RollBeat,
  declared: Declaration,
  context: Context,
): Proposal | undefined {
  const rule = lexicon.rules[declared.type];
  const ahead = script
    .slice(line.at, line.at + RECENT)
    .filter((each) => each.kind === 'throw')
    .filter((each) => each === line || each.voice !== 'stranger');
  const others = ahead.findIndex((each) => !isSameVoice(each, line));
  const own = ahead.slice(0, Math.min(MOST_ROLLS_AN_ACTION, others === -1 ? Infinity : others));
  const { faces, total } = line.roll;
  const sentences = sentencesOf(context);
  const sum = rule?.values?.total && total !== null && total !== faces[0] ? { claims: { total } } : undefined;
  if (faces.length === 0) return { key, at: line.at, declaration: { ...declared, ...sum }, throws: [line], sentences };

  const purposes = rehearsal.purposesOf(
    last,
    declared,
    own.map(({ roll }) => roll.faces),
  );
  const throws = own.slice(0, purposes.length);
  if (throws.length === 0) return undefined;
  const rolls = Object.fromEntries(throws.map(({ roll }, index) => [purposes[index] ?? '', facesOf(roll.faces)]));
  return { key, at: line.at, declaration: { ...declared, rolls, ...sum }, throws, sentences };
}

const facesOf = (faces: readonly number[]) => (faces.length === 1 ? (faces[0] ?? faces) : faces);

/** A GM's modifier counts where it was given for this roll, or where it explains the dice. */
function withModifiers(stage: Stage, last: Played | undefined, proposal: Proposal): Placing[] {
  const plain = placings(stage, last, proposal);
  const values = stage.lexicon.rules[proposal.declaration.type]?.modifies?.slice(0, 1) ?? [];
  const breachesOf = (ways: readonly Placing[]) => ways[0]?.last.step.findings.length ?? Infinity;
  if (breachesOf(plain) === 0) return plain;
  const granted = withGrants(stage.grants, proposal.at, proposal, values).flatMap(({ cost, change }) => {
    const ways = placings(stage, last, { ...proposal, ...change });
    return breachesOf(ways) < breachesOf(plain) ? ways.map((way) => ({ ...way, cost: way.cost + cost })) : [];
  });
  return [...plain, ...granted];
}

/** A die that the rules did not call for, such as the blow after a failed skill, may still belong to that action. */
function asSurplus({ lexicon, rehearsal }: Stage, last: Played | undefined, roll: Throw): Candidate[] {
  const [first] = last?.throws ?? [];
  if (!last || !first || last.isEdited || !isSameVoice(first, roll) || roll.roll.faces.length !== 1) return [];
  const { declaration, throws = [] } = last;
  const purposes = Object.keys(lexicon.rules[declaration.type]?.rolls ?? {});
  const [purpose] = purposes.slice(purposes.findLastIndex((each) => each in (declaration.rolls ?? {})) + 1);
  if (purpose === undefined || purposes[0] === 'hit' || first.roll.faces.length !== 1) return [];
  const rolls = { ...declaration.rolls, [purpose]: facesOf(roll.roll.faces) };
  const extended = rehearsal.revise(last, last, { declaration: { ...declaration, rolls }, throws: [...throws, roll] });
  return extended
    ? [{ value: 'part', label: () => `Part of "${rehearsal.headlineOf(last)}"`, cost: ROLL.surplus, last: extended }]
    : [];
}

function rollsAgain({ script }: Stage, roll: Throw): boolean {
  const next = script.slice(roll.at + 1, roll.at + RECENT).find((line) => line.kind === 'throw');
  return next !== undefined && isSameVoice(next, roll);
}

/** Whoever posted and then rolled, and has posted again, is not rolling again for the first post. */
function postsAgain(stage: Stage, last: Played | undefined, roll: Throw, { id }: Combatant): boolean {
  const postBefore = (each?: Throw) =>
    (each ? stage.contextOf(each, id) : []).findLast(
      ({ sentence, weight, side, isCall }) =>
        side === 'before' && weight === 1 && !isCall && sentence.register === 'prose',
    )?.sentence;
  const [earlier, latestPost] = [last?.throws?.[0], roll].map(postBefore);
  return earlier !== undefined && latestPost !== undefined && latestPost !== earlier;
}

function asStray(stage: Stage, last: Played | undefined, roll: Throw, actor: Combatant | undefined): Candidate {
  const stray = (cost: number, isLooseEnd = false) => ({
    value: NOTHING,
    label: () => 'No part of the fight',
    cost,
    last,
    isLooseEnd,
  });
  const fight = stage.rehearsal.fightAfter(last);
  if (roll.roll.total === null) return stray(BREACH, true);
  if (!actor) return stray(roll.voice === 'fighter' ? STRAY.plain + STRAY.posted : 0, roll.voice === 'fighter');
  const context = stage.contextOf(roll, actor.id).filter(({ isCall }) => !isCall);
  const hasPost = context.some(
    ({ sentence, weight, isShared }) =>
      (sentence.register === 'prose' || sentence.cues.some(({ entry }) => entry.kind === 'action')) &&
      weight === 1 &&
      !isShared,
  );
  if (roll.roll.sides !== null && !stage.lexicon.sides.includes(roll.roll.sides))
    return stray(
      hasPost && roll.voice === 'fighter' && !rollsAgain(stage, roll) ? ROLL.wrongDie + CLAIM.inferred : STRAY.foreign,
    );

  const excuse = context.findLast(
    ({ sentence }) => sentence.register !== 'prose' && sentence.register !== 'speech' && remarks(sentence, 'strayRoll'),
  );
  if (excuse) return stray(excuse.side === 'before' ? STRAY.excusedBefore : STRAY.excused);
  const evidence = Math.min(
    EVIDENCE.prose,
    evidenceOf(
      context.filter(({ isShared }) => !isShared),
      (sign) => sign.kind === 'action',
    ),
  );
  if (fight.result) return stray(STRAY.afterTheEnd + evidence + (hasPost ? STRAY.posted : 0), hasPost);
  const isDue = dueFrom(stage.lexicon, fight, actor).length > 0;
  const isRepeat = last?.throws?.some((before) => isSameVoice(before, roll)) && evidence === 0 && !hasPost && !isDue;
  if (isRepeat && !postsAgain(stage, last, roll, actor)) return stray(STRAY.repeat, true);
  return stray(STRAY.plain + (hasPost ? STRAY.posted : 0) + (isDue ? STRAY.due : 0) + evidence, true);
}
