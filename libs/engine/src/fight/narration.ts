import type { Fact } from './facts';
import type { Fight } from './fight';
import { findCombatant } from './queries';
import { asName, oddNamesOn, quotingOf } from './quoting';
import type { Outcome } from './state';

export function nameIn(fight: Fight, id: string): string {
  return findCombatant(fight, id)?.name ?? id;
}

/** A side is usually one combatant's id, and is then better known by their name. */
export function sideName(fight: Fight, side: string): string {
  const members = fight.combatants.filter((one) => one.side === side);
  const founder = members.find(({ id }) => id === side);
  if (!founder) return side;
  return members.length === 1 ? founder.name : `${founder.name}'s side`;
}

/** Puts quotes round any name in a sentence, of a fighter or from a sheet, that could be read as more than a name. */
export function quotingIn({ combatants }: Fight, others: readonly string[] = []): (sentence: string) => string {
  return quotingOf([...combatants.flatMap(({ name, side, sheet }) => [name, side, ...oddNamesOn(sheet)]), ...others]);
}

export function tellOutcome(fight: Fight, { winner, draw, annulled, undeterminedFrom }: Outcome): string {
  if (winner !== null) return `a win for ${sideName(fight, winner)}`;
  if (draw) return 'a draw';
  if (annulled) return 'annulled';
  return undeterminedFrom === undefined ? 'unfinished' : `undetermined from action ${undeterminedFrom}`;
}

/** A fact in words, or nothing for bookkeeping that a player would not miss. `fight` supplies the names. */
export function tellFact(fight: Fight, fact: Fact): string | undefined {
  const who = 'combatant' in fact && fact.combatant !== undefined ? nameIn(fight, fact.combatant) : '';
  const why = 'cause' in fact && fact.cause !== undefined ? ` (${asName(fact.cause)})` : '';
  switch (fact.type) {
    case 'CombatantJoined':
      return `${who} joins`;
    case 'OrderSet':
      return `Order: ${fact.order.map((id) => nameIn(fight, id)).join(', ')}`;
    case 'RoundStarted':
      return `Round ${fact.round}${fact.initiativeDue ? ': roll initiative' : ''}`;
    case 'TurnStarted':
      return `${who}'s turn`;
    case 'DamageTaken':
      return `${who} takes ${fact.amount}${why}, ${fact.hp} HP left`;
    case 'HealthRestored':
      return `${who} regains ${fact.amount}${why}, now ${fact.hp} HP`;
    case 'WoundTaken':
      return `${who} takes a ${asName(fact.severity)} wound`;
    case 'WoundsEscalated':
      return `${who}'s ${fact.count} ${fact.from} wounds become one ${fact.to}`;
    case 'WoundsHealed':
      return `${who} is healed of ${fact.count} ${asName(fact.severity)}`;
    case 'ResourceSpent':
      return `${who} spends ${counted(fact.amount, fact.resource)}, ${fact.left} left`;
    case 'ResourceGained':
      return `${who} gains ${counted(fact.amount, fact.resource)}, now ${fact.left}`;
    case 'StatusStarted':
      return `${who}: ${asName(spoken(fact.status.name))} begins`;
    case 'StatusEnded':
      return `${who}: ${asName(spoken(fact.status))} ends`;
    case 'CombatantMoved': {
      const how = [fact.distance, fact.to && `to [${fact.to.join(', ')}]`].filter((part) => part !== undefined);
      return [`${who} moves`, ...how].join(' ') + why;
    }
    case 'CombatantRose':
      return `${who} is back in the fight`;
    case 'CombatantFell':
      return `${who} is down`;
    case 'CombatantFled':
      return `${who} has fled`;
    case 'CombatantYielded':
      return `${who} has yielded`;
    case 'Announced':
      return fact.text;
    case 'ResponseAwaited':
      return `${nameIn(fight, fact.from)} must answer: ${fact.responses.join(' or ')}`;
    case 'ResponseSettled':
      return fact.lapsed && `${nameIn(fight, fact.from)} left action ${fact.action} unanswered`;
    case 'KindChanged':
      return `The fight is now ${fact.kind}`;
    case 'FightEnded':
      if (fact.how === 'annulled') return 'The fight is annulled';
      if (fact.how === 'declared')
        return `A ruling makes the fight ${fact.winner === null ? 'a draw' : `a win for ${sideName(fight, fact.winner)}`}`;
      return fact.winner === null ? 'The fight is a draw' : `The fight is won by ${sideName(fight, fact.winner)}`;
    case 'FightResumed':
      return 'The fight goes on';
    case 'FightUndetermined':
      return `Undetermined from action ${fact.action}`;
    default:
      return undefined;
  }
}

/** "1 slot" and "2 slots". An item's name, which follows a colon, is somebody's own word and stays as it is. */
function counted(amount: number, resource: string): string {
  return `${amount} ${amount === 1 && /^[a-z]+[^su]s$/.test(resource) ? resource.slice(0, -1) : asName(spoken(resource.replace(/^item:/, '')))}`;
}

/** The name of a status or a resource, which may be filed under its kind: `skill:Aim`. */
export function spoken(name: string): string {
  return name.replaceAll(':', ' ');
}
