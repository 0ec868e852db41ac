import type { RuleText, Term } from '#engine';

export const rules: Record<string, RuleText> = {
  chance: {
    says:
      'A challenge starts at 50. Each trait of difference moves it by 5, and each dot of difference between the two ' +
      'abilities by 2. It has no upper or lower bound.',
  },
  result: { says: 'A d100 that is no higher than the chance succeeds.' },
  abilities: {
    says:
      'Combat sets archery, brawl, melee or firearms against athletics, dodge or survival. Without a dot, melee, ' +
      'crafts and lore simply fail. A GM can demand a dot or enough traits for anything, or allow a try at a penalty.',
  },
  test: {
    says: 'A test is 100 less its difficulty, with 2 more for each dot and 5 for each trait over or under its trait difficulty.',
  },
  negatives: {
    says:
      "Calling a negative rightly takes every copy of it off its owner's traits of that category. " +
      'Each wrong call moves the chance by 5 against the one who made it.',
  },
  botch: {
    says:
      'A 100 is a botch at any chance. In combat it deals 1 to the challenger, and it takes 10 off their later ' +
      'challenges of that category against that target.',
  },
  order: {
    says:
      'Celerity sets the order, then physical traits. Those who tie on both act at once: in either order, and with ' +
      'nobody falling until all of them have acted.',
  },
  damage: { says: 'A physical success deals 1. Between tied fighters a failure deals 1 to the challenger.' },
  defeat: { says: 'To fall or to flee is to be out of the fight, and so to lose a duel.' },
  automatic: {
    says:
      'An ability that needs no roll still needs a dot. A dot that is blown is gone for the night. ' +
      'A ritual always has its base effect, and a greater one when its test is won.',
  },
};

export const terms: Record<string, Term> = {
  chance: 'the chance',
  result: 'the result',
  damage: 'the damage',
  dots: 'the number of dots left',
  effect: 'the effect',
};
