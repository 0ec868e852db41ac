import type { Vocabulary } from '#engine';
import { ATTACKING, FAILS, FLEEING, MELEE, RANGED, SPELL, SUCCEEDS } from '../words';

const meters = { stated: ['# meter'] };

export const words: Vocabulary = {
  actions: {
    attack: {
      usual: true,
      hints: ATTACKING,
      rolledAs: ['attack|hit|skill'],
      fields: {
        with: {
          tacit: true,
          choices: {
            melee: { says: ['melee'], hints: MELEE },
            ranged: { says: ['=ranged'], hints: RANGED },
            spell: { says: ['spell'], hints: SPELL },
            bolt: { says: ['bolt spell'] },
          },
        },
        skill: { onSheet: ['skills'], telling: true },
        flanking: { flag: { says: ['=flanking|=flanked|=flanks', 'round|around .. cover|corner'], hints: ['flank'] } },
      },
    },
    throw: {
      says: ['grenade|explosive|dynamite|rocket|missile|molotov|bomb'],
      hints: ['throw|lob|toss|pitch|hurl', 'pull the pin'],
      spreads: true,
      fields: { item: { onSheet: ['items'], only: { kind: ['explosive'] }, tacit: true, telling: true } },
    },
    move: {
      says: [
        'move|run|sprint|close|advance|walk|trot|gallop|dash|=backs|=backed|=backing|step|retreat|circle|charge .. _ meter',
        'stroll|stride|scramble|limp|rush|hurry|crawl|creep|stalk|canter _ meter',
        '_ meter move|movement|of',
      ],
      hints: ['move|movement', '_ meter'],
      fields: { meters },
    },
    'take-cover': {
      says: [
        'take|get|into|find|for light|heavy? cover',
        '^ light|heavy cover',
        '^ in cover now',
        'move|movement ,? cover',
      ],
      includes: ['move'],
      hints: ['duck|dive|hunker|crouch|slide|drop|hide .. behind', '^ cover .'],
      fields: {
        cover: { choices: { light: { says: ['light cover|.'] }, heavy: { says: ['heavy cover|.'] } } },
        meters,
      },
    },
    'get-up': {
      includes: ['move'],
      says: ['get|stand back? up', 'to his|her|their feet|hooves'],
      hints: ['rise', 'scramble|pick .. up'],
    },
    'use-item': {
      hints: ['drink|inject|swallow|chug|gulp|eat|heal'],
      fields: { item: { onSheet: ['items'], only: { kind: ['healing', 'chem', 'food'] }, tacit: true, telling: true } },
    },
    'use-skill': { rare: true, rolledAs: ['skill'], fields: { skill: { onSheet: ['skills'], telling: true } } },
    'use-perk': { hints: ['perk'], fields: { perk: { onSheet: ['perks'], telling: true } } },
    detect: {
      says: ['detect|detection|perception'],
      hints: ['spot|search|scan|listen|sniff'],
      fields: { needed: { stated: ['need a? #'] } },
    },
    flee: { ...FLEEING, includes: ['move'] },
    fall: { includes: ['move'], says: ['fall|drop|plummet .. _ meter', '_ meter fall|drop'], fields: { meters } },
    'call-reinforcements': { says: ['call|radio .. reinforcement|backup'], hints: ['radio'] },
    pickpocket: { says: ['pickpocket', 'pick .. pocket'] },
    swap: { says: ['swap|trade .. place|order|init|initiative'] },
    'roll-off': { says: ['roll off', 'rolloff'] },
    escalate: { says: ['spar .. real', 'real fight now', 'for real now', 'not longer a spar', 'not a spar anymore'] },
  },
  claims: [
    { value: 'hit', is: true, says: ['crit|critical hit?', ...SUCCEEDS] },
    { value: 'hit', is: false, says: FAILS },
    { value: 'critical', is: true, says: ['crit|critical hit?'], implies: { hit: true } },
    {
      value: 'skillNeeded',
      known: 'threshold',
      says: ['# for|on the? skill', 'skill need|on|at a? #', 'need a? # for|on the? skill'],
      hints: ['need a? #'],
    },
    { value: 'skillWorked', is: true, says: ['skill work|succeed|pass|land|hit', ...SUCCEEDS] },
    { value: 'skillWorked', is: false, says: ['skill fail|miss|fizzle', 'fizzle', ...FAILS] },
    { value: 'fled', is: true, says: ['=fled|=escaped', '=got away', ...SUCCEEDS] },
    { value: 'fled', is: false, says: FAILS },
    { value: 'detected', is: true, says: ['=spotted|=detected', ...SUCCEEDS] },
    { value: 'detected', is: false, says: FAILS },
    { value: 'healed', says: ['heal|restore|regain for? # hp?'], hints: ['# hp back'] },
  ],
  idioms: [
    'weapon|armor|flat|bonus _',
    '_ armor|weapon|bonus',
    'under|over _',
    'look|search|hope for cover',
    'behind|in|from|of|your|his|her light|heavy? cover',
  ],
  ticks: true,
  unseen: ['cover', 'stealth', 'status', 'order', 'reinforcements', 'sparring', 'pickpocket'],
};
