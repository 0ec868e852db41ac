import { countOf, entryOf, hasStatus, isData } from '#engine';
import type { ActionText } from './format/game';
import { amountOf, conditionOf } from './formulas/compile';
import type { Formula } from './formulas/formula';
import { oneOf, sortedEntries, spoken } from './mistakes';
import type { Play, Run, Site } from './steps/plan';
import { at, ruleFor } from './steps/site';

/** Something that must be so for an action to be taken, and what taking it then uses up. */
export interface Cost {
  readonly check: Run;
  readonly pay?: Run;
}

export function costsOf(type: string, text: ActionText, site: Site): Cost[] {
  const { game, scope } = site;
  const amount = (key: 'uses' | 'cooldown' | 'mostTargets', costOf: (formula: Formula<number>) => Cost) =>
    text[key] === undefined ? [] : [costOf(amountOf(text[key], scope, at(site, key)))];
  /** Where the number is the chosen thing's own, each thing is counted by itself. */
  const subjectOf = ({ reads }: Formula, { known }: Play) => {
    const thing = reads.map((name) => known.get(name.split('.')[0] ?? '')).find(isData);
    return typeof thing?.name === 'string' ? thing.name : spoken(type);
  };
  const needs =
    (
      holds: (play: Play) => boolean,
      message: (play: Play, name: string) => string,
      rule = ruleFor(site, 'condition'),
    ): Run =>
    (play) =>
      play.turn?.table.require(rule, holds(play), () => message(play, play.who(play.actor).name));

  const barred = sortedEntries(game.text.statuses)
    .filter(([, { prevents = [] }]) => prevents.includes(type))
    .map(([status, { rule }]): Cost => {
      const own = game.rulebook.ruleOf(status, rule, ['statuses', status, 'rule']);
      const check = needs(
        (play) => !hasStatus(play.who(play.actor), status),
        (_, name) => `${name} is ${spoken(status)}, and cannot ${spoken(type)}.`,
        ruleFor({ ...site, rule: own ?? site.rule }, 'condition'),
      );
      return { check };
    });

  // An answer and a roll for initiative are called for, and are not chosen.
  const isChosen = text.when !== 'answer' && type !== 'initiative';
  const restricted = sortedEntries(game.text.restrictions)
    .filter(([, { only }]) => isChosen && !only.includes(type))
    .map(([id, { rule, if: source, only }]): Cost => {
      const applies = conditionOf(source, game.scopes.fighter, ['restrictions', id, 'if']);
      const own = game.rulebook.ruleOf(id, rule, ['restrictions', id, 'rule']);
      const check = needs(
        (play) => !applies.of(play),
        (play, name) => `${name} may only ${only.map(spoken).join(' or ')} (${applies.tell(play)}).`,
        ruleFor({ ...site, rule: own ?? site.rule }, 'condition'),
      );
      return { check };
    });

  const resources = sortedEntries(text.cost).map(([typed, source]): Cost => {
    const path = [...at(site, 'cost'), typed];
    const resource = oneOf(Object.keys(game.text.resources), typed, 'resource', path);
    const price = amountOf(source, scope, path);
    const left = (play: Play) => countOf(play.who(play.actor).resources, resource);
    return {
      check: needs(
        (play) => left(play) >= price.of(play),
        (play, name) =>
          `${name} has ${left(play)} ${spoken(resource)}, and ${subjectOf(price, play)} costs ${price.of(play)}.`,
      ),
      pay: (play) => play.stage.spend(play.actor, resource, price.of(play)),
    };
  });

  const uses = amount('uses', (most) => {
    const note = (play: Play) => `used:${subjectOf(most, play)}`;
    const used = (play: Play) => Number(entryOf(play.who(play.actor).notes, note(play)) ?? 0);
    return {
      check: needs(
        (play) => used(play) < most.of(play),
        (play, name) => `${name} has no use of ${subjectOf(most, play)} left: a fight allows ${most.of(play)}.`,
      ),
      pay: (play) => play.stage.note(play.actor, note(play), used(play) + 1),
    };
  });

  const cooldown = amount('cooldown', (turns) => {
    const status = (play: Play) => `${subjectOf(turns, play)} cooldown`.toLowerCase().replace(/\s+/g, '-');
    return {
      check: needs(
        (play) => !hasStatus(play.who(play.actor), status(play)),
        (play, name) =>
          `${name} cannot use ${subjectOf(turns, play)} again yet: it has a cooldown of ${turns.of(play)}.`,
      ),
      pay: (play) => turns.of(play) > 0 && play.stage.startStatus(play.actor, status(play), { turns: turns.of(play) }),
    };
  });

  const reach = amount('mostTargets', (most) => ({
    check: needs(
      (play) => (play.turn?.targets.length ?? 0) <= most.of(play),
      (play, name) => `${name} has ${play.turn?.targets.length} targets, and may have ${most.of(play)}.`,
    ),
  }));
  return [...barred, ...restricted, ...resources, ...uses, ...cooldown, ...reach];
}
