import { breach, legal } from '../../testing/rule-cases';
import { ash, bo, does, duel, pass, skilled, state, trick } from './fights';

const shot = (distance, more = {}) => ({ with: 'ranged', distance, ...more });
const armed = (tier, more = {}) => ({ items: [{ name: 'Bomb', kind: 'explosive', tier, amount: 4, ...more }] });
const bomb = (hit, more = {}) => does('ash', 'throw', { item: 'bomb', targets: ['bo'], rolls: { hit }, ...more });
const boHides = (cover) => [pass('ash'), does('bo', 'take-cover', { cover }), pass('bo')];
const rules = (options) => ({ options });

export const attackCases = {
  health: [
    legal(
      'rounds half the level up',
      duel({ level: 11, bonusHp: 3 }, { startHp: 4 }, []),
      state({ ash: { hp: 9 }, bo: { hp: 4, maxHp: 10 } }),
    ),
    breach(
      'is miscounted once, and stays so',
      duel({}, {}, [ash(50, { claims: { targetHp: 8 } }), bo(1), ash(50, { claims: { targetHp: 7 } })]),
    ),
  ],
  hit: [
    legal('moves with the levels', duel({ level: 10 }, { level: 5 }, [ash(35), bo(44)]), {
      values: { 3: { needed: 35, hit: true }, 4: { needed: 45, hit: false, damage: 0 } },
    }),
    legal('stays between 1 and 90', duel({ level: 10, hitBonus: 5 }, { level: 80 }, [ash(90), bo(1)]), {
      values: { 3: { needed: 90, hit: true }, 4: { needed: 1, hit: true } },
    }),
    legal(
      'can be capped before bonuses',
      duel({ level: 10, hitBonus: 5 }, { level: 80 }, [ash(85)], rules({ capApplies: 'before-modifiers' })),
      { values: { 3: { needed: 85, hit: true } } },
    ),
    legal("takes a GM's modifier", duel({}, {}, [ash(45, { modifiers: { darkness: -10 } })]), {
      values: { 3: { needed: 50, hit: false } },
    }),
    breach(
      'is claimed on a roll one short',
      duel({}, {}, [ash(39, { claims: { hit: true, damage: 1, targetHp: 9 } })]),
      state({ bo: { hp: 9 } }),
    ),
  ],
  damage: [
    legal(
      'is tier against tier, and at least 1',
      duel({ weaponTier: 5, bonusDamage: 1, armorTier: 9 }, {}, [ash(50), bo(50)]),
      { values: { 3: { damage: 4 }, 4: { damage: 1 } } },
    ),
    breach('is claimed on a miss', duel({}, {}, [ash(1, { claims: { damage: 2 } })]), state({ bo: { hp: 8 } })),
  ],
  critical: [
    legal('doubles what is left after armor', duel({ weaponTier: 4 }, { weaponTier: 0 }, [ash(100), bo(100)]), {
      values: { 3: { damage: 4 }, 4: { damage: 2 } },
    }),
    legal('comes sooner with a critical bonus alone', duel({ critBonus: 3 }, { hitBonus: 30 }, [ash(97), bo(99)]), {
      values: { 3: { critical: true }, 4: { critical: false } },
    }),
    legal('hits whatever is needed', duel({ level: 10, critBonus: 15 }, { level: 80 }, [ash(85)]), {
      values: { 3: { needed: 90, hit: true } },
    }),
    legal(
      'doubles a status',
      duel(skilled({ inflicts: ['poisoned', 'bleeding'] }), {}, [trick(100)]),
      state({ bo: { statuses: [{ ends: "the end of bo's turn, 4 from now" }, { level: 10 }] } }),
    ),
    breach('is claimed on 99', duel({}, {}, [ash(99, { claims: { critical: true, damage: 2 } })])),
  ],
  skill: [
    legal('adds its effects', duel(skilled({ hitBonus: 10, damageBonus: 2 }), {}, [trick(30)]), {
      values: { 3: { needed: 30, damage: 3 } },
      ...state({ ash: { ap: 4 } }),
    }),
    legal(
      'costs the AP and the attack when it fails',
      duel(skilled({}), {}, [trick(0, { rolls: { skill: 49 } }), bo(1)]),
      { values: { 3: { hit: false, damage: 0 } }, warnings: [], ...state({ ash: { ap: 4 } }) },
    ),
    legal(
      'can heal its user on a hit',
      duel({ ...skilled({ heals: 2 }), startHp: 5 }, {}, [trick(50)]),
      state({ ash: { hp: 7 } }),
    ),
    breach('lacks the AP', duel({ ...skilled({}), startAp: 1 }, {}, [trick(50)])),
    breach('is not on the sheet', duel({}, {}, [trick(50)])),
    breach(
      'fails, and a hit is claimed',
      duel(skilled({}), {}, [trick(0, { rolls: { skill: 49 }, claims: { hit: true, damage: 1 } })]),
      state({ bo: { hp: 9 } }),
    ),
  ],
  cover: [
    legal(
      'does not stop melee or a spell',
      duel({}, {}, [...boHides('heavy'), ash(50), bo(1), ash(50, { with: 'spell' })]),
      state({ bo: { hp: 8 } }),
    ),
    legal(
      'stops a spell that lands in front',
      duel({}, {}, [...boHides('light'), does('ash', 'attack', { target: 'bo', with: 'spell', inFront: true })]),
      state({ bo: { hp: 10 } }),
    ),
    legal(
      'can be flanked',
      duel({}, {}, [...boHides('heavy'), does('ash', 'move', { meters: 5, flanks: 'bo' }), ash(50, shot(5))]),
      state({ bo: { hp: 9 } }),
    ),
    legal(
      'is passed by a skill when light',
      duel(skilled({ ignoresCover: true }), {}, [...boHides('light'), trick(50, shot(5))]),
      state({ bo: { hp: 9 } }),
    ),
    legal(
      'is left by moving',
      duel({}, {}, [...boHides('heavy'), pass('ash'), does('bo', 'move', { meters: 1 }), pass('bo'), ash(50, shot(5))]),
      state({ bo: { hp: 9 } }),
    ),
    legal(
      'is destroyed by a total of 75 when light',
      duel({ ...armed(1), hitBonus: 5 }, {}, [...boHides('light'), bomb(70)]),
      state({ bo: { hp: 6, statuses: [] } }),
    ),
    legal('holds against 74', duel(armed(4), {}, [...boHides('heavy'), bomb(74)]), {
      values: { 6: { 'coverDestroyed:bo': false } },
    }),
    legal('holds against tier 3 when heavy', duel(armed(3), {}, [...boHides('heavy'), bomb(99)]), {
      values: { 6: { 'coverDestroyed:bo': false } },
    }),
    legal(
      'can fall to tier 4 on any roll',
      duel(armed(4), {}, [...boHides('heavy'), bomb(2)], rules({ heavyCoverNeedsRoll: false })),
      state({ bo: { statuses: [] } }),
    ),
    legal(
      'is untouched by a short throw',
      duel(armed(4), {}, [...boHides('light'), bomb(99, { inFront: ['bo'] })]),
      state({ bo: { hp: 10, statuses: [{ name: 'light-cover' }] } }),
    ),
    legal(
      'can fall to a short throw',
      duel(armed(5), {}, [...boHides('heavy'), bomb(99, { inFront: ['bo'] })], rules({ shortThrowBreaksCover: true })),
      state({ bo: { hp: 10, statuses: [] } }),
    ),
    breach('is shot through with a bolt', duel({}, {}, [...boHides('light'), ash(50, { with: 'bolt' })])),
    breach(
      'is heavy, whatever the skill',
      duel(skilled({ ignoresCover: true }), {}, [...boHides('heavy'), trick(50, shot(5))]),
    ),
  ],
  range: [
    legal('costs 5 for each full 10 m beyond 20', duel({}, {}, [ash(1, shot(49)), bo(1, shot(30)), ash(1, shot(29))]), {
      values: { 3: { needed: 50 }, 4: { needed: 45 }, 5: { needed: 40 } },
    }),
    legal(
      'is read from positions',
      duel({ is: { at: [0, 0] } }, { is: { at: [30, 40] } }, [ash(1, { with: 'ranged' })]),
      { values: { 3: { needed: 55 } } },
    ),
    legal('is free once it has opened', duel({}, {}, [ash(1), bo(1, shot(60))]), { values: { 4: { needed: 40 } } }),
    legal(
      'is free when a move opened it',
      duel({ is: { at: [0, 0] } }, { is: { at: [26, 0] } }, [
        does('ash', 'move', { to: [-5, 0] }),
        ash(1, { with: 'ranged' }),
      ]),
      { values: { 4: { needed: 40 } } },
    ),
    legal('is free in PvE', duel({}, {}, [ash(1, shot(90))], { kind: 'pve' }), { values: { 3: { needed: 40 } } }),
    legal('is not guessed', duel({}, {}, [ash(1, { with: 'ranged' })]), {
      unchecked: [{ rule: 'foe-journeys.range' }],
      warnings: [],
    }),
    legal('can count started steps', duel({}, {}, [ash(1, shot(21))], rules({ rangeCounts: 'started-steps-beyond' })), {
      values: { 3: { needed: 45 } },
    }),
    legal('can count the whole way', duel({}, {}, [ash(1, shot(35))], rules({ rangeCounts: 'whole-distance' })), {
      values: { 3: { needed: 55 } },
    }),
    breach('is forgotten', duel({}, {}, [ash(41, shot(40, { claims: { needed: 40, hit: true } }))]), {}, 'hit'),
  ],
  explosive: [
    legal(
      'deals its own damage, and is used up',
      duel({ ...armed(2), weaponTier: 9 }, {}, [bomb(40, { distance: 20 })]),
      state({ bo: { hp: 6 }, ash: { resources: { 'item:Bomb': 0 } } }),
    ),
    legal(
      'can be stopped by armor',
      duel(armed(2), {}, [bomb(40)], rules({ armorStopsExplosives: true })),
      state({ bo: { hp: 9 } }),
    ),
    legal(
      'reaches an NPC anywhere from tier 5',
      duel(armed(5), { is: { npc: true } }, [bomb(40, { distance: 300 })]),
      state({ bo: { hp: 6 } }),
    ),
    legal(
      'can reach a player anywhere',
      duel(armed(5), {}, [bomb(99, { distance: 41 })], rules({ rocketRangeOnPlayers: 'unlimited' })),
      state({ bo: { hp: 6 } }),
    ),
    breach('is fired at a player from 41 m', duel(armed(5), {}, [bomb(40, { distance: 41 })])),
    breach('is thrown 41 m', duel(armed(4), { is: { npc: true } }, [bomb(40, { distance: 41 })])),
    breach('is a spell from 41 m', duel({}, {}, [ash(50, { with: 'spell', distance: 41 })])),
    breach('is a rocket with no line', duel(armed(5), {}, [...boHides('light'), bomb(50)])),
    breach('is thrown twice', duel(armed(1), {}, [bomb(1), bo(1), bomb(1)])),
  ],
  bounty: [
    legal(
      'is earned even by a miss',
      duel({ level: 11 }, { level: 9 }, [ash(1)]),
      state({ ash: { bounty: true }, bo: { bounty: false } }),
    ),
    legal(
      'is not earned by hitting back',
      duel({ level: 9 }, { level: 11 }, [ash(1), bo(1)]),
      state({ bo: { bounty: false } }),
    ),
    legal('is not earned by level 10', duel({ level: 10 }, { level: 9 }, [ash(1)]), state({ ash: { bounty: false } })),
    legal('is not earned on level 10', duel({ level: 11 }, { level: 10 }, [ash(1)]), state({ ash: { bounty: false } })),
    legal(
      'is not earned on an NPC',
      duel({}, { level: 9, is: { npc: true } }, [ash(1)]),
      state({ ash: { bounty: false } }),
    ),
    legal(
      'is not earned in a spar',
      duel({}, { level: 9 }, [ash(1)], { kind: 'sparring' }),
      state({ ash: { bounty: false } }),
    ),
    legal(
      'can be earned in a spar',
      duel({}, { level: 9 }, [ash(1)], { kind: 'sparring', ...rules({ bountyInSpar: true }) }),
      state({ ash: { bounty: true } }),
    ),
  ],
};
