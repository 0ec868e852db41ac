import { countOf, entryOf, isActive, spelledAs, type Stage } from '#engine';
import type { StepText } from '../format/step';
import { amountOf } from '../formulas/compile';
import { templateOf } from '../formulas/template';
import { oneOf, refuse } from '../mistakes';
import type { Run, Site } from './plan';
import { at, idOf, optionalAmount, required, roleOf } from './site';

export function giveStep(typed: string, step: StepText, site: Site): Run {
  const { statuses } = site.game.text;
  const name = oneOf(Object.keys(statuses), typed, 'status', at(site, 'give'));
  const { ends, countedBy, ...usual } = entryOf(statuses, name) ?? {};
  const role = roleOf(required(step, 'to', site, 'target'), site, at(site, 'to'));
  const length = (key: 'turns' | 'rounds') =>
    usual[key] === undefined ? undefined : amountOf(usual[key], site.game.scopes.fighter, ['statuses', name, key]);
  const [turns, level] = [optionalAmount(step, 'turns', site) ?? length('turns'), optionalAmount(step, 'level', site)];
  const rounds = step.turns === undefined ? length('rounds') : undefined;

  return (play) => {
    const bearer = idOf(role, play);
    const giver = bearer === play.actor && play.incoming ? play.target : play.actor;
    play.stage.startStatus(bearer, name, {
      turns: turns && Math.max(0, turns.of(play)),
      rounds: rounds && Math.max(1, rounds.of(play)),
      level: level?.of(play),
      at: ends,
      countedBy: countedBy === 'giver' ? giver : undefined,
    });
  };
}

export function removeStep(typed: string, step: StepText, site: Site): Run {
  const name = oneOf(Object.keys(site.game.text.statuses), typed, 'status', at(site, 'remove'));
  const role = roleOf(required(step, 'from', site, 'actor'), site, at(site, 'from'));
  return (play) => play.stage.endStatus(idOf(role, play), name);
}

/** For each verb: which key names what changes, which gives the number, and what that makes of it. */
const CHANGES = {
  add: ['to', 'add', (now: number, amount: number) => now + amount],
  take: ['from', 'take', (now: number, amount: number) => now - amount],
  set: ['set', 'to', (_: number, amount: number) => amount],
} as const;

export function countStep(verb: keyof typeof CHANGES, step: StepText, site: Site): Run {
  const [whatKey, amountKey, changed] = CHANGES[verb];
  const { resources, counters } = site.game.text;
  const path = at(site, whatKey);
  const [part = '', owner = 'actor'] = required(step, whatKey, site, 'target.wounds').split('.', 2).reverse();
  if (spelledAs(['hp', 'health'], part)) refuse(path, 'Health is changed with "hurt" and "heal".');
  const name = oneOf([...Object.keys(resources), ...counters], part, 'resource or counter', path);
  const role = roleOf(owner, site, path);
  const amount = amountOf(required(step, amountKey, site, '0'), site.scope, at(site, amountKey));
  const isCounter = counters.includes(name);

  return (play) => {
    const one = play.who(idOf(role, play));
    const now = countOf(isCounter ? one.tallies : one.resources, name);
    const change = Math.max(0, changed(now, amount.of(play))) - now;
    if (isCounter) play.stage.tally(one, name, change);
    else if (change > 0) play.stage.gain(one, name, change);
    else play.stage.spend(one, name, -change);
  };
}

export function win(stage: Stage, winner: string | null): void {
  if (!stage.fight.result) stage.record({ type: 'FightEnded', winner, how: 'fought' });
}

export function fateStep(key: 'defeat' | 'revive' | 'flee' | 'win', who: string, site: Site): Run {
  const role = roleOf(who, site, at(site, key));
  if (key === 'win' && !site.hasTable) refuse(at(site, key), 'Outside an action, use "winsWhen" or "defeat".');
  site.plan.flees ||= key === 'flee';
  return (play) => {
    const { stage } = play;
    const one = stage.who(idOf(role, play));
    if (key === 'win') win(stage, one.side);
    else if (key !== 'revive' && isActive(one))
      stage.record({ type: key === 'flee' ? 'CombatantFled' : 'CombatantFell', combatant: one.id });
    else if (key === 'revive' && one.status === 'down') stage.record({ type: 'CombatantRose', combatant: one.id });
  };
}

export function sayStep(text: string, site: Site): Run {
  const words = templateOf(text, site.scope, at(site, 'say'));
  return (play) => play.stage.announce(words(play));
}
