import { breach, legal } from '../../testing/rule-cases';
import {
  armor,
  ash,
  bo,
  cy,
  defends,
  does,
  exchange,
  fight,
  nimble,
  passes,
  sheet,
  shielded,
  spells,
  state,
  steps,
  strong,
  values,
  wielding,
  wound,
} from './fights';

const summons = (side) => does('ash', 'spell', { spell: 'familiar', combatant: { id: 'imp', side, sheet: sheet() } });
const dashes = [does('ash', 'dash'), ...passes('bo')];
const potions = [{ name: 'tonic', heals: 'minor' }];

export const turnCases = {
  actions: [
    legal(
      'are one of each, with 5 blocks',
      fight([steps('ash', 3), does('ash', 'draw', { weapon: 'maul' }), ...exchange(1, 0), steps('ash', 1)], {
        ash: { spareWeapons: ['maul'] },
        at: [0, 6],
      }),
      wound('moderate', 4),
    ),
    legal(
      'grow with the sheet',
      fight([...exchange(0, 1), ...exchange(0, 1), does('ash', 'move', { distance: 7 })], {
        ash: { actionPool: { actions: 2 }, speed: 7 },
      }),
      { asPlayed: { round: 1 } },
    ),
    legal(
      'drink a potion',
      fight([...exchange(2, 0), does('bo', 'drink')], { bo: { potions } }),
      state({ bo: { hp: 22, wounds: { minor: 1, moderate: 0 } } }),
    ),
    legal(
      "take the GM's slot",
      fight([
        does('ash', 'improvise', { slot: 'bonus' }),
        does('bo', 'light-torch', { slot: 'reaction' }),
        ...exchange(0, 1),
      ]),
      {},
    ),
    legal('go by Dexterity, if the house says so', fight([], { bo: nimble, options: { order: 'dexterity' } }), {
      asPlayed: { order: ['bo', 'ash'] },
    }),
    breach('move too far in all', fight([does('ash', 'move', { distance: 3 }), does('ash', 'move', { distance: 3 })])),
    breach(
      'use a weapon that is not drawn',
      fight(exchange(1, 0, { weapon: 'maul' }), { ash: { spareWeapons: ['maul'] } }),
    ),
    breach(
      'raise a shield with no hand for it',
      fight(exchange(1, 0, {}, { with: 'shield' }), { bo: { weapon: 'maul', ...shielded } }),
    ),
    breach(
      'drink a potion twice',
      fight([does('ash', 'drink'), ...passes('ash', 'bo'), does('ash', 'drink')], { ash: { potions } }),
    ),
    breach(
      'take two bonus actions',
      fight([does('ash', 'light-torch'), does('ash', 'drink')]),
      {},
      'core.action-spent',
    ),
  ],
  sneak: [
    legal(
      'wins a free attack that is major through armor',
      fight(
        [
          bo('sneak', 2),
          defends('ash', 1),
          bo('attack', 1),
          defends('ash', 1),
          ...exchange(0, 1),
          bo('attack', 1),
          defends('ash', 0),
        ],
        { ash: { armor: armor(3) } },
      ),
      values({ 2: { hit: true, wound: 'none' }, 4: { wound: 'major' }, 8: { wound: 'minor' } }),
    ),
    legal(
      'wins nothing when it is noticed',
      fight([ash('sneak', 0), defends('bo', 1), ...exchange(1, 0)]),
      wound('minor', 4),
    ),
    breach(
      'comes after the first blow',
      fight([...exchange(0, 1), bo('sneak', 0), defends('ash', 1), ...exchange(0, 1)]),
    ),
    breach('is tried twice', fight([ash('sneak', 0), defends('bo', 1), ash('sneak', 0)])),
  ],
  grapple: [
    legal(
      'holds for one turn only',
      fight([ash('grapple', 1), defends('bo', 0), ...passes('bo', 'ash'), steps('bo', 3)], { at: [0, 1] }),
      state({ bo: { hp: 24 } }),
    ),
    legal(
      'can follow putting a shield away',
      fight([does('ash', 'stow', { weapon: 'shield' }), ash('grapple', 1)], { ash: shielded }),
      {},
    ),
    breach('is walked out of', fight([ash('grapple', 1), defends('bo', 0), does('bo', 'move', { distance: 1 })])),
    breach('has no free hand', fight([ash('grapple', 1)], wielding('maul'))),
  ],
  push: [
    legal(
      'sends the loser 5 blocks back',
      fight([ash('push', 1), defends('bo', 0)], { at: [0, 1] }),
      state({ bo: { at: [6, 0], hp: 24 } }),
    ),
    legal(
      'is resisted with Athletics',
      fight([ash('push', 1), defends('bo', [9, 1, 1, 1, 1])], { bo: strong, at: [0, 1] }),
      state({ bo: { at: [1, 0] } }),
    ),
    breach('is out of reach', fight([ash('push', 1)], { at: [0, 2] })),
    breach('is dodged', fight([ash('push', 1), defends('bo', 0, { with: 'dexterity' })]), {}, 'pool'),
  ],
  spell: [
    legal(
      'attacks with magic',
      fight([ash('spell', 2, { spell: 'spark' }), defends('bo', 0)], { ash: { spells }, bo: { armor: armor(3) } }),
      wound('moderate'),
    ),
    legal(
      'forces a save on an area',
      fight([ash('spell', 2, { spell: 'inferno', targets: ['bo', 'cy'] }), defends('cy', 1), defends('bo', 3)], {
        ash: { spells },
        cy: {},
      }),
      state({ bo: { hp: 24 }, cy: { hp: 22 } }),
    ),
    legal(
      'lets its caster name the save',
      fight([ash('spell', 2, { spell: 'lull', save: { stat: 'mind', skill: 'will' } }), defends('bo', [1, 1])], {
        ash: { spells },
      }),
      state({ bo: { hp: 24, statuses: [{ name: 'drowsy' }] } }),
    ),
    legal('summons an ally', fight([summons('ash')], { ash: { spells } }), {
      asPlayed: { order: ['ash', 'bo', 'imp'] },
    }),
    legal('is taken as declared where the sheet lists none', fight([ash('spell', 1, { skill: 'fire' })]), {
      unchecked: [{ rule: 'sonder.spell' }],
    }),
    breach(
      'is not known',
      fight([ash('spell', 1, { spell: 'doom', skill: 'fire' }), defends('bo', 0)], { ash: { spells } }),
    ),
    breach('is out of range', fight([ash('spell', 1, { spell: 'spark', distance: 13 })], { ash: { spells } })),
    breach('names no save', fight([ash('spell', 1, { spell: 'lull' })], { ash: { spells } })),
    breach('summons for the other side', fight([summons('bo')], { ash: { spells } }), {
      byRules: { order: ['ash', 'bo'] },
    }),
  ],
  dash: [
    legal('doubles movement', fight([does('ash', 'move', { distance: 4 }), does('ash', 'dash', { distance: 6 })]), {}),
    legal('comes back after a rest', fight([...dashes, ...dashes, ...passes('ash', 'bo'), ...dashes, ...dashes]), {}),
    breach('is the third in a row', fight([...dashes, ...dashes, ...dashes])),
    breach('goes too far', fight([does('ash', 'dash'), does('ash', 'move', { distance: 11 })])),
    breach('does not last', fight([...dashes, does('ash', 'move', { distance: 6 })]), {}, 'actions'),
  ],
  disengage: [
    legal(
      'lasts one round',
      fight([does('ash', 'disengage'), ...passes('bo'), steps('ash', -3), bo('opportunity', 1)], { at: [0, 1] }),
      {},
    ),
    breach(
      'is ignored',
      fight([does('ash', 'disengage', { to: [-3, 0] }), bo('opportunity', 1), defends('ash', 0)], { at: [0, 1] }),
    ),
  ],
  prepare: [
    legal(
      'is used out of turn, and costs no turn',
      fight([
        does('ash', 'prepare', { trigger: 'Bo comes near' }),
        does('bo', 'move', { distance: 2 }),
        ...exchange(1, 0),
        bo('attack', 0),
        defends('ash', 1),
        ...exchange(1, 0),
      ]),
      state({ bo: { hp: 20 } }, { round: 2 }),
    ),
    legal(
      'waits longer, by the other reading',
      fight([does('ash', 'prepare'), ...passes('bo', 'ash'), ash('attack', 1, { prepared: true })], {
        options: { preparedLasts: 'until-used' },
      }),
      {},
    ),
    breach(
      'has run out',
      fight([does('ash', 'prepare'), ...passes('bo', 'ash'), ash('attack', 1, { prepared: true })]),
    ),
    breach(
      'is used twice',
      fight([does('ash', 'prepare'), ...exchange(0, 1, { prepared: true }), ...exchange(0, 1, { prepared: true })]),
    ),
    breach(
      'was something else',
      fight([does('ash', 'prepare', { action: 'push' }), ash('attack', 1, { prepared: true })]),
    ),
  ],
  assist: [
    legal(
      'helps one roll',
      fight(
        [
          ...passes('ash'),
          does('bo', 'assist', { target: 'cy' }),
          cy('attack', [5, 5, 5]),
          defends('ash', 4),
          ...passes('ash', 'bo'),
          cy('attack', [5, 5, 5]),
        ],
        { cy: {} },
      ),
      values({ 3: { successes: 3 }, 7: { successes: 0 } }),
    ),
    legal(
      'waits for the roll that it is meant for',
      fight(
        [
          ...passes('ash'),
          does('bo', 'assist', { target: 'cy', helps: 'defend' }),
          cy('attack', 0),
          defends('ash', 1),
          ash('attack', 0, { target: 'cy' }),
          defends('cy', 0),
        ],
        { cy: {} },
      ),
      values({ 3: { needed: 6 }, 6: { needed: 5 } }),
    ),
    breach('helps oneself', fight([does('ash', 'assist', { target: 'ash' })])),
  ],
  opportunity: [
    legal(
      'strikes at one who leaves, and costs no turn',
      fight(
        [steps('ash', -3), bo('opportunity', 1), defends('ash', 0), ...passes('ash'), steps('bo', -2), bo('attack', 0)],
        { at: [0, 1] },
      ),
      state({ ash: { hp: 22 } }),
    ),
    legal('is unchecked without positions', fight([bo('opportunity', 1)]), {
      unchecked: [{ rule: 'sonder.opportunity' }],
    }),
    legal(
      'is back after a turn',
      fight([bo('opportunity', 0), defends('ash', 1), ...passes('ash', 'bo'), bo('opportunity', 0)]),
      {},
    ),
    breach('strikes at one who stays in reach', fight([steps('ash', -1), bo('opportunity', 1)], { at: [0, 1] })),
    breach('is a shot', fight([bo('opportunity', 1, { weapon: 'sling' })], { bo: { weapon: 'sling' } })),
    breach(
      'is the second of a round',
      fight([bo('opportunity', 0), defends('ash', 1), bo('opportunity', 0)]),
      {},
      'core.action-spent',
    ),
  ],
  pursuit: [
    legal(
      'closes 5 blocks and stops the flight',
      fight([does('ash', 'flee', { to: [-5, 0] }), bo('pursuit', 1), defends('ash', 0), ...passes('bo')], {
        at: [0, 4],
      }),
      state({ ash: { status: 'active' }, bo: { at: [-1, 0] } }, { turn: 'ash' }),
    ),
    legal(
      'or only closes',
      fight([does('ash', 'flee'), bo('pursuit', 1), defends('ash', 0)], {
        options: { pursuitStopsFlight: false },
      }),
      { asPlayed: { winner: 'bo' } },
    ),
    legal(
      'lets them go when it fails',
      fight([does('ash', 'flee'), bo('pursuit', 0), defends('ash', 1)]),
      state({ ash: { status: 'fled' } }),
    ),
    legal('or is not tried', fight([does('ash', 'flee'), ...passes('bo')]), { asPlayed: { winner: 'bo' } }),
    breach('has nobody to chase', fight([bo('pursuit', 1), defends('ash', 0)])),
  ],
};
