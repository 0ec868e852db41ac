import { countOf, z, type Stage, type Table } from '#engine';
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
  },
});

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
    const lost = before.hp - (fighter.hp ?? 0);
    if (lost > 0) stage.heal(fighter, lost, cause);
    if (lost < 0) stage.hurt(fighter, -lost, { cause });

    const full = countOf(fighter.capacity, 'ap');
    const ap = before.ap === full || stage.options.apAfterSpar === 'full' ? full : before.ap;
    if (before.ap !== full) {
      stage.announce(`${fighter.name} has ${ap} AP again [house rule apAfterSpar: ${stage.options.apAfterSpar}]`);
    }
    const spent = ap - countOf(fighter.resources, 'ap');
    if (spent > 0) stage.gain(fighter, 'ap', spent);
    if (spent < 0) stage.spend(fighter, 'ap', -spent);
    for (const affliction of AFFLICTIONS) stage.endStatus(fighter, affliction);
  }
}
