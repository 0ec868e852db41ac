import { defineRuleset, MAIN } from '#engine';
import { automatic, blow, ritual } from './automatic';
import { challenge } from './challenge';
import { defineAction, houseRules, sheet, type TraitChallenge } from './game';
import { call } from './negatives';
import { turns } from './order';
import { rules, terms } from './rules';
import { test } from './simple-test';
import { words } from './words';

const flee = defineAction({
  summary: 'Leave the fight, which concedes it.',
  verb: 'flees',
  timing: 'turn',
  slots: [MAIN],
  resolve: (table, { actor }) => table.record({ type: 'CombatantFled', combatant: actor }),
});

export const traitChallenge = defineRuleset<TraitChallenge>({
  id: 'trait-challenge',
  version: 1,
  name: 'Trait Challenge',
  summary: 'A forum game of vampires: traits and dots set a percent chance, and damage is counted up.',
  credit: "A forum community's adaptation of a live-action vampire game. Its rules text names no author.",
  rules,
  terms,
  sheet,
  exampleSheet: {
    traits: { physical: 12, social: 9, mental: 10 },
    abilities: { brawl: 3, dodge: 2 },
    negatives: [{ name: 'impatient', category: 'mental', count: 1 }],
  },
  secretParts: ['negatives'],
  houseRules,
  words,
  actions: { challenge, test, call, flee, automatic, blow, ritual },
  rollsLow: ['challenge', 'test'],
  turns,
  vitals: ({ health }, options) => ({ hp: health ?? options.health }),
});
