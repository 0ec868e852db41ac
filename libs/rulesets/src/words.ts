// Words that several games share.
import type { Phrase } from '#engine';

export const MELEE: readonly Phrase[] = [
  'swing|slash|stab|thrust|lunge|punch|kick|buck|cleave|chop|hack|cut|jab|club|bash|smash|slam|swipe|claw|bite|hew|slice|rake',
];
export const RANGED: readonly Phrase[] = [
  'shoot|=fires|=fired|=firing|=looses|=loosed|arrow|bullet|trigger|bow|crossbow|sling|rifle|pistol|revolver|shotgun',
];
export const SPELL: readonly Phrase[] = ['cast|chant|incantation|conjure|hex|magic|arcane'];
export const ATTACKING: readonly Phrase[] = [...MELEE, ...RANGED, 'attack|strike|aim|drive|hurl|blast|charge'];

export const FLEEING = {
  says: [
    'flee',
    'try|attempt|roll to escape|run',
    'run for it',
    'run away|off',
    'escape attempt|roll',
    'turn tail',
    '^ =running|=bailing|=escaping|=escape .',
  ],
  hints: [
    'escape|=bolts|=bolted|=bolting|retreat|=running|bail|scarper',
    'leg it',
    'swim|fly for it',
    'run|make|break for',
    'get away|out|clear|airborne',
    'take off|flight|wing',
    'be gone',
    'out of here',
  ],
};

export const SUCCEEDS: readonly Phrase[] = ['success|succeed|=passed|=passes', 'make it .|by|with|out|away'];
export const FAILS: readonly Phrase[] = ['fail|failure', 'not make it'];
