import { countOf, z, type Fight, type Stage, type Table } from '#engine';
import { gameHas } from '../versions';
import { defineAction, type Fighter, type FoeJourneys } from './game';
import { recall, remember } from './notes';
import { AFFLICTIONS } from './sheet';

export const consent = defineAction({
  summary: 'Withdraw your consent to a spar, or give it again. Entering a spar gives it.',
  verb: ({ given }) => (given ? 'agrees to spar' : 'refuses to spar'),
  timing: 'any-time',
  fields: { given: z.boolean().default(true) },
  offers: ({ kind }, actor) => (kind === 'sparring' ? [{ given: recall(actor, 'refusesSpar') === true }] : []),
  resolve(table, { actor, given }) {
    needSpar(table);
    remember(table, actor, 'refusesSpar', given ? null : true);
  },
});

export const escalate = defineAction({
  summary: 'Turn a spar into a real fight, which everyone starts as they started the spar.',
  verb: 'The spar turns into a real fight',
  timing: 'any-time',
  impersonal: true,
  gmOnly: 'turn a spar into a real fight',
  resolve(table) {
    needSpar(table);
    undoSpar(table);
    for (const { id, status } of table.fight.combatants) {
      if (status === 'down') table.record({ type: 'CombatantRose', combatant: id });
    }
    table.record({ type: 'KindChanged', kind: 'pvp' });
    if (gameHas(table.fight, 'foe-journeys.initiative-after-spar'))
      remember(table, null, 'escalatedAt', progressOf(table.fight));
  },
});

/** A spar has just turned real, and the real fight has had no major action yet. */
export function mayRollAnew(fight: Fight<FoeJourneys>): boolean {
  return fight.order.length > 0 && recall(fight, 'escalatedAt') === progressOf(fight);
}

/** It changes with every major action, and with every turn. */
function progressOf({ combatants, round, turn }: Fight<FoeJourneys>): string {
  return [round, turn, combatants.filter(({ acted }) => acted).length].join(' ');
}

function needSpar(table: Table<FoeJourneys>): void {
  table.need('sparring', table.fight.kind === 'sparring' || undefined, () => 'This fight is not a spar.');
}

export function requireConsent(table: Table<FoeJourneys>, target: Fighter): void {
  if (table.fight.kind !== 'sparring') return;
  const unwilling = [target, table.actor].find((one) => recall(one, 'refusesSpar'));
  table.require('sparring', !unwilling, () => `${unwilling?.name} does not consent to this spar.`);
}

export function noteStartOfSpar(stage: Stage<FoeJourneys>, { id, hp, resources }: Fighter): void {
  if (stage.fight.kind === 'sparring') remember(stage, id, 'beforeSpar', { hp: hp ?? 0, ap: countOf(resources, 'ap') });
}

export function undoSpar(stage: Stage<FoeJourneys>): void {
  if (stage.fight.kind !== 'sparring') return;
  const cause = 'the spar is over';
  for (const fighter of stage.fight.combatants) {
    const before = recall(fighter, 'beforeSpar');
    if (!before) continue;
    if (stage.fight.result && gameHas(stage.fight, 'foe-journeys.spar-resumes')) noteEndOfSpar(stage, fighter);
    setHealth(stage, fighter, before.hp, cause);

    const full = countOf(fighter.capacity, 'ap');
    const ap = before.ap === full || stage.options.apAfterSpar === 'full' ? full : before.ap;
    if (before.ap !== full) {
      stage.announce(`${fighter.name} has ${ap} AP again [house rule apAfterSpar: ${stage.options.apAfterSpar}]`);
    }
    setAp(stage, fighter, ap);
    for (const affliction of AFFLICTIONS) stage.endStatus(fighter, affliction);
  }
}

export function resumeSpar(stage: Stage<FoeJourneys>): void {
  for (const fighter of stage.fight.combatants) {
    const then = recall(fighter, 'afterSpar');
    if (!then) continue;
    setHealth(stage, fighter, then.hp, 'the spar goes on');
    setAp(stage, fighter, then.ap);
    for (const status of then.afflictions) stage.record({ type: 'StatusStarted', combatant: fighter.id, status });
    remember(stage, fighter, 'afterSpar', null);
  }
}

function noteEndOfSpar(stage: Stage<FoeJourneys>, { id, hp, resources, statuses }: Fighter): void {
  const afflictions = statuses.filter(({ name }) => AFFLICTIONS.some((affliction) => affliction === name));
  remember(stage, id, 'afterSpar', { hp: hp ?? 0, ap: countOf(resources, 'ap'), afflictions });
}

function setHealth(stage: Stage<FoeJourneys>, fighter: Fighter, hp: number, cause: string): void {
  const lost = hp - (fighter.hp ?? 0);
  if (lost > 0) stage.heal(fighter, lost, cause);
  if (lost < 0) stage.hurt(fighter, -lost, { cause });
}

function setAp(stage: Stage<FoeJourneys>, fighter: Fighter, ap: number): void {
  const spent = ap - countOf(fighter.resources, 'ap');
  if (spent > 0) stage.gain(fighter, 'ap', spent);
  if (spent < 0) stage.spend(fighter, 'ap', -spent);
}
