import { field, foesOf, isActive, MAIN, sum, z, type Declared, type Table } from '#engine';
import { gameHas } from '../versions';
import { coverAgainst } from './cover';
import { boostsOf, neededForSkill, needSkill, rollSkill, skillValues, takeEffect } from './effects';
import { defineAction, type FoeJourneys } from './game';
import { criticalFrom, engage, hitValues, land, neededToHit, reckonNeeded, takeConsequences, type Strike } from './hit';
import { standStillToShoot } from './movement';
import { rangePenalty, requireReach } from './range';
import { restore, restoreValues } from './restoring';
import type { Skill } from './sheet';

const WAYS = ['melee', 'ranged', 'spell', 'bolt'] as const;
const [PLAIN, SKILLED] = [[MAIN], [MAIN, 'skill']];

const fields = {
  target: field.combatant(),
  with: z.enum(WAYS).default('melee'),
  skill: field.name().optional().describe('A skill from the sheet, which is rolled for first.'),
  flanking: z.boolean().optional().describe("The attacker has a line past the target's cover.").meta({ gmOnly: true }),
  inFront: z.boolean().optional().describe("A spell lands in front of the target's cover."),
};
type Attack = Declared<typeof fields>;

export const attack = defineAction({
  summary: 'Attack someone, with a skill or without.',
  verb: 'attacks',
  timing: 'turn',
  slots: ({ skill }) => (skill === undefined ? PLAIN : SKILLED),
  fields,
  rolls: { skill: 100, hit: 100 },
  values: { ...hitValues, ...skillValues, ...restoreValues },
  modifies: ['needed', 'damage', 'skillNeeded'],
  gmOnly: ({ flanking }) => (flanking ? 'say that an attack flanks cover' : undefined),
  offers: (fight, actor) =>
    foesOf(fight, actor).flatMap(({ id: target }) => [
      ...WAYS.map((way) => ({ target, with: way })),
      ...actor.sheet.skills.map(({ name }) => ({ target, skill: name })),
    ]),

  resolve(table, action) {
    const { actor, options } = table;
    const target = table.who(action.target);
    const inMelee = action.with === 'melee';
    const skill = action.skill === undefined ? undefined : needSkill(table, action.skill);
    const active = boostsOf(actor);
    const strike = { target, boosts: skill && !active.includes(skill) ? [...active, skill] : active, suffix: '' };
    engage(table, target, inMelee);
    if (!inMelee) requireClearShot(table, action, strike);

    if (isActive(target)) takeConsequences(table, target);
    const forRange = rangePenalty(table, target, inMelee);
    // What is left of the attack if its skill fails.
    const plain = gameHas(table.fight, 'foe-journeys.failed-skill') ? { ...strike, boosts: active } : undefined;
    const toldPlain =
      skill &&
      plain &&
      failsAsReported(table, action, skill) &&
      action.claims?.needed === reckonNeeded(table, plain, forRange).needed;
    const needed = neededToHit(table, toldPlain ? plain : strike, forRange);
    const worked = !skill || rollSkill(table, skill);
    const lost = worked ? undefined : plain;
    const fallsShort = action.with === 'spell' && action.inFront && coverAgainst(target, actor);
    const { hit, critical } = !worked
      ? afterFailedSkill(table, action, lost)
      : fallsShort
        ? withoutRoll(table, 'cover', 'it lands in front of the cover')
        : rollToHit(table, strike, needed);

    const { weaponTier: tier, bonusDamage } = actor.sheet;
    const terms = sum(options.baseDamage).plus(tier, 'weapon').plus(bonusDamage, 'bonus');
    terms.minus(target.sheet.armorTier, 'armor');
    const rule = lost && !hit ? 'skill' : undefined;
    land(table, lost ?? strike, { hit, critical, terms, tier, least: options.leastDamage, rule });
    if (!skill) return;
    const times = critical ? options.criticalMultiplier : 1;
    const { heals, restoresAp } = skill.effects;
    restore(table, table.actor, skill.name, { hp: heals, ap: restoresAp, times: hit && !lost ? times : 0 });
    if (worked) takeEffect(table, skill);
  },
});

function requireClearShot(table: Table<FoeJourneys>, action: Attack, { target, boosts }: Strike): void {
  standStillToShoot(table);
  if (action.with === 'spell') return requireReach(table, target, 'a spell');

  const cover = coverAgainst(target, table.actor);
  if (!cover) return;
  if (action.flanking) return table.discretion('cover', `The attack was taken to flank ${target.name}'s cover.`);
  const passes = cover === 'light' && boosts.some(({ effects }) => effects.ignoresCover);
  table.require('cover', passes, () => `${target.name} is behind ${cover} cover, which has not been flanked.`);
}

function rollToHit(table: Table<FoeJourneys>, { boosts }: Strike, needed: number) {
  const from = criticalFrom(table, boosts);
  const roll = table.roll('hit', { alike: (face) => (face >= from ? 'critical' : face >= needed) });
  const lands = roll >= needed || roll >= from;
  const hit = table.value('hit', lands, () => `rolled ${roll}: a ${lands ? 'hit' : 'miss'}`);
  const doubles = hit && roll >= from;
  const ifDisputed = () => `a critical hit takes ${from}`;
  const critical = table.value('critical', doubles, () => (doubles ? `critical, from ${from} up` : ''), { ifDisputed });
  return { hit, critical };
}

/** A table that has seen the skill fail gives the roll needed without it, which is no slip of its own. */
function failsAsReported(table: Table<FoeJourneys>, { rolls }: Attack, skill: Skill): boolean {
  const [roll = Infinity] = [rolls?.skill ?? []].flat();
  return roll < neededForSkill(table, skill);
}

/** There is no hit roll. A table that plays the blow out all the same goes on from its die, as for a plain attack. */
function afterFailedSkill(table: Table<FoeJourneys>, { rolls }: Attack, plain: Strike | undefined) {
  const hit = table.value<boolean>('hit', false, () => 'the attack is lost', { rule: 'skill' });
  const [roll = 0] = [rolls?.hit ?? []].flat();
  const doubles = hit && plain !== undefined && roll >= criticalFrom(table, plain.boosts);
  return { hit, critical: table.value('critical', doubles, () => '') };
}

function withoutRoll(table: Table<FoeJourneys>, rule: string, why: string) {
  return { hit: table.value('hit', false, () => why, { rule }), critical: table.value('critical', false, () => '') };
}
