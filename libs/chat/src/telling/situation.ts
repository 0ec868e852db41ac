import { titleOf, type ViewedFight, viewMoves } from '#encounters';
import {
  asName,
  type Combatant,
  type Fight,
  inQuotes,
  nameIn,
  outcomeOf,
  quotingIn,
  spoken,
  tellOutcome,
} from '#engine';
import { buttonsFor } from '../moves/offers';
import { allOf } from '../names';
import type { Offer, Platform } from '../port';

const MOST_MOVES_NAMED = 5;

export interface Prompt {
  readonly text: string;
  readonly buttons: readonly Offer[];
  /** The members who are waited for. */
  readonly members: readonly string[];
}

export const whoIsNext = (fight: Fight, due: readonly string[]): string =>
  `${fight.awaiting.length > 0 ? 'To answer' : 'Next'}: ${allOf(due.map((id) => asName(nameIn(fight, id))))}.`;

/** Whose move it is, and what they can do. */
export function promptFor(viewed: ViewedFight, platform: Platform): Prompt {
  const { history, openedBy } = viewed.encounter;
  const { fight, suspendedFrom } = history;
  const nobody = (text: string) => ({ text, buttons: [], members: [] });
  if (suspendedFrom !== undefined) return nobody(`Play waits for staff, from action ${suspendedFrom}.`);
  if (fight.result) {
    const outcome = quotingIn(fight)(tellOutcome(fight, outcomeOf(fight)));
    return nobody(`The fight is over: ${outcome}. To dispute it: ${platform.spell('contest REASON')}`);
  }
  const { moves, due } = viewMoves(viewed);
  if (due.length === 0) return nobody("It is the GM's move.");
  const open = moves.filter((move) => move.due);
  const types = [...new Set(open.map(({ type }) => type))];
  const named = types.length > MOST_MOVES_NAMED ? [...types.slice(0, MOST_MOVES_NAMED - 1), 'moves'] : types;
  const how = named.map((type) => platform.spell(type)).join(', ');
  const players = fight.combatants.filter(({ id }) => due.includes(id)).map(({ owner = openedBy }) => owner);
  return {
    text: `${whoIsNext(fight, due)}${how && ` ${how}`}`,
    buttons: buttonsFor(viewed, open),
    members: [...new Set(players)],
  };
}

function conditionOf({ name, status, hp, maxHp, resources, capacity, wounds, statuses }: Combatant): string {
  const term = (word: string) => asName(spoken(word));
  const parts = [
    ...(status === 'active' ? [] : [status]),
    ...(hp === null ? [] : [`${hp}/${maxHp} HP`]),
    ...Object.entries(wounds).flatMap(([severity, count]) => (count > 0 ? `${count} ${term(severity)}` : [])),
    ...statuses.map((one) => term(one.name)),
    // What is still full is no news.
    ...Object.entries(resources).flatMap(([kind, left]) => (left === capacity[kind] ? [] : `${term(kind)} ${left}`)),
  ];
  return `${asName(name)}: ${parts.join(', ') || 'unhurt'}.`;
}

export const headingOf = ({ encounter }: ViewedFight): string =>
  `${inQuotes(titleOf(encounter), 100)} (${encounter.opened.ruleset})`;

/** The tracker. Its fighters come last, since there may be more of them than a message holds. */
export function trackerOf(viewed: ViewedFight, prompt: Prompt): string {
  const { round, order, combatants } = viewed.encounter.history.fight;
  const inOrder = combatants.toSorted((a, b) => order.indexOf(a.id) - order.indexOf(b.id));
  return [`${headingOf(viewed)}, round ${round}.`, prompt.text, ...inOrder.map(conditionOf)].join('\n');
}
