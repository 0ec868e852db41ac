import type { Vocabulary } from '#engine';
import { ATTACKING, MELEE, RANGED, SPELL } from '../words';

const SEVERITIES =
  'glancing slight superficial minor light moderate medium serious severe heavy major deep grave grievous critical mortal fatal lethal'.split(
    ' ',
  );
/** These are as often said of a blow as of a wound. */
const COLOURFUL = ['glancing', 'slight', 'heavy', 'deep', 'critical'];
const HURT = 'cut|gash|slash|stab|bite|burn|graze|puncture|bruise|scratch';
/** "A light wound", "the wound is light", "a light cut", "call it a light one". */
const woundThatIs = (severity: string) => [
  `${severity} .. wound|injury`,
  `wound .. ${severity}`,
  ...(COLOURFUL.includes(severity) ? [] : [`${severity} ${HURT}`]),
  `call|take it? a ${severity} _`,
];
const FELLED = [
  'i|he|she|it|they|@|and be|go down .|and|for|in|hard|with',
  'i|he|she|it|they|@|and be out .|and|for',
  '@ down|out|dead .',
  'that|it|which kill|finish|drop|end it|him|her|them|@|the',
  'kill|finish blow',
  'cut|strike it|him|her|them|@ down .',
  'not longer? able? to? fight on|again|.',
  '=dead .|and|for|before|on|in|at',
  '=slain|=unconscious|=destroyed|=killed|=lifeless|=senseless|=incapacitated',
  'be =defeated|=finished|done for',
  'out of the fight|combat|it',
  'knock .. out|unconscious|senseless',
  'out cold',
  'put|take him|her|it|them|@ down|out',
  'not rise',
  'not get back? up',
  'not move|stir again',
  'stay down',
  'lie|go still|limp',
  '=dies',
  '^ down|dead .',
];

export const words: Vocabulary = {
  actions: {
    attack: {
      usual: true,
      says: ['total hit', 'th #'],
      hints: [...ATTACKING, ...SPELL],
      rolledAs: ['attack|hit'],
      spreads: ['area|aoe'],
      fields: {
        with: {
          tacit: true,
          choices: {
            melee: { says: ['melee'], hints: MELEE },
            ranged: { says: ['=ranged'], hints: RANGED },
            spell: { says: ['spell'], hints: [...SPELL, 'mystic|lightning|flame|frost|prayer|holy'] },
          },
        },
        area: { flag: { says: ['area|aoe'] } },
      },
    },
    dodge: {
      says: [
        'roll|give|make|need|want|call .. dodge|evasion',
        'dodge|evasion roll|check|chance|please|at|#|.',
        '^ dodge|evasion',
      ],
      hints: ['dodge|evade'],
    },
    sneak: { says: ['stealth|sneak|skulk|camouflage'], hints: ['hide|creep|shadow'], mayBeFree: true },
    check: {
      says: [
        'roll|give|make|need|want|call .. check',
        'check .|at|to|for|#',
        'roll .. #%',
        '#% to? check',
        '#% to keep|hold|stay|resist|spot|notice',
      ],
      fields: { chance: { stated: ['#%', 'check at|of? #', '# or under|less|lower'] } },
    },
    catastrophe: { says: ['catastrophe|catastrophic', 'survival roll|check', 'to survive'] },
    wound: {
      says: [...SEVERITIES.flatMap(woundThatIs), 'flesh wound', ...FELLED],
      hints: [`^ ${SEVERITIES.filter((word) => word !== 'critical').join('|')} .`],
      fields: {
        severity: {
          otherwise: 'disabling',
          choices: Object.fromEntries(
            [...SEVERITIES, 'flesh'].map((word) => [
              word,
              {
                says: woundThatIs(word),
                hints: word === 'critical' ? [] : [`^ ${word} .`],
              },
            ]),
          ),
        },
        down: {
          flag: {
            says: [...FELLED, 'fatal|mortal|lethal .. wound|injury'],
            hints: ['topple|collapse|crumple|slump|drop|fall'],
          },
        },
      },
    },
    'partial-hit': { says: ['partial hit?'] },
  },
  claims: [
    {
      value: 'totalHit',
      known: 'beforehand',
      says: [
        'total melee|ranged|spell? hit melee|ranged|spell? be? #',
        'th|tohit #',
        'melee|ranged|spell hit #',
        '# total hit',
        '^ hit|melee|ranged|spell #+',
        '^ hit #%',
        '^ hit|melee|ranged|spell # .',
      ],
    },
    {
      value: 'attacksPerRound',
      known: 'beforehand',
      says: [
        '# attack|atk|att per|a|each round|rnd|rd|turn|r',
        '# apr',
        'apr #',
        'attack per round #',
        '^ # attack|atk .',
        '^ =attacks|atk # .',
      ],
    },
    { value: 'armorRating', known: 'beforehand', says: ['armor rating? be? #', 'ar #', '# ar .', '# armor rating .'] },
    { value: 'result', is: 'perfect', says: ['perfect hit?'] },
    { value: 'result', is: 'critical', covers: ['perfect'], says: ['crit|critical hit?'] },
    {
      value: 'result',
      is: 'hit',
      covers: ['critical', 'perfect'],
      says: ['=hit|=hits|connect', 'it|that|one|this? =lands|=landed'],
    },
    { value: 'result', is: 'miss', covers: ['fumble'], says: ['miss|whiff', 'not a? hit|land|connect'] },
    { value: 'result', is: 'fumble', says: ['fumble', 'crit|critical fail|failure|miss'] },
    { value: 'success', is: true, says: ['=dodged|=dodges'] },
  ],
  idioms: [
    'mystic defense? be? #',
    'md #',
    '# mystic|md',
    'partial hit',
    'critical wound|injury',
    'margin of? _',
    'your|his|her|@ armor|ar rating? be|of? #',
  ],
  epithets: ['race', 'classes'],
  unseen: ['wound', 'area', 'stealth'],
};
