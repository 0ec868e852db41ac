import type { Counts } from '../data';
import type { Combatant, Fight, Identity, Kind, Point, Presence, Result, Status } from './fight';
import { findCombatant, hasStatus } from './queries';

export interface StatusState {
  readonly name: string;
  readonly level?: number;
  /** When it ends, in words. Absent when it has no set end. */
  readonly ends?: string;
}

export interface CombatantState extends Omit<Identity, 'id' | 'owner'> {
  readonly status: Presence;
  readonly hp: number | null;
  readonly maxHp: number | null;
  readonly damageTaken: number;
  readonly wounds: Counts;
  readonly tallies: Counts;
  readonly resources: Counts;
  readonly capacity: Counts;
  readonly statuses: readonly StatusState[];
  readonly at: Point | null;
  /** A game's flags and plainly named resources again, each under its own name: `bounty`, `slots`, `ap`. */
  [shortcut: string]: unknown;
}

export interface Outcome {
  readonly winner: string | null;
  readonly draw: boolean;
  readonly annulled: boolean;
  readonly over: boolean;
  readonly endedBy?: Result['how'];
  readonly undeterminedFrom?: number;
}

/** A fight as the public contract shows it. It holds no secret. */
export interface State extends Outcome {
  readonly kind: Kind;
  readonly round: number;
  readonly turn: string | null;
  readonly order: readonly string[];
  readonly awaiting: readonly { action: number; by: string; from: string; responses: readonly string[] }[];
  readonly combatants: Readonly<Record<string, CombatantState>>;
}

export function outcomeOf({ result, undeterminedFrom }: Fight): Outcome {
  const annulled = result?.how === 'annulled';
  return {
    winner: result?.winner ?? null,
    draw: result?.winner === null && !annulled,
    annulled,
    over: result !== null,
    endedBy: result?.how,
    undeterminedFrom: undeterminedFrom ?? undefined,
  };
}

export function sameOutcome(a: Outcome, b: Outcome): boolean {
  return a.winner === b.winner && a.draw === b.draw;
}

export function stateOf(fight: Fight): State {
  const { winner, draw, annulled, over, endedBy, undeterminedFrom } = outcomeOf(fight);
  return {
    winner,
    draw,
    annulled,
    over,
    endedBy,
    undeterminedFrom,
    kind: fight.kind,
    round: fight.round,
    turn: fight.turn,
    order: fight.order,
    awaiting: fight.awaiting.map(({ action, by, from, responses }) => ({ action, by, from, responses })),
    combatants: Object.fromEntries(fight.combatants.map((one) => [one.id, combatantState(fight, one)])),
  };
}

function combatantState(fight: Fight, one: Combatant): CombatantState {
  const { name, side, npc, character, faction, status, hp, maxHp, damageTaken, wounds, tallies, resources } = one;
  const state: CombatantState = {
    name,
    side,
    npc,
    character,
    faction,
    status,
    hp,
    maxHp,
    damageTaken,
    wounds,
    tallies,
    resources,
    capacity: one.capacity,
    statuses: one.statuses.map((each) => ({ name: each.name, level: each.level, ends: endOf(fight, each) })),
    at: one.at,
  };
  for (const flag of one.flags) state[flag] = hasStatus(one, flag);
  for (const resource of Object.keys(resources)) {
    if (/^[a-z]+$/.test(resource) && !(resource in state)) state[resource] = resources[resource];
  }
  return state;
}

export function endOf(fight: Fight, { until }: Status): string | undefined {
  if (!until) return undefined;
  if ('round' in until) return `the start of round ${until.round}`;
  const owner = findCombatant(fight, until.combatant);
  const left = until.turn - (owner?.turns ?? 0);
  const which = left <= 0 ? 'present turn' : left === 1 ? 'next turn' : `turn, ${left} from now`;
  return `the ${until.at} of ${owner?.name ?? until.combatant}'s ${which}`;
}
