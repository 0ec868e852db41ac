import { field, z, type Combatant, type Fight, type Table } from '#engine';
import { blownTally, dotsIn, tellAbility, withAbility } from './abilities';
import { defineAction, type TraitChallenge } from './game';
import { takeTest, testFields, testValues } from './simple-test';

const fields = { ability: field.name() };

export const automatic = defineAction({
  summary: 'Use an ability that needs no roll, such as a language.',
  verb: withAbility('uses'),
  timing: 'any-time',
  fields,
  offers: eachAbility,
  resolve: (table, { ability }) => requireDot(table, ability),
});

export const blow = defineAction({
  summary: 'Spend a dot of an ability for the rest of the night.',
  verb: withAbility('blows a dot of'),
  timing: 'any-time',
  fields,
  values: { dots: { rule: 'automatic', schema: field.count() } },
  offers: eachAbility,
  resolve(table, { actor, ability }) {
    requireDot(table, ability);
    const before = dotsIn(table.actor, ability, table.fight);
    const left = Math.max(0, before - 1);
    table.tally(
      actor,
      blownTally(table.actor, ability, table.fight),
      before - table.value('dots', left, () => `${left} left tonight`),
    );
  },
});

export const ritual = defineAction({
  summary: 'Perform a ritual. With a difficulty it is rolled, and a success gives more than its base effect.',
  verb: withAbility('performs a ritual of'),
  timing: 'any-time',
  fields: { ...testFields, ...fields, difficulty: testFields.difficulty.optional() },
  rolls: { test: 100 },
  values: { ...testValues, effect: { rule: 'automatic', schema: z.enum(['base', 'greater']) } },
  modifies: ['chance'],
  offers: (fight, actor) => eachAbility(fight, actor).flatMap((offer) => [offer, { ...offer, difficulty: 50 }]),
  resolve(table, { difficulty, ...action }) {
    requireDot(table, action.ability);
    const won = difficulty !== undefined && takeTest(table, { ...action, difficulty }) === 'success';
    const effect = won ? 'greater' : 'base';
    table.value('effect', effect, () => `its ${effect} effect`);
  },
});

function requireDot(table: Table<TraitChallenge>, ability: string): void {
  table.require(
    'automatic',
    dotsIn(table.actor, ability, table.fight) > 0,
    () => `${table.actor.name} has no dot of ${tellAbility(ability, table.actor)} left.`,
  );
}

function eachAbility(_fight: Fight<TraitChallenge>, { sheet }: Combatant<TraitChallenge>) {
  return Object.keys(sheet.abilities).map((ability) => ({ ability }));
}
