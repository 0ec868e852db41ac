import { entryOf, field, hasStatus, type ValueRule } from '#engine';
import type { GameText } from './format/game';
import { sortedEntries, spoken } from './mistakes';
import type { Run, Site } from './steps/plan';
import { ruleFor } from './steps/site';

/** The actor's health, which the start of their turn may have changed though their action does not. */
export const OWN_HEALTH = 'ownHpLeft';

const changesHealth = (steps: readonly unknown[] = []) => /"(?:hurt|heal)":/i.test(JSON.stringify(steps));

/** Whether health changes as turns start or end. */
export const hasTicks = (text: GameText): boolean =>
  [text, ...Object.values(text.statuses)].some(({ turnStart, turnEnd }) => [turnStart, turnEnd].some(changesHealth));

/** Lets a wrong count of one's own health be held against the status that changed it. It is worked out only if it is stated. */
export function ownHealthOf(site: Site): { value: ValueRule; check: Run } | undefined {
  const { text, rulebook } = site.game;
  if (!hasTicks(text) || !site.rule) return undefined;
  const ticking = sortedEntries(text.statuses)
    .filter(([, { turnStart }]) => changesHealth(turnStart))
    .map(([status, { rule }]) => {
      const own = rulebook.ruleOf(status, rule, ['statuses', status, 'rule']);
      return { status, rule: ruleFor({ ...site, rule: own ?? site.rule }, 'value') };
    });

  const check: Run = ({ turn, actor }) => {
    if (!turn || turn.touched.has(actor) || entryOf(turn.action.claims, OWN_HEALTH) === undefined) return;
    const one = turn.table.who(actor);
    const causes = ticking.filter(({ status }) => hasStatus(one, status));
    const after = causes.length > 0 ? `, after ${causes.map(({ status }) => spoken(status)).join(' and ')}` : '';
    const why = () => `${one.name} has ${one.hp} of ${one.maxHp} left${after}`;
    const left = turn.table.value(OWN_HEALTH, one.hp ?? 0, why, { rule: causes[0]?.rule });
    if (left !== one.hp) turn.table.hurt(actor, 0, { leaving: left, cause: "the table's count" });
  };
  return { value: { rule: ruleFor(site, 'value'), schema: field.integer(), running: true }, check };
}
