import { findCombatant, isActive, type Awaited, type Fact } from '#engine';
import type { Said } from '../script/script';
import { namesIn, remarks } from '../script/sentences';
import type { Stage } from './candidate';
import { PASS } from './costs';
import { latest, type Played, type Proposal } from './rehearsal';

export const ORDER_RULES = ['core.turn', 'core.action-spent', 'core.initiative'];

const RECENT = 30;

/** An action with what must have come before it, though nobody said so. */
export interface Placing {
  readonly last: Played;
  readonly cost: number;
  /** Those who let their turn go by. */
  readonly passed: readonly string[];
}

const breaksOrder = ({ step }: Played) => step.findings.some(({ rule }) => ORDER_RULES.includes(rule));

/** Plays an action as it stands and, where that breaks the order, after those who were due have let their turns go by. */
export function placings(stage: Stage, previous: Played | undefined, proposal: Proposal): Placing[] {
  const direct = playTakingBlows(stage, previous, proposal);
  if (!direct) return [];
  const asItStands = { last: direct, cost: 0, passed: [] };
  if (!breaksOrder(direct)) return [asItStands];

  const passed: string[] = [];
  let [before, cost] = [previous, 0];
  for (let tries = stage.rehearsal.fightAfter(previous).combatants.length; tries >= 0 && cost <= PASS.silent; tries--) {
    const pass = nextPass(stage, before, proposal);
    if (!pass) break;
    const passer = pass.declaration.actor ?? '';
    cost += passCost(stage, previous, passer, proposal);
    passed.push(passer);
    before = pass;
    const last = playTakingBlows(stage, before, proposal);
    if (last && !breaksOrder(last)) return [asItStands, { last, cost, passed }];
  }
  return [asItStands];
}

/** The turn of whoever is due and has not had it, given up. */
export function nextPass(
  stage: Stage,
  previous: Played | undefined,
  { key, at }: Pick<Proposal, 'key' | 'at'>,
): Played | undefined {
  const fight = stage.rehearsal.fightAfter(previous);
  const holder = findCombatant(fight, fight.turn);
  if (!holder) return undefined;
  const from = fight.order.indexOf(holder.id) + (holder.acted ? 1 : 0);
  const inOrder = [...fight.order.slice(from), ...fight.order.slice(0, from)];
  for (const actor of inOrder.filter((id) => isActive(findCombatant(fight, id) ?? holder))) {
    const pass = playTakingBlows(stage, previous, { key, at, declaration: { type: 'end-turn', actor } });
    if (pass?.step.findings.length === 0) return pass;
  }
  return undefined;
}

function passCost(stage: Stage, previous: Played | undefined, passer: string, proposal: Proposal): number {
  const { script, unreadRolls, lexicon } = stage;
  const recent = latest(previous, RECENT);
  const lastRolled = recent.find(
    (each) => each.throws?.length && (has(each, 'SlotSpent') || has(each, 'InitiativeRolled')),
  );
  const since = lastRolled?.at ?? 0;
  const between = script.slice(Math.max(since, proposal.at - 2 * RECENT), proposal.at + 1);
  const said = between.filter((line) => line.kind === 'said');
  const own = said.filter(({ fighter, isRollsOwnRow }) => fighter === passer && !isRollsOwnRow);

  const hasActed = recent.some(
    (each) => each.at > since && each.step.action.actor === passer && !has(each, 'ResponseSettled'),
  );
  const startsAnew = lexicon.rules[proposal.declaration.type]?.timing === 'initiative';
  const saysSo = (line: Said) =>
    remarks(line, 'pass') && (line.fighter === passer || line.voice === 'gm' || namesIn(line).includes(passer));
  if (hasActed || startsAnew || said.some(saysSo)) return PASS.said;
  // Before the first roll, posts only set the scene, but for one that the first action answers.
  const [ownPost] = proposal.sentences?.filter(({ register }) => register === 'prose').slice(-1) ?? [];
  const isSetting = (line: Said) =>
    line.fighter === proposal.declaration.actor &&
    line.register !== 'aside' &&
    line.entry !== ownPost?.entry &&
    line.entry.rolls.length === 0;
  const sceneSet = lastRolled || !ownPost ? 0 : (said.findLast(isSetting)?.at ?? 0);
  if (own.some(({ register, at }) => register !== 'aside' && at >= sceneSet)) return PASS.posted;

  const [first, last] = [between[0]?.place, between.at(-1)?.place];
  const isBetween = unreadRolls.some(
    ({ log, line }) => log !== last?.log || (line >= (first?.line ?? 0) && line <= last.line),
  );
  if (isBetween) return PASS.unreadRoll;
  // Whoever is due to open the fight may give the first move away in any words.
  const mayHaveWaived =
    (!lastRolled || has(lastRolled, 'InitiativeRolled')) &&
    own.some(({ tokens }) => tokens.every(({ number }) => number === undefined));
  return mayHaveWaived ? PASS.waived : PASS.silent;
}

const has = ({ step }: Played, fact: Fact['type']) => step.facts.some(({ type }) => type === fact);

/** Where a game has an answer that needs no roll, a blow that nobody answered was taken. */
function playTakingBlows(stage: Stage, previous: Played | undefined, proposal: Proposal): Played | undefined {
  const played = stage.rehearsal.play(previous, proposal);
  const lapsed = stage.rehearsal
    .fightAfter(previous)
    .awaiting.find(({ action }) =>
      played?.step.facts.some((fact) => fact.type === 'ResponseSettled' && fact.lapsed && fact.action === action),
    );
  const taken = lapsed && takeBlow(stage, previous, lapsed, proposal);
  return taken ? playTakingBlows(stage, taken, proposal) : played;
}

export function takeBlow(
  { lexicon, rehearsal }: Stage,
  previous: Played | undefined,
  { from, responses }: Awaited,
  { key, at }: Pick<Proposal, 'key' | 'at'>,
): Played | undefined {
  const type = responses.find((each) => !lexicon.rules[each]?.rolls);
  return type === undefined ? undefined : rehearsal.play(previous, { key, at, declaration: { type, actor: from } });
}
