import type { ActionWords, Vocabulary } from '#engine';
import { ATTACKING, FLEEING, SPELL } from '../words';
import { WEAPONS } from './weapons';

const edges = {
  advantage: { flag: { says: ['advantage|adv'] } },
  disadvantage: { flag: { says: ['disadvantage|disadv|disad'] } },
};
const NICKNAMES: Readonly<Record<string, string>> = {
  dagger: 'knife|dirk',
  shortsword: 'sword',
  longsword: 'sword',
  shortbow: 'bow',
  longbow: 'bow',
  greatbow: 'bow',
};
const weapon = {
  onSheet: ['weapon', 'offhand', 'spareWeapons'],
  alsoCalled: Object.fromEntries(
    Object.entries(WEAPONS).map(([name, each]) => [
      name,
      { says: each.class === 'fist' ? ['unarmed'] : [], hints: [NICKNAMES[name] ?? []].flat() },
    ]),
  ),
};
const distance = { stated: ['# block'] };

const strike = {
  rolledAs: ['melee|=ranged|unarmed'],
  fields: {
    ...edges,
    damageType: {
      choices: {
        slash: { says: ['=slash|=slashing damage|.'], hints: ['slash|cut'] },
        pierce: { says: ['=pierce|=piercing damage|.'], hints: ['thrust|stab|pierce'] },
        blunt: { says: ['blunt damage|.'], hints: ['pommel|haft'] },
        magic: { says: ['magic damage|.'] },
      },
    },
  },
} satisfies ActionWords;

const SEVERITY = 'minor|moderate|mod|major';
const wound = (is: string, word = is) => ({
  value: 'wound',
  is,
  implies: { hit: true },
  says: [`${word} wound?`],
});

export const words: Vocabulary = {
  actions: {
    attack: {
      ...strike,
      usual: true,
      hints: ATTACKING,
      fields: {
        ...strike.fields,
        thrown: { flag: { says: ['=thrown'], hints: ['throw|hurl|fling'] } },
        weapon: { ...weapon, choices: { fists: { says: ['bare hand|fist'], hints: ['unarmed|punch|fist|kick'] } } },
      },
    },
    defend: {
      says: ['defend|defense'],
      hints: ['parry|block|dodge|duck'],
      rolledAs: ['athletics|dexterity|dex|ath'],
      fields: {
        ...edges,
        with: {
          tacit: true,
          choices: {
            dexterity: { says: ['dexterity|dex'] },
            athletics: { says: ['athletics|ath'] },
            shield: { says: ['athletics|ath'], hints: ['shield|buckler'] },
          },
        },
      },
    },
    'dual-wield': {
      ...strike,
      says: ['dual', 'offhand', 'off hand'],
      hints: ['bonus action', 'second|other blade|knife|dagger|hand'],
    },
    sweep: { ...strike, rare: true, says: ['=sweep'], hints: ['sweep'], spreads: true },
    'rapid-shot': { ...strike, says: ['rapid'], spreads: true },
    'siege-shot': { ...strike, says: ['siege'] },
    opportunity: {
      ...strike,
      says: [
        'opp|aoo|oa',
        '^ opportunity',
        'opportunity attack|strike|swing',
        'of|for|as|my opportunity',
        'reaction .. opportunity',
      ],
      hints: ['reaction|opportunity'],
    },
    grapple: { says: ['grapple'], hints: ['grab|seize|wrestle|tackle|pin'], rolledAs: ['unarmed'], fields: edges },
    push: { says: ['push|shove'], hints: ['barge|ram|shoulder'], rolledAs: ['athletics'], fields: edges },
    pursuit: {
      says: ['pursuit|pursue|chase'],
      hints: ['after him|her|them|@'],
      rolledAs: ['dexterity|dex'],
      fields: edges,
    },
    sneak: { says: ['sneak|stealth'], hints: ['creep'], rolledAs: ['stealth'], fields: edges },
    spell: {
      says: ['spell', '^ mind'],
      hints: SPELL,
      spreads: true,
      fields: { ...edges, spell: { onSheet: ['spells'], tacit: true, telling: true } },
    },
    move: {
      says: [
        'move|run|close|advance|walk|=backs|=backed|=backing|step|retreat|circle|cross|charge|sprint .. _ block',
        'stroll|stride|scramble|limp|rush|hurry|crawl|creep|stalk|jog _ block',
        '_ block move|movement|of',
      ],
      hints: ['move|movement', '_ block'],
      fields: { distance },
    },
    dash: { says: ['=dash|=dashing'], hints: ['dash'], fields: { distance } },
    disengage: { says: ['disengage'], fields: { distance } },
    prepare: {
      says: ['prepare|=ready|=readies|=readying|hold .. action|attack|shot', '^ prepare'],
      fields: { action: { otherwise: 'attack' } },
    },
    assist: { says: ['assist'] },
    flee: { ...FLEEING, includes: ['move'] },
    wind: { says: ['overwind'], hints: ['wind|crank'] },
    draw: { says: ['bonus .. draw', 'draw .. bonus', '^ draw'], hints: ['draw|unsheathe'], fields: { weapon } },
    stow: { says: ['stow'], hints: ['sheathe'], fields: { weapon } },
    'pick-up': { says: ['pick .. up'], hints: ['retrieve', 'snatch|scoop .. up'] },
    drink: {
      says: [
        'drink|quaff|down|chug|swallow|gulp .. potion|tonic|draught|vial',
        'potion|tonic|draught|vial and drink|quaff|down|chug|swallow|gulp it',
        'bonus .. drink|potion',
        '^ potion',
      ],
      hints: ['drink|potion|swallow|gulp|uncork'],
      fields: { potion: { onSheet: ['potions'], tacit: true, telling: true } },
    },
    'light-torch': { says: ['light .. torch'] },
  },
  claims: [
    {
      value: 'successes',
      bare: true,
      says: ['# success|succ|sux|suc', '=successes #'],
      hints: [
        '# vs|to _',
        '_ vs|to #',
        '# each|all',
        'i|you|@ have|get # .',
        'my|your # vs|to|beat',
        'vs|to|beat my|your #',
      ],
    },
    wound('minor'),
    wound('moderate', 'moderate|mod'),
    wound('major'),
    { value: 'wound', is: 'none', says: ['not wound|damage'] },
    {
      value: 'hit',
      is: false,
      says: ['=dodged|=blocked|=parried|=defended', 'go to the? =defender', '=defender win'],
      hints: ['i block|dodge|parry it|that|.'],
    },
  ],
  neverClaimed: ['needed'],
  idioms: [
    `=minors|=moderates|=mods|=majors`,
    `_ ${SEVERITY} wound?`,
    `into|become|clear|heal|remove|cure|than|plus|already|from|my|his|her|your|earlier|old|last a|the? ${SEVERITY} wound?`,
    `${SEVERITY} at most|best|worst`,
    `${SEVERITY} and|plus a? ${SEVERITY}`,
    'ac|armor|margin|net|affinity|body|mind|general|melee|athletics|dexterity|dex|reach|range|pool|knockback of|be? _',
    '_ slash|pierce|blunt? ac|armor|over|affinity|margin|net',
    '_ block away|off|apart|of? knockback',
    'slash|pierce|blunt|magic ac|armor',
  ],
  unseen: [
    'actions',
    'reach',
    'opportunity',
    'pursuit',
    'affinity',
    'spell',
    'prepare',
    'sneak',
    'siege-shot',
    'grapple',
  ],
};
