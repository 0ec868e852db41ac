import { entryOf, field, foesOf, MAIN, signed, sum, z, type Declared, type Sum, type Table } from '#engine';
import { HIDDEN } from './agility';
import { addMysticDefense, NATURES, totalOf, warnOfSign } from './defense';
import { defineAction, type Fighter, type Imarel } from './game';
import { recall, remember, rememberBlow } from './notes';
import { className, WAYS } from './sheet';
import { canAttack, totalHitOf } from './total-hit';

const RESULTS = ['perfect', 'critical', 'hit', 'miss', 'fumble'] as const;
type Result = (typeof RESULTS)[number];

const fields = {
  target: field.combatant(),
  with: z.enum(WAYS).default('melee'),
  class: className.optional().describe("Which of a dual class's abilities is used."),
  nature: z.enum(NATURES).optional().describe('By default a spell is magic, and the rest are physical.'),
  area: z.boolean().optional().describe('It covers an area, so the GM may make a miss a partial hit.'),
  targets: z.array(field.combatant()).max(100).optional().describe('Others in the area. The one roll serves for all.'),
};
type Attack = Declared<typeof fields>;

export const attack = defineAction({
  summary: 'Attack someone. How much a hit hurts is for the GM to say.',
  verb: 'attacks',
  timing: 'turn',
  slots: [MAIN],
  fields,
  catchesActor: true,
  rolls: { hit: 100 },
  values: {
    totalHit: { rule: 'total-hit', schema: field.integer() },
    attacksPerRound: { rule: 'total-hit', schema: field.count() },
    armorRating: { rule: 'total-hit', schema: field.integer() },
    chance: { rule: 'chance', schema: field.integer() },
    result: { rule: 'result', schema: z.enum(RESULTS) },
    margin: { rule: 'result', schema: field.integer() },
  },
  modifies: ['chance', 'totalHit'],
  gmOnly({ with: way, nature, targets }) {
    if (targets?.length) return 'say who else is in the area of an attack';
    // The nature picks the rating that the target defends with.
    return nature && (nature === 'physical') === (way === 'spell') ? 'say which defense an attack meets' : undefined;
  },
  offers: (fight, actor) =>
    foesOf(fight, actor).flatMap(({ id }) =>
      WAYS.filter((way) => canAttack(actor, way)).map((way) => ({ target: id, with: way })),
    ),

  resolve(table, action) {
    const totalHit = readTag(table, action);
    const others = action.targets ? [...new Set(action.targets)].filter((id) => id !== action.target) : [];
    const aims = [action.target, ...others].map((id) => {
      const [target, suffix] = [table.who(id), id === action.target ? '' : `:${id}`];
      return { target, suffix, chance: chanceOf(table, action, totalHit, target, suffix) };
    });

    const roll = table.roll('hit');
    for (const { target, suffix, chance } of aims) {
      const rolled = resultOf(table, roll, chance);
      const why = () => `${suffix ? `for ${target.name}` : `rolled ${roll}`}: ${TOLD[rolled]}`;
      const result = table.value(`result${suffix}`, rolled, why);
      const margin = chance - roll;
      const byHowMuch = () => (result === 'hit' && margin >= 0 ? `a margin of ${margin}` : '');
      const ifDisputed = () => `chance ${signed(chance)} − rolled ${roll}`;
      table.value(`margin${suffix}`, margin, byHowMuch, { readOffDice: true, ifDisputed });
      land(table, target, result, action.area ?? others.length > 0);
    }
    table.endStatus(table.actor, HIDDEN);
  },
});

const TOLD = { perfect: 'a perfect hit', critical: 'a critical hit', hit: 'a hit', miss: 'a miss', fumble: 'a fumble' };

/** The three figures with which a post is tagged. Returns the total hit. */
function readTag(table: Table<Imarel>, action: Attack): number {
  const { actor, fight } = table;
  const fits = (total: number) =>
    isWhatWasPosted(table, action, sum(total).plusEach(table.modifiers('totalHit')).total);
  const terms = totalHitOf(table, action.with, action.class, fits).plusEach(table.modifiers('totalHit'));
  const why = () => {
    const [total, working] = [signed(terms.total), terms.toString()];
    return working === total ? '' : `total hit ${total}: ${working}`;
  };
  const fromSheet = { ifDisputed: () => `from ${actor.name}'s sheet` };
  const totalHit = table.value('totalHit', terms.total, why, fromSheet);

  const attacks = table.value('attacksPerRound', actor.sheet.attacksPerRound, () => '', fromSheet);
  if (attacks > actor.sheet.attacksPerRound) remember(table, actor, 'taggedAttacks', { round: fight.round, attacks });

  const onSheet = totalOf(actor.sheet.armorRating);
  const tagged = table.value('armorRating', onSheet, () => '', fromSheet);
  remember(table, actor, 'taggedArmor', tagged === onSheet ? null : tagged);
  warnOfSign(table, actor, 'armorRating');
  if (tagged > 0 && onSheet <= 0) {
    table.warn('sign', `${actor.name}'s tag gives an armor rating of +${tagged}: probably a typing slip.`);
  }
  return totalHit;
}

/** Goes by the first that the post gives of its tag, its chance and its result. */
function isWhatWasPosted(table: Table<Imarel>, action: Attack, totalHit: number): boolean {
  const { claims = {}, rolls } = action;
  if (claims.totalHit !== undefined) return claims.totalHit === totalHit;
  const chance = () => chanceTerms(table, action, totalHit, table.who(action.target), 'chance').total;
  if (claims.chance !== undefined) return claims.chance === chance();
  const [roll] = [rolls?.hit ?? []].flat();
  return claims.result !== undefined && roll !== undefined && claims.result === resultOf(table, roll, chance());
}

function chanceOf(table: Table<Imarel>, action: Attack, totalHit: number, target: Fighter, suffix: string): number {
  const name = `chance${suffix}`;
  const terms = chanceTerms(table, action, totalHit, target, name);
  const why = () => `chance ${signed(terms.total)}${suffix && ` for ${target.name}`}: ${terms.toString()}`;
  return table.value(name, terms.total, why);
}

function chanceTerms(table: Table<Imarel>, action: Attack, totalHit: number, target: Fighter, name: string): Sum {
  const { nature = action.with === 'spell' ? 'magic' : 'physical' } = action;
  const terms = sum(totalHit, 'total hit').plusEach(table.modifiers('chance'));
  if (nature === 'physical') {
    warnOfSign(table, target, 'armorRating');
    // A wrong tag was found when it was posted. A table that went on from it makes no second slip, nor one that did not.
    const tagged = recall(target, 'taggedArmor');
    if (tagged !== undefined && entryOf(action.claims, name) === terms.total + tagged)
      terms.plus(tagged, 'tagged armor rating');
    else terms.plus(totalOf(target.sheet.armorRating), 'armor rating');
  } else {
    addMysticDefense(table, terms, target, nature);
  }
  return terms;
}

function resultOf(table: Table<Imarel>, roll: number, chance: number): Result {
  if (roll === 100) return 'fumble';
  if (roll > table.options.criticalUpTo) return roll <= chance ? 'hit' : 'miss';
  if (roll > chance && !table.reading('lowRollsAlwaysHit')) return 'miss';
  return roll === 1 ? 'perfect' : 'critical';
}

function land(table: Table<Imarel>, target: Fighter, result: Result, area: boolean): void {
  if (result === 'fumble' || (result === 'miss' && !area)) return;
  const blow = { action: table.number, by: table.actor.id };
  if (result === 'miss') return rememberBlow(table, target, { ...blow, missed: true });
  table.tally(target, result);
  rememberBlow(table, target, blow);
}
