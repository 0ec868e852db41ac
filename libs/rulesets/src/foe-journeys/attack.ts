import { field, foesOf, isActive, MAIN, sum, z, type Declared, type Table } from '#engine';
import { coverAgainst } from './cover';
import { boostsOf, needSkill, rollSkill, skillValues, takeEffect } from './effects';
import { defineAction, type FoeJourneys } from './game';
import { criticalFrom, engage, hitValues, land, neededToHit, takeConsequences, type Strike } from './hit';
import { standStillToShoot } from './movement';
import { rangePenalty, requireReach } from './range';
import { restore, restoreValues } from './restoring';

const WAYS = ['melee', 'ranged', 'spell', 'bolt'] as const;
const [PLAIN, SKILLED] = [[MAIN], [MAIN, 'skill']];

const fields = {
  target: field.combatant(),
  with: z.enum(WAYS).default('melee'),
  skill: field.name().optional().describe('A skill from the sheet, which is rolled for first.'),
  flanking: z.boolean().optional().describe("The attacker has a line past the target's cover."),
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
    const needed = neededToHit(table, strike, rangePenalty(table, target, inMelee));
    const worked = !skill || rollSkill(table, skill);
    const fallsShort = action.with === 'spell' && action.inFront && coverAgainst(target, actor);
    const { hit, critical } = !worked
      ? withoutRoll(table, 'skill', 'the attack is lost')
      : fallsShort
        ? withoutRoll(table, 'cover', 'it lands in front of the cover')
        : rollToHit(table, strike, needed);

    const { weaponTier: tier, bonusDamage } = actor.sheet;
    const terms = sum(options.baseDamage).plus(tier, 'weapon').plus(bonusDamage, 'bonus');
    terms.minus(target.sheet.armorTier, 'armor');
    land(table, strike, { hit, critical, terms, tier, least: options.leastDamage });
    if (!skill) return;
    const times = critical ? options.criticalMultiplier : 1;
    const { heals, restoresAp } = skill.effects;
    restore(table, table.actor, skill.name, { hp: heals, ap: restoresAp, times: hit ? times : 0 });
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

function withoutRoll(table: Table<FoeJourneys>, rule: string, why: string) {
  return { hit: table.value('hit', false, () => why, { rule }), critical: table.value('critical', false, () => '') };
}
