import { countOf, field, foesOf, inQuotes, MAIN, named, sum, z, type Declared, type Table } from '#engine';
import { gameHas } from '../versions';
import { coverAgainst, coverOf, loseCover } from './cover';
import { boostsOf, type Boost } from './effects';
import { defineAction, type Fighter, type FoeJourneys } from './game';
import { criticalFrom, engage, hitValues, land, neededToHit, takeConsequences } from './hit';
import { standStillToShoot } from './movement';
import { rangePenalty, requireReach } from './range';
import { stockOf, type Item } from './sheet';

const fields = {
  item: field.name(),
  targets: z.array(field.combatant()).min(1).max(100),
  inFront: z.array(field.combatant()).max(100).optional().describe('The targets whose cover it lands in front of.'),
};
type Throw = Declared<typeof fields>;

export const throwExplosive = defineAction({
  summary: 'Throw or fire an explosive. One roll is set against what each target needs.',
  verb: 'sends an explosive at',
  timing: 'turn',
  slots: [MAIN],
  fields,
  catchesActor: true,
  rolls: { hit: 100 },
  values: { ...hitValues, coverDestroyed: { rule: 'cover', schema: z.boolean() } },
  modifies: ['needed', 'damage'],
  offers(fight, actor) {
    const foes = foesOf(fight, actor).map(({ id }) => id);
    const groups = [...foes.map((id) => [id]), ...(foes.length > 1 ? [foes] : [])];
    const explosives = actor.sheet.items.filter(({ kind }) => kind === 'explosive');
    return explosives.flatMap(({ name }) => groups.map((targets) => ({ item: name, targets })));
  },

  resolve(table, action) {
    const { actor } = table;
    const item = needExplosive(table, action.item);
    const targets = [...new Set(action.targets)].map((id) => table.who(id));
    standStillToShoot(table);
    // Whoever is caught in their own blast is not aiming at themselves.
    for (const target of targets) if (target.id !== actor.id) requireLine(table, action, item, target);

    table.spend(actor, stockOf(item), 1);
    const boosts = [...boostsOf(actor), item];
    const strikes = targets.map((target) => {
      const strike = { target, boosts, suffix: `:${target.id}` };
      takeConsequences(table, target);
      const forRange = target.id === actor.id ? 0 : rangePenalty(table, target, false);
      return { ...strike, needed: neededToHit(table, strike, forRange) };
    });

    const roll = table.roll('hit');
    const natural = roll >= criticalFrom(table, boosts);
    const critical = table.value('critical', natural, () => `rolled ${roll}${natural ? ': critical' : ''}`);
    for (const strike of strikes) {
      const { target, needed, suffix } = strike;
      const short = fallsShort(action, target, actor);
      const lands = !short && (critical || roll >= needed);
      const why = () =>
        short ? `lands in front of ${target.name}'s cover` : `${lands ? 'hits' : 'misses'} ${target.name}`;
      const hit = table.value(`hit${suffix}`, lands, why, { rule: short ? 'cover' : undefined });
      land(table, strike, { hit, critical, tier: item.tier, rule: 'explosive', ...blastOf(table, item, target, hit) });
      if (coverOf(target)) batterCover(table, item, target, roll + hitBonusOf(table, boosts), short);
    }
  },
});

function needExplosive(table: Table<FoeJourneys>, name: string): Item {
  const { actor } = table;
  const explosives = actor.sheet.items.filter(({ kind }) => kind === 'explosive');
  const item = table.need(
    'explosive',
    named(explosives, name, table.fight),
    () => `${actor.name} has no explosive ${inQuotes(name)}.`,
  );
  const left = countOf(actor.resources, stockOf(item));
  table.require('explosive', left > 0, () => `${actor.name} has no ${item.name} left.`);
  return item;
}

function requireLine(table: Table<FoeJourneys>, action: Throw, item: Item, target: Fighter): void {
  const { actor, options } = table;
  const isRocket = item.tier >= options.rocketTier;
  engage(table, target, false);
  requireReach(table, target, item.name, isRocket);
  const blocked = isRocket && coverAgainst(target, actor) !== undefined && !fallsShort(action, target, actor);
  table.require('explosive', !blocked, () => `${item.name} needs line of sight, and ${target.name} is behind cover.`);
}

function fallsShort({ inFront }: Throw, target: Fighter, actor: Fighter): boolean {
  return inFront !== undefined && inFront.includes(target.id) && coverAgainst(target, actor) !== undefined;
}

function blastOf(table: Table<FoeJourneys>, item: Item, { sheet }: Fighter, hit: boolean) {
  const armor = hit && sheet.armorTier > 0 && table.reading('armorStopsExplosives') ? sheet.armorTier : 0;
  // An explosive that does no damage of its own, such as a flash, is not made to do some.
  return {
    terms: sum(item.amount, item.name).minus(armor, 'armor'),
    least: Math.min(item.amount, table.options.leastDamage),
  };
}

function hitBonusOf(table: Table<FoeJourneys>, boosts: readonly Boost[]): number {
  const bonus = sum(table.actor.sheet.hitBonus).plusEach(table.modifiers('needed'));
  return boosts.reduce((total, { effects }) => total + (effects.hitBonus ?? 0), bonus.total);
}

function batterCover(table: Table<FoeJourneys>, item: Item, target: Fighter, total: number, short: boolean): void {
  const { coverBreaksAt, heavyCoverTier } = table.options;
  const cover = coverOf(target);
  const strongEnough = cover === 'light' || item.tier >= heavyCoverTier;
  const placed = () => total >= coverBreaksAt || (cover === 'heavy' && !table.reading('heavyCoverNeedsRoll'));
  const firedAtIt = item.tier >= table.options.rocketTier && gameHas(table.fight, 'foe-journeys.rocket-at-cover');
  const breaks = strongEnough && placed() && (!short || firedAtIt || table.reading('shortThrowBreaksCover'));
  const why = () => {
    const reason = strongEnough ? `a total of ${total} against ${coverBreaksAt}` : `it takes tier ${heavyCoverTier}`;
    return `${target.name}'s ${cover} cover ${breaks ? 'is destroyed' : 'holds'}: ${reason}`;
  };
  if (table.value(`coverDestroyed:${target.id}`, breaks, why)) loseCover(table, target);
}
