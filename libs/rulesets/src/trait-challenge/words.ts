import type { Vocabulary } from '#engine';
import { ATTACKING, FAILS, FLEEING, MELEE, SUCCEEDS } from '../words';

const category = {
  choices: {
    physical: { says: ['physical'] },
    social: { says: ['social'] },
    mental: { says: ['mental'] },
  },
};
const ability = { onSheet: ['abilities'], tacit: true } as const;
const COMMON_NEGATIVES =
  'Clumsy Cowardly Decrepit Delicate Docile Flabby Frail Lame Lethargic Puny Sickly Slow Weak Bestial Callous Naive Shy Tactless Gullible Impatient Oblivious Predictable'.split(
    ' ',
  );
const calls = {
  choices: Object.fromEntries(COMMON_NEGATIVES.map((name) => [name, { hints: [`=${name.toLowerCase()}`] }])),
  stated: [
    'call|guess|bid him|her|you|me|@? be? the|a? negative? trait? $',
    'call|guess $ and $',
    'negative call|guess $',
  ],
};
const test = {
  category: { ...category, tacit: true },
  ability,
  difficulty: { stated: ['difficulty|diff be|of? #', '# difficulty', 'dc #'], otherwise: 0, vital: true },
  traitDifficulty: {
    vital: true,
    stated: [
      'trait|mental|social|physical difficulty|diff be|of? #',
      'td #',
      'vs # mental|social|physical? trait',
      '_ mental|social|physical? trait? vs #',
    ],
  },
} as const;

export const words: Vocabulary = {
  actions: {
    challenge: {
      usual: true,
      says: ['challenge'],
      includes: ['call'],
      hints: ATTACKING,
      fields: {
        category,
        ability: {
          ...ability,
          choices: {
            brawl: { says: ['brawl'], hints: ['punch|kick|fist|claw|elbow|knee'] },
            melee: { says: ['melee'], hints: [...MELEE, 'knife|blade|sword|bat'] },
            firearms: { says: ['firearms'], hints: ['shoot|gun|pistol|revolver|shotgun'] },
            archery: { says: ['archery'], hints: ['arrow|bow|crossbow'] },
          },
        },
        against: {
          ...ability,
          ofTarget: true,
          choices: { dodge: { says: ['dodge'] }, athletics: { says: ['athletics'] }, survival: { says: ['survival'] } },
        },
        calls,
        targetCalls: { ...calls, ofTarget: true },
      },
    },
    test: { says: ['=test|static', 'difficulty .. #', '# difficulty'], hints: ['test|difficulty'], fields: test },
    call: { says: ['call|guess $ on|for'], hints: ['call|guess him|her|you|@? be? $'], fields: { calls } },
    ritual: { says: ['ritual'], mayGoUnrolled: true, fields: test },
    flee: { says: [...FLEEING.says, 'fair escape'], hints: FLEEING.hints },
    blow: { says: ['=blow|=blowing|=blows|=blew|burn|spend .. dot|point|level'], fields: { ability } },
    automatic: { says: ['automatic ability|success', 'not roll need'], hints: ['automatic'], fields: { ability } },
  },
  claims: [
    { value: 'result', is: 'success', says: [...SUCCEEDS, '=hit|=hits|connect', 'it|that|one|this? =lands|=landed'] },
    { value: 'result', is: 'failure', covers: ['botch'], says: [...FAILS, 'miss|whiff', 'not a? hit|land'] },
    { value: 'result', is: 'botch', says: ['botch'] },
    {
      value: 'damage',
      implies: { result: 'success' },
      says: ['# more? point? of? lethal? damage', 'deal #', '# more? to you|him|her|@'],
    },
  ],
  idioms: [
    'brawl|melee|firearms|archery|dodge|athletics|survival|physical|social|mental|celerity|trait|ability ~',
    'difficulty|diff|td be|of? #',
    '~ physical|social|mental',
    '_ vs|to your|his|her? _',
    'for|from|after|with|plus|minus botch',
    'botch penalty',
    'not call|guess',
  ],
  countsDamageUp: true,
  unseen: ['abilities', 'automatic'],
};
