import { type Finding, valuesOf } from '#engine';
import type { RollBeat } from '../script/beats';
import { sentencesOf, type Context } from '../script/context';
import { isSameVoice, type Throw } from '../script/script';
import type { Candidate, Stage } from './candidate';
import { BREACH, ROLL, STRAY } from './costs';
import { waysToFill, type Costed } from './fields';
import { gatherDice } from './gather-dice';
import { withGrants } from './grants';
import { againstTheRoller, kindsOf } from './kinds';
import { labelOfAction, valueOfAction } from './labels';
import { afterMissAsHit } from './miss-as-hit';
import { latest, type Declaration, type Played, type Proposal } from './rehearsal';
import { rollersOf } from './rollers';
import { asStray, isRepeat } from './stray-roll';
import { waysToAim } from './targets';
import { ORDER_RULES, placings, type Placing } from './turns';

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
    .concat(againstTheRoller(stage, fight, recent, roll))
    .sort((a, b) => a.cost - b.cost);

  const next = stage.script
    .slice(roll.at, roll.at + RECENT)
    .find(({ fighter }) => fighter !== undefined && fighter !== roll.fighter);
  const reacting = next?.kind === 'said' && next.register !== 'prose' ? next.fighter : undefined;

  const stray = asStray(stage, last, roll, rollers[0]?.fields);
  const candidates = [stray, ...asSurplus(stage, last, roll)];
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
      const placingsAfter = (previous: Played | undefined) =>
        proposalsOf(stage, previous, beat, way.fields, context).flatMap(({ fields: proposal, cost: more }) =>
          withModifiers(stage, previous, proposal).map((placing) => ({ ...placing, cost: placing.cost + more })),
        );
      const asAnswer = (hit: Played) => placingsAfter(hit).map((placing) => candidateOf(stage, placing, way.cost));
      candidates.push(...afterMissAsHit(stage, last, way.fields, asAnswer));
      for (const placing of placingsAfter(last)) {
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
  // A roll that follows its post, or may be a second attack, is no stray one where nothing is wrong with it.
  const isExpected = isRepeat(last, roll) || stray.cost > STRAY.plain + STRAY.posted;
  const isSound = stray.isLooseEnd && isExpected && candidates.some((each) => totalOf(each) === 0);
  return isSound ? candidates.with(0, { ...stray, cost: stray.cost + STRAY.sound }) : candidates;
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

function proposalsOf(
  stage: Stage,
  last: Played | undefined,
  beat: RollBeat,
  declared: Declaration,
  context: Context,
): Costed<Proposal>[] {
  const { key, line } = beat;
  if (!stage.lexicon.wordsOf(declared.type).dice) {
    const proposal = proposalOf(stage, last, beat, declared, context);
    return proposal ? [{ fields: proposal, cost: 0 }] : [];
  }
  const sentences = sentencesOf(context);
  return gatherDice(stage, last, line, declared).map(({ fields, cost }) => ({
    fields: { key, at: line.at, sentences, ...fields },
    cost,
  }));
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
  // No modifier gives anyone a turn, or the excuse that a log leaves unsaid.
  const isBeyondHelp = ({ rule, value }: Finding) =>
    ORDER_RULES.includes(rule) || (value === undefined && stage.lexicon.unseen.includes(rule));
  if (plain[0]?.last.step.findings.every(isBeyondHelp)) return plain;
  const granted = withGrants(stage.grants, proposal.at, proposal, values).flatMap(({ cost, change }) => {
    const ways = placings(stage, last, { ...proposal, ...change });
    return breachesOf(ways) < breachesOf(plain) ? ways.map((way) => ({ ...way, cost: way.cost + cost })) : [];
  });
  return [...plain, ...granted];
}

/** A die that the rules did not call for, such as the blow after a failed skill, may still belong to that action. */
function asSurplus({ lexicon, rehearsal }: Stage, last: Played | undefined, roll: Throw): Candidate[] {
  const [first] = last?.throws ?? [];
  if (!last || !first || last.isEdited || !isSameVoice(first, roll) || roll.roll.faces.length === 0) return [];
  const { declaration, throws = [] } = last;
  const purposes = Object.keys(lexicon.rules[declaration.type]?.rolls ?? {});
  const [purpose] = purposes.slice(purposes.findLastIndex((each) => each in (declaration.rolls ?? {})) + 1);
  const isLoneDie = purposes[0] !== 'hit' && first.roll.faces.length === 1 && roll.roll.faces.length === 1;
  if (purpose === undefined || !(lexicon.wordsOf(declaration.type).dice ?? isLoneDie)) return [];
  const rolls = { ...declaration.rolls, [purpose]: facesOf(roll.roll.faces) };
  const extended = rehearsal.revise(last, last, { declaration: { ...declaration, rolls }, throws: [...throws, roll] });
  return extended
    ? [
        {
          value: 'part',
          label: () => `Part of the action in which ${rehearsal.headlineOf(last)}`,
          cost: ROLL.surplus,
          last: extended,
        },
      ]
    : [];
}
