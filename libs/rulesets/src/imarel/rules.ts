import type { RuleText, Term } from '#engine';

export const rules: Record<string, RuleText> = {
  'total-hit': {
    says:
      'Total hit is the base of the class in use, with every bonus added. The total hit, attacks per round and ' +
      'armor rating in the tag of a post must match the sheet. Where an attack names no class, any on the sheet will do.',
  },
  chance: {
    says:
      "The chance is the total hit with the target's armor rating added, or their mystic defense when the attack " +
      'is not a physical one. It has no upper or lower bound.',
  },
  result: {
    says:
      'A d100 that is no higher than the chance hits, and the further below, the harder. ' +
      'A 1 is perfect, 2 to 5 are critical, and 100 fumbles at any chance.',
  },
  sign: {
    says: 'A rating above 0 makes its owner easier to hit. It is most likely a lost minus sign, and is warned of.',
    unbreakable: true,
  },
  race: {
    says: 'A dwarf has a mystic defense of −30 by birth. A Voraath has −20, against magical disease and toxins alone.',
  },
  area: { says: 'When an area attack misses, the GM may still call it a partial hit.' },
  attacks: { says: 'A turn holds as many attacks as the sheet has per round. Only the first must be made.' },
  stealth: {
    says:
      'Stealth is a d100 within 50, or a better base, less 10, 25 or 50 for light, medium or heavy armor. Skulk and ' +
      'camouflage instead lose 50 in armor that their class forbids. Skulk alone works in plain sight, and goes at ' +
      'half pace in heavy armor.',
  },
  dodge: {
    says:
      'A dodge is a d100 within 50, or a better base, moved by gear and by armor as stealth is. ' +
      'With evasion, only armor that the class forbids counts. A 100 fails.',
  },
  wound: { says: 'The GM says how badly a blow hurts. Each wound belongs to a blow that landed.' },
  catastrophe: { says: 'Catastrophic damage kills, unless a d100 of 3 or less leaves its victim gravely wounded.' },
};

export const terms: Record<string, Term> = {
  totalHit: 'the total hit',
  attacksPerRound: 'the number of attacks per round',
  armorRating: 'the armor rating',
  chance: 'the chance',
  result: 'the result',
  margin: 'the margin',
  success: ['a success', 'a failure'],
  pace: 'the pace',
};
