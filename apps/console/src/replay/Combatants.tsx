import { entryOf, type CombatantState, type State } from '#engine';
import { Vitals } from '../characters/Vitals';
import { colourAt, nameIn, outcomeInWords, sideIn } from '../fight/outcome';
import { labelOf } from '../lib/words';
import { Badge, classes } from '../ui';
import { BattleMap } from './BattleMap';

/** Everyone in turn order at one moment. With `before`, what the last action cost them shows. */
export function Combatants({ state, before }: { state: State; before?: State }) {
  const cast = Object.keys(state.combatants);
  const inOrder = [...state.order, ...cast.filter((id) => !state.order.includes(id))];
  const decided = state.over || state.undeterminedFrom !== undefined;
  return (
    <section className="card combatants" aria-label="Combatants">
      <div className="row spread">
        <h2 className="eyebrow">
          {state.order.length > 0 ? `Turn order · Round ${state.round}` : 'Before initiative'}
        </h2>
        {decided && <Badge tone={state.winner === null ? 'neutral' : 'good'}>{outcomeInWords(state)}</Badge>}
      </div>
      <ol className="stack tight">
        {inOrder.map((id) => {
          const one = entryOf(state.combatants, id);
          const due = !decided && state.turn === id;
          return (
            one && (
              <li key={id} className={classes('combatant', due && 'due')} aria-label={one.name}>
                <Heading {...{ state, one, due }} colour={colourAt(cast.indexOf(id))} />
                <Vitals {...one} hpBefore={entryOf(before?.combatants, id)?.hp} colour={colourAt(cast.indexOf(id))} />
              </li>
            )
          );
        })}
      </ol>
      {state.awaiting.map(({ action, from }) => (
        <p key={`${action} ${from}`} className="small toned tone-warn">
          {nameIn(state, from)} has yet to answer action {action}.
        </p>
      ))}
      <BattleMap state={state} before={before} />
    </section>
  );
}

function Heading({ state, one, due, colour }: { state: State; one: CombatantState; due: boolean; colour: string }) {
  const allies = Object.values(state.combatants).filter((other) => other !== one && other.side === one.side);
  // A side with no name of its own is known by who is on it.
  const side = sideIn(state, one.side) === one.side ? one.side : `with ${allies.map(({ name }) => name).join(' & ')}`;
  return (
    <div className="row">
      <span className="key grow">
        <i style={{ background: colour }} />
        <span>
          <strong>{one.name}</strong>{' '}
          <span className="muted small">
            {[allies.length > 0 && side, one.npc && 'NPC'].filter(Boolean).join(' · ')}
          </span>
        </span>
      </span>
      {one.status !== 'active' ? (
        <Badge tone={one.status === 'down' ? 'bad' : 'neutral'}>{labelOf(one.status)}</Badge>
      ) : (
        due && <Badge tone="accent">Turn</Badge>
      )}
    </div>
  );
}
