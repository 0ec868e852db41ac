import { MAIN } from '../fight/facts';
import { isActive } from '../fight/queries';
import { actInAside, openAside, voidTheTurn } from './asides';
import { halt } from './halt';
import { byInitiative, owingInitiative } from './initiative';
import { reorder } from './order';
import type { Referee } from './referee';
import { actWithoutSlot, lackingSlot, type Placing } from './slots';
import { asideOf, recall, remember } from './table-notes';

/** Someone takes a turn before the order is settled. In a record, only the first action of that is a finding. */
export function actBeforeInitiative(referee: Referee, slots: readonly string[]): Placing {
  const { actor, fight, judgesARecord } = referee;
  const unrolled = judgesARecord ? recall(fight, 'core:unrolled') : undefined;
  const owing = owingInitiative(fight);
  const goesOn = unrolled?.round === fight.round ? asideOf(actor) : undefined;
  if (goesOn && lackingSlot(referee, slots, goesOn.spent) !== undefined)
    return actWithoutSlot(referee, slots, goesOn.spent);

  const isKnown = unrolled !== undefined || (judgesARecord && owing.every((one) => recall(one, 'core:absent')));
  if (!isKnown) {
    const rule = 'core.initiative';
    const from = owing.map(({ name }) => name).join(', ');
    const message = `${actor.name} acts before the order is settled: initiative is due from ${from}.`;
    if (referee.verdicts.isNew(rule))
      halt({ kind: 'undetermined', finding: { action: referee.number, rule, message } });
    referee.verdicts.breach(rule, () => message);
  }
  // Tables differ on whether such an action was the actor's first turn, so that turn may pass by itself or be used.
  if (slots.includes(MAIN)) referee.record({ type: 'ActedBeforeInitiative', combatant: actor.id });
  if (!judgesARecord) return 'unplaced';

  if (!goesOn) {
    remember(referee, null, 'core:unrolled', { first: actor.id, round: fight.round });
    voidTheTurn(referee);
  }
  if (referee.heard.action.type === 'end-turn') return 'idle';
  actInAside(referee, goesOn ?? openAside(referee, actor, 'stray', {}), slots);
  return isKnown ? 'placed' : 'unplaced';
}

/**
 * When a second combatant goes and initiative is still owed, the table is playing without it. The order then starts
 * with whoever went first, and each of the others takes their place as they first go. Says whether there is one now.
 */
export function takeOrderFromPlay(referee: Referee): boolean {
  const { actor, fight } = referee;
  const { first, round } = recall(fight, 'core:unrolled') ?? {};
  if (!referee.judgesARecord || first === undefined || round !== fight.round || first === actor.id) return false;

  const others = byInitiative(fight).filter(({ id }) => id !== first);
  for (const one of others)
    if (isActive(one) && one.initiative.length === 0) remember(referee, one, 'core:absent', true);
  remember(
    referee,
    null,
    'core:unplaced',
    others.map(({ id }) => id),
  );
  remember(referee, first, 'core:spare', referee.who(first).turns + 1);
  reorder(referee, [first, ...others.map(({ id }) => id)]);
  return true;
}
