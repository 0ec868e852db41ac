import { findCombatant, isActive, owingInitiative, valuesOf, type Combatant, type Fight } from '#engine';
import type { RollBeat } from '../script/beats';
import { evidenceOf, sentencesOf, type Context } from '../script/context';
import { isSameVoice, type Throw } from '../script/script';
import { namesIn, remarks, subjectOf } from '../script/sentences';
import { NOTHING, type Candidate, type Stage } from './candidate';
import { BREACH, CLAIM, EVIDENCE, ROLL, STRAY } from './costs';
import { waysToFill, type Costed } from './fields';
import { withGrants } from './grants';
import { labelOfAction, valueOfAction } from './labels';
import { latest, type Declaration, type Played, type Proposal } from './rehearsal';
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
    const given = { lexicon: stage.lexicon, fight, context, recent, before };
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

/** Whose roll it may be. A GM rolls for whoever has just posted or been named. */
function rollersOf(
  { script, rollers }: Stage,
  fight: Fight,
  recent: readonly Played[],
  roll: Throw,
): Costed<Combatant>[] {
  const own = findCombatant(fight, roll.fighter);
  if (roll.fighter !== undefined) return own ? [{ fields: own, cost: 0 }] : [];
  const said = script
    .slice(Math.max(recent.find(({ throws }) => throws?.length)?.at ?? 0, roll.at - RECENT), roll.at)
    .filter((line) => line.kind === 'said');
  const posted = said.findLast(({ fighter, register }) => fighter !== undefined && register !== 'aside')?.fighter;
  const narrated = said.filter((line) => isSameVoice(line, roll)).flatMap((line) => subjectOf(line) ?? []);
  const labelled = roll.label && namesIn(roll.label)[0];
  const before = recent.find(({ throws }) => throws?.[0]?.speaker === roll.speaker)?.declaration.actor;
  return fight.combatants
    .filter((each) => !rollers.has(each.id) || each.id === labelled)
    .map((each) => {
      const isShown = labelled
        ? each.id === labelled
        : roll.voice === 'stranger'
          ? each.id === (before ?? each.id)
          : each.id === posted || narrated.includes(each.id);
      const isNobodyShown = !labelled && posted === undefined && narrated.length === 0 && roll.voice === 'gm';
      const isTaken =
        roll.voice === 'stranger' &&
        recent.some(
          ({ throws, declaration }) =>
            declaration.actor === each.id && (throws?.[0]?.speaker ?? roll.speaker) !== roll.speaker,
        );
      return {
        fields: each,
        cost:
          (isShown || isNobodyShown ? 0 : labelled ? ROLL.againstItsLabel : ROLL.forWhoever) +
          (isTaken ? ROLL.forWhoever : 0) +
          (isActive(each) ? 0 : ROLL.forWhoever),
      };
    })
    .sort((a, b) => a.cost - b.cost);
}

function dueFrom({ lexicon }: Stage, fight: Fight, actor: Combatant): string[] {
  const answers = fight.awaiting.filter(({ from }) => from === actor.id).flatMap(({ responses }) => responses);
  const owes = owingInitiative(fight).includes(actor);
  return [
    ...answers,
    ...Object.keys(lexicon.rules).filter((type) => owes && lexicon.rules[type]?.timing === 'initiative'),
  ];
}

/** The types of action that a roll may be, by its dice, its label, the words around it and what is due. */
function kindsOf(
  stage: Stage,
  fight: Fight,
  recent: readonly Played[],
  roll: Throw,
  actor: Combatant,
): Costed<string>[] {
  const { lexicon } = stage;
  const context = stage.contextOf(roll, actor.id);
  const due = dueFrom(stage, fight, actor);
  const justDone = recent.find(({ throws, declaration }) => throws?.length && declaration.actor === actor.id)
    ?.declaration.type;
  const isSum = roll.roll.faces.length <= 1 && roll.roll.total !== null && roll.roll.total !== roll.roll.faces[0];

  const kinds = Object.entries(lexicon.rules)
    .filter(([, rule]) => rule.rolls)
    .map(([type, rule]) => {
      // Words that the roll before this one has answered are spent.
      const fresh =
        type === justDone && !lexicon.wordsOf(type).usual ? context.filter(({ isShared }) => !isShared) : context;
      const evidence = evidenceOf(
        fresh,
        (sign) => sign.kind === 'action' && sign.type === type && (sign.owner ?? actor.id) === actor.id,
      );
      const isLabelled =
        roll.label?.cues.some(
          ({ entry: sign }) => sign.kind === 'action' && sign.type === type && sign.level !== 'hints',
        ) ?? false;
      const fitsDie = roll.roll.sides === null || Object.values(rule.rolls ?? {}).includes(roll.roll.sides);
      const usual = lexicon.wordsOf(type).usual ? (due.length > 0 ? ROLL.insteadOfWhatIsDue : 0) : undefined;
      const prior = due.includes(type)
        ? 0
        : (usual ?? (evidence >= 1 || (isSum && rule.values?.total) ? ROLL.unusual : ROLL.unusualAndUnsaid));
      return {
        type,
        evidence,
        isLabelled,
        prior: prior + (fitsDie ? 0 : ROLL.wrongDie) + (isSum && !rule.values?.total ? ROLL.unusual : 0),
      };
    });
  const isAnnounced = context.some(
    ({ side, weight, isCall, isShared }) => side === 'before' && weight === 1 && !isCall && !isShared,
  );
  const hasLabel = kinds.some(({ isLabelled }) => isLabelled);
  const best = Math.max(
    0,
    ...kinds.filter(({ isLabelled }) => isLabelled || !hasLabel).map(({ evidence }) => evidence),
  );
  const costed = kinds.map(({ type, evidence, isLabelled, prior }) => ({
    fields: type,
    // Nobody writes up their initiative, so a post that follows it is about something else.
    cost:
      prior +
      Math.min(
        !isAnnounced && due.includes(type) && lexicon.rules[type]?.timing === 'initiative'
          ? EVIDENCE.proseHint
          : EVIDENCE.talk,
        Math.max(0, best - evidence),
      ) +
      (hasLabel && !isLabelled ? ROLL.againstItsLabel : 0),
  }));
  return costed;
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
  if (faces.length === 0)
    return sum && { key, at: line.at, declaration: { ...declared, ...sum }, throws: [line], sentences };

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
  const granted = withGrants(stage.grants, proposal.at, proposal, values).flatMap(({ grant, change }) => {
    const ways = placings(stage, last, { ...proposal, ...change });
    return breachesOf(ways) < breachesOf(plain) ? ways.map((way) => ({ ...way, cost: way.cost + grant.cost })) : [];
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

function asStray(stage: Stage, last: Played | undefined, roll: Throw, actor: Combatant | undefined): Candidate {
  const stray = (cost: number, isLooseEnd = false) => ({
    value: NOTHING,
    label: () => 'No part of the fight',
    cost,
    last,
    isLooseEnd,
  });
  const fight = stage.rehearsal.fightAfter(last);
  const sides = Object.values(stage.lexicon.rules).flatMap((rule) => Object.values(rule.rolls ?? {}));
  if (!actor) return stray(roll.voice === 'fighter' ? STRAY.plain + STRAY.posted : 0, roll.voice === 'fighter');
  const context = stage.contextOf(roll, actor.id).filter(({ isCall }) => !isCall);
  const hasPost = context.some(
    ({ sentence, weight, isShared }) => sentence.register === 'prose' && weight === 1 && !isShared,
  );
  if (roll.roll.sides !== null && !sides.includes(roll.roll.sides))
    return stray(hasPost && roll.voice === 'fighter' ? ROLL.wrongDie + CLAIM.inferred : STRAY.foreign);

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
  const isDue = dueFrom(stage, fight, actor).length > 0;
  const isRepeat = last?.throws?.some((before) => isSameVoice(before, roll)) && evidence === 0 && !hasPost && !isDue;
  if (isRepeat) return stray(STRAY.repeat, true);
  return stray(STRAY.plain + (hasPost ? STRAY.posted : 0) + (isDue ? STRAY.due : 0) + evidence, true);
}
