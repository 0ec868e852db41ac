import type { RuleText, Term } from '#engine';

export const rules: Record<string, RuleText> = {
  pool: {
    says:
      'A roll is one d10 for each point of a stat and a skill, from 1 die to 10. Melee is met with Athletics or ' +
      'Dexterity, a shot with Dexterity, and either with a shield and Athletics.',
  },
  successes: { says: 'Each die from 6 to 9 counts once, and each 10 twice.' },
  advantage: {
    says: 'With advantage a 5 succeeds too, and with disadvantage a 6 does not. Having both is having neither.',
  },
  contest: {
    says:
      'The side with more successes wins. A tie goes to the best successful die, and then to the attacker; ' +
      'a hit won that way is never worse than minor.',
  },
  wound: {
    says:
      'The lead in successes, with affinity and less AC, is the wound: 1 minor, 2 moderate, 3 major. A heavy weapon ' +
      'makes a 1 moderate. Below 1 it is minor still, except that bare fists do nothing.',
  },
  affinity: {
    says:
      'A slash, pierce or blunt weapon adds 1 to its own type and takes 1 off the other two. Bare fists and ranged ' +
      'weapons have one type only, and magic damage takes an enchantment.',
  },
  armor: {
    says: 'Armor, with a shield that is defended with, gives an AC of up to 3. What a weapon ignores comes off that.',
  },
  tally: {
    says: 'Wounds pair up into the next severity, and the third major one is lethal. They cost 2, 4 and 8 of 24 hit points.',
  },
  'dice-check': {
    says:
      'In PvE a GM may set a DC, which two dice of the pool must reach together. A hit made so, or a save failed so, ' +
      "has the attacker's successes for its margin, and at least 1.",
  },
  actions: {
    says:
      'A turn brings an action, a bonus action, a reaction and 5 blocks of movement. A weapon or a shield must be in ' +
      'hand to be used, and a heavy weapon fills both hands. Anybody may pick up a thrown weapon. A GM may fit anything else into any slot.',
  },
  sneak: {
    says:
      'Before the fight, Body + Stealth may be tried once against General + Perception. It wins a free attack ' +
      'whose hit is a major wound, whatever the armor.',
  },
  grapple: { says: 'With a hand free, Body + Unarmed against a defence holds the target still for their next turn.' },
  push: { says: 'Body + Athletics against the same sends a target within reach 5 blocks back.' },
  spell: {
    says: 'A spell rolls Mind and its skill, as an attack or against a save that its caster names, or summons an ally.',
  },
  dash: { says: 'A dash doubles movement for the round, on at most two turns running.' },
  disengage: { says: 'Until their next turn, someone who has disengaged draws no opportunity attack.' },
  prepare: { says: "A prepared action may be taken once, out of turn, before its owner's next turn starts." },
  assist: { says: 'Helping someone else gives them advantage on the next roll of the kind that was helped.' },
  opportunity: { says: 'When a foe moves out of reach, a reaction buys one melee or unarmed attack on them.' },
  pursuit: {
    says:
      'When a foe flees, a reaction buys a contest of Body + Dexterity. Winning it closes 5 blocks on them. ' +
      'The runner is gone once no foe has a reaction left.',
  },
  reach: {
    says:
      'Fist, light, heavy and whirling weapons reach 1, 2, 3 and 4 blocks, a throw 10, and a ranged weapon its range. ' +
      'A thrown weapon stays where it fell. A shot takes a free hand and, except from a sling, ammunition.',
  },
  'dual-wield': {
    says:
      'With Dexterity 3, a hit with a bare fist, a fist weapon or a light one may be followed by a bonus attack with a second one, ' +
      'for a minor wound at most.',
  },
  sweep: {
    says:
      'With Athletics 3 and a heavy weapon, a bonus action strikes two targets who stand within 2 blocks of each ' +
      'other, for a moderate wound at most.',
  },
  'rapid-shot': {
    says:
      'With Dexterity 3, the action and the bonus action loose several arrows: 2 from a shortbow (moderate at most), ' +
      '3 from a longbow or 4 from a greatbow (minor), which sends no more than 2 at one target.',
  },
  'siege-shot': {
    says:
      'With Athletics 3, a javelin (bonus action), a crossbow (2 actions) or a heavy crossbow (3) ignores 2, 3 or 3 AC ' +
      'and knocks its target back 3, 5 or 7 blocks. The heavy crossbow also strips 3 AC for a round.',
  },
};

export const terms: Record<string, Term> = {
  pool: 'the number of dice',
  needed: 'the success number',
  successes: 'the number of successes',
  armor: 'the AC',
  check: 'the dice check',
  hit: ['a hit', 'a miss'],
  wound: 'the wound',
  hp: 'the HP left',
};
