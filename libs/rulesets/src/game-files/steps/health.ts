import { isActive, type Value } from '#engine';
import type { StepText } from '../format/step';
import { amountOf } from '../formulas/compile';
import { NUMBER, shown, type Formula } from '../formulas/formula';
import { refuse } from '../mistakes';
import { claimable } from './claim';
import type { Play, Run, Site } from './plan';
import { at, idOf, required, roleOf } from './site';

const USUAL_NAMES = { hurt: 'damage', heal: 'healing' } as const;

export function healthStep(key: 'hurt' | 'heal', who: string, step: StepText, site: Site): Run {
  if (site.game.text.health === undefined)
    refuse(
      at(site, key),
      'This game has no "health". Declare it, or count wounds with "counters", "add" and "downWhen".',
    );
  const role = roleOf(who, site, at(site, key));
  const formula = amountOf(required(step, 'by', site, 'damage'), site.scope, at(site, 'by'));
  // What an attacker does to themselves is not the damage that players tell of.
  const isTold = key === 'heal' || role === 'target' || site.roles.defender === 'actor';
  const amountIn = isTold ? asStated(key, formula, site) : (play: Play) => formula.of(play);
  site.plan.changesHealth = true;

  return (play) => {
    const { stage, turn, actor, cause } = play;
    const before = stage.who(idOf(role, play));
    const amount = Math.max(0, amountIn(play));
    if (key === 'hurt')
      stage.hurt(before, amount, { by: before.id === actor ? play.incoming && play.target : actor, cause });
    else if (isActive(before)) stage.heal(before, amount, cause);
    if (stage.who(before).hp !== before.hp) turn?.touched.add(before.id);
  };
}

/** Players state the amount: by the value that it is or, where the action has none, as its damage or its healing. */
function asStated(key: 'hurt' | 'heal', formula: Formula<number>, site: Site): (play: Play) => number {
  const { plan, hasTable, rule } = site;
  const own = formula.parts === 1 ? plan.values.get(formula.reads[0] ?? '') : undefined;
  const name = USUAL_NAMES[key];
  const isTaken = plan.valueNames.includes(name) || plan.rolls.has(name);
  const about = { kind: NUMBER, source: 'formula' } as const;
  const claim = !own && !isTaken && hasTable && rule !== undefined ? claimable(name, about, {}, site) : undefined;
  const value = own ?? plan.values.get(name);
  if (value) value.effect = key;

  const usual = (amount: Value, working: string) =>
    `${name} ${shown(amount)}${working === shown(amount) ? '' : `: ${working}`}`;
  return (play) =>
    claim && !play.turn?.done.has(name + play.suffix)
      ? Number(claim(play, Math.max(0, formula.of(play)), () => formula.tell(play), usual))
      : formula.of(play);
}
