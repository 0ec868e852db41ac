import type { RuleText, Term } from '#engine';

export const rules: Record<string, RuleText> = {
  initiative: {
    says:
      'Each period opens with a d100 plus 1 for every 500 of fighting level, and the highest total goes first. ' +
      'A total that is given without its die stands for the die that would make it.',
  },
  slots: {
    says:
      'An attack, a defence, an innate ability and a long move take a slot each. Saves, chions, readying an emission ' +
      'and moving up to half the movement rate take none. A turn holds one attack, and turns go round until nobody ' +
      'with a slot wants to use it. Then a new period fills the slots again, though a reflex move may still finish the last turn.',
  },
  hit: {
    says:
      'An attack from the sheet, within its range, hits on a d100 no higher than its toHit and below 91. ' +
      'A special attack with no toHit needs no roll.',
  },
  critical: { says: 'A physical attack deals three times its damage on a 01, and twice on an 02.' },
  backfire: {
    says: 'A 100 calls for a second d100. On 01 or 02, the attacker takes half the damage and any effect of the attack.',
  },
  defense: {
    says:
      'The target of a hit takes it, or names a maneuver and rolls no higher than its percentage. Dodge, block and ' +
      'transevasion meet a physical attack or an emission, reversal only an emission, and a save only a special ' +
      'attack. Without a slot there is no defence but a save.',
  },
  reversal: {
    says: 'A reversed emission goes back at half its damage. Its maker may defend, but not with another reversal.',
  },
  chions: { says: 'Nobody spends more chions than they have left, or fewer than an attack or a power costs.' },
};

export const terms: Record<string, Term> = {
  total: 'the initiative',
  hit: ['a hit', 'a miss'],
  multiplier: 'the critical multiplier',
  damage: 'the damage',
  backfire: ['a backfire', 'no backfire'],
  defended: ['a defence that holds', 'a defence that fails'],
};
