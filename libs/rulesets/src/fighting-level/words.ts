import type { Vocabulary } from '#engine';
import { ATTACKING, FAILS, SUCCEEDS } from '../words';

const MANEUVER = 'dodge|block|transevasion|reversal|save';

export const words: Vocabulary = {
  actions: {
    attack: {
      usual: true,
      mayGoUnrolled: true,
      hints: ATTACKING,
      rolledAs: ['attack|atk|hit'],
      fields: { attack: { onSheet: ['attacks'], tacit: true, telling: true } },
    },
    defend: {
      says: [`${MANEUVER}|defend|transevade`],
      hints: ['duck|sidestep|parry|guard|teleport|resist'],
      fields: {
        maneuver: {
          tacit: true,
          onSheet: ['defenses'],
          choices: {
            dodge: { says: ['dodge'], hints: ['duck|sidestep|dive|twist|weave|lean'] },
            block: { says: ['block'], hints: ['parry|guard|forearm|catch'] },
            transevasion: { says: ['transevasion|transevade|transev|te'], hints: ['teleport|blink|vanish'] },
            reversal: { says: ['reversal'], hints: ['reflect'] },
            save: { says: ['save'], hints: ['resist'] },
          },
        },
      },
    },
    take: {
      says: [
        'take|eat|soak|tank|accept it|that|this',
        'take|eat|soak|tank|accept the hit|blow|damage|_',
        'let it land|hit',
        'not .. defend|defense',
      ],
    },
    move: {
      says: [
        'move|run|fly|close|advance|=backs|=backed|=backing|step|retreat|drift|dash|sprint|leap|jump .. _ meter',
        'reflex move|movement',
        'move .. reflex',
        'full move',
      ],
      hints: ['move|movement', '_ meter|feet|ft|yard'],
      fields: { distance: { stated: ['# meter|feet|ft|yard'] } },
    },
    activate: { hints: ['activate|innate'], fields: { power: { onSheet: ['powers'], tacit: true, telling: true } } },
  },
  claims: [
    {
      value: 'defended',
      is: true,
      says: [
        '=dodged|=blocked|=reversed|=saved|=evaded|=defended|=transevaded',
        `${MANEUVER} work|hold|succeed|good`,
        ...SUCCEEDS,
      ],
    },
    {
      value: 'defended',
      is: false,
      says: [`${MANEUVER} fail|miss`, `miss .. ${MANEUVER}`, 'not =dodged|=blocked', ...FAILS],
    },
    // Once a defence is rolled, a table's "hit" and "miss" tell what came of that.
    { value: 'defended', is: true, says: ['not a? hit|land|connect'], hints: ['miss|whiff'] },
    { value: 'defended', is: false, says: ['=hit|=hits|connect', 'it|that|one|this? =lands|=landed'] },
    { value: 'multiplier', is: 2, says: ['double|x2|2x .|damage|to|be'] },
    { value: 'multiplier', is: 3, says: ['triple|x3|3x'] },
    { value: 'backfire', is: false, says: ['not backfire'] },
  ],
  idioms: [
    '_ more? chion',
    `chion|${MANEUVER}|fl|under|over|vs|my|need|half be|of|at? _`,
    `_ to? ${MANEUVER}`,
    '=save|=saving|=saves my|the|a|his|her? last? slot|action|it',
    'chion left|down|at? to? _',
  ],
  unseen: ['slots'],
};
