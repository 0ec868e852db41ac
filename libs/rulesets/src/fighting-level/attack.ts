import {
  combatantIn,
  field,
  foesOf,
  inQuotes,
  MAIN,
  named,
  sum,
  z,
  type Declared,
  type Table,
  type Versioned,
} from '#engine';
import { deliver, deliverInDoubt, land } from './blow';
import { checkOf } from './check';
import { chionsField, spendChions } from './chions';
import { defineAction, type Attack, type Fighter, type FightingLevel } from './game';
import { beginMoment } from './moment';
import { ATTACK, hasReadied, READIED, spendSlot } from './period';

const fields = {
  target: field.combatant(),
  attack: field.name().optional().describe('A name on the sheet. By default, the first.'),
  chions: chionsField,
};

type Declaration = Declared<typeof fields>;
type Used = Omit<Attack, 'form'> & Partial<Pick<Attack, 'form'>>;

const FUMBLE = 100;
const NO_DIE = -Infinity;

export const attack = defineAction({
  summary: 'Make one of the attacks on your sheet. It takes a slot.',
  verb: 'attacks',
  // Activating an ability has taken the turn's attack already, and the status that it leaves ends with that turn.
  timing: (action, fight) => (isPaidFor(fight, combatantIn(fight, action.actor), action) ? 'any-time' : 'turn'),
  slots: [MAIN, ATTACK],
  fields,
  rolls: { hit: 100, backfire: 100 },
  values: {
    hit: { rule: 'hit', schema: z.boolean() },
    multiplier: { rule: 'critical', schema: field.count(1_000) },
    damage: { rule: 'hit', schema: field.count() },
    backfire: { rule: 'backfire', schema: z.boolean() },
  },
  modifies: ['hit', 'damage'],
  offers: (fight, actor) =>
    actor.sheet.attacks.flatMap(({ name }) => foesOf(fight, actor).map(({ id }) => ({ target: id, attack: name }))),

  pay(table, action) {
    if (!isPaidFor(table.fight, table.actor, action)) spendSlot(table, table.actor);
  },

  resolve(table, action) {
    const used = chosenAttack(table, action);
    const paidFor = isPaidFor(table.fight, table.actor, action);
    requireRange(table, used, table.who(action.target));
    spendChions(table, action.chions, paidFor ? { name: used.name } : used);
    table.endStatus(table.actor, READIED);
    beginMoment(table);

    const { hit, face } = rollToHit(table, used, action);
    const { name, form, status, duration } = used;
    const damage = face === NO_DIE ? used.damage : damageOf(table, used, hit, hit ? face : undefined);
    const blow = { attack: name, form, damage, status, duration };
    if (face === NO_DIE) return deliverInDoubt(table, blow, action.target);
    if (backfires(table, !hit && face === FUMBLE, used)) {
      land(table, { ...blow, damage: backfireDamage(table, used) }, action.actor, action.actor, 'backfire');
    }
    if (hit) deliver(table, blow, action.target);
    else if (damage > 0) deliverInDoubt(table, blow, action.target);
  },
});

function onSheet(fight: Versioned, { sheet }: Fighter, action: Declaration): Attack | undefined {
  return action.attack === undefined ? sheet.attacks[0] : named(sheet.attacks, action.attack, fight);
}

function isPaidFor(fight: Versioned, actor: Fighter, action: Declaration): boolean {
  const used = onSheet(fight, actor, action);
  return used !== undefined && hasReadied(actor, used.name);
}

/** One that is not on the sheet has no numbers but those that the table gave it, which it goes on with as played. */
function chosenAttack(table: Table<FightingLevel>, action: Declaration): Used {
  const { actor } = table;
  const used = onSheet(table.fight, actor, action);
  const name = action.attack ?? 'attack';
  table.require('hit', used !== undefined, () => {
    const known = actor.sheet.attacks.map((each) => each.name).join(', ') || 'none';
    return `${actor.name} has no such attack as ${inQuotes(name)}. The sheet has: ${known}.`;
  });
  return used ?? { name, damage: Number(action.claims?.damage ?? 0) };
}

function requireRange(table: Table<FightingLevel>, { name, range }: Used, target: Fighter): void {
  if (range === undefined) return;
  const distance = table.distanceTo(target);
  if (distance === undefined) return table.unchecked('hit', `${name} reaches ${range}, but no distance is known.`);
  table.require('hit', distance <= range, () => `${name} reaches ${range}, and ${target.name} is ${distance} away.`);
}

function rollToHit(table: Table<FightingLevel>, { form, toHit }: Used, action: Declaration) {
  if (form === undefined) return { hit: table.value('hit', action.claims?.hit !== false, () => 'as played') };
  if (toHit === undefined) return { hit: table.value<boolean>('hit', true, () => 'needs no roll to hit') };

  const { alwaysMissesFrom } = table.options;
  const { needed, tell } = checkOf(table, 'hit', toHit);
  const hits = (face: number) => face <= needed && face < alwaysMissesFrom;
  const alike = (face: number) => (face <= 2 || face === FUMBLE ? face : hits(face));
  const face = table.roll('hit', { alike, ifMissing: NO_DIE });
  if (face === NO_DIE) return { face, hit: false };
  const miss = face <= needed ? `a miss, as ${alwaysMissesFrom} to 100 always is` : 'a miss';
  return {
    face,
    hit: table.value('hit', hits(face), () => `${tell(face)}: ${hits(face) ? 'a hit' : miss}`),
  };
}

function damageOf(table: Table<FightingLevel>, used: Used, hit: boolean, face: number | undefined): number {
  const { multiplierOn01, multiplierOn02 } = table.options;
  const lowEnough = face !== undefined && face <= 2;
  const critical = lowEnough && (used.form === 'physical' || table.reading('criticals') === 'all');
  const times = !critical ? 1 : face === 1 ? multiplierOn01 : multiplierOn02;
  const whyTimes = () =>
    critical ? `a critical hit: ×${times}` : lowEnough ? 'no critical hit, as the attack is not physical' : '';
  const multiplier = table.value('multiplier', times, whyTimes, {
    ifDisputed: () => 'only a hit with 01 or 02 is critical',
  });
  if (!hit) return table.value<number>('damage', 0, () => '', { ifDisputed: () => 'a miss deals 0' });

  const damage = sum(used.damage * multiplier, multiplier === 1 ? '' : `${used.damage} × ${multiplier} =`);
  const dealt = Math.max(0, damage.plusEach(table.modifiers('damage')).total);
  const working = () => (dealt === used.damage ? '' : `: ${damage.toString()}`);
  const told = used.form === undefined ? inQuotes(used.name) : used.name;
  const why = () => (dealt === 0 && used.damage === 0 ? '' : `${told} deals ${dealt} if it lands${working()}`);
  return table.value('damage', dealt, why, { rule: lowEnough ? 'critical' : 'hit' });
}

function backfires(table: Table<FightingLevel>, fumbled: boolean, used: Used): boolean {
  if (!fumbled)
    return table.value<boolean>('backfire', false, () => '', {
      ifDisputed: () => `only a miss with ${FUMBLE} can backfire`,
    });
  const { backfiresUpTo } = table.options;
  const face = table.roll('backfire', { alike: (each) => each <= backfiresUpTo });
  const backfired = face <= backfiresUpTo;
  const outcome = backfired ? `it does, for ${backfireDamage(table, used)} (half of ${used.damage})` : 'it does not';
  return table.value('backfire', backfired, () => `backfires on ${backfiresUpTo} or less; rolled ${face}: ${outcome}`);
}

function backfireDamage(table: Table<FightingLevel>, { damage }: Used): number {
  return damage % 2 === 1 && table.reading('backfireRounding') === 'up'
    ? Math.ceil(damage / 2)
    : Math.floor(damage / 2);
}
