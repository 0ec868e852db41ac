// What tables say in every game. A game's own words come with its ruleset.
import type { Phrase, Vocabulary, Phrasing } from '#engine';

const DRAWN = [
  'call|declare|rule .. a draw|tie|truce|stalemate',
  'be|as|in|to|on a draw|truce|stalemate',
  '^ a? draw|truce|stalemate .|then|it',
  'nobody|noone|neither .. =wins|=win|=won',
  'not one =wins|=won',
  'not winner|victor',
];

export const COMMON_WORDS = {
  actions: {
    initiative: { says: ['init|initiative|inits|ini', 'new|next period|round', 'tie break|breaker', 'tiebreak'] },
    yield: {
      says: [
        'yield|surrender|concede|forfeit|capitulate',
        'give up|in .',
        'give up|in and|here|now|before',
        'give himself|herself|themselves|myself up',
        'tap out',
        'ask|beg|cry|call|plead for? quarter|mercy',
        'throw in the towel',
        'admit|accept defeat',
        'white flag',
        'throw|lay down his|her|their|my arm',
      ],
      spoken: [
        'i|we will? yield|surrender|concede|submit|forfeit|quit',
        'i|we give up|in|.',
        'i|we be done|beaten|finished|beat .|here|too|now',
        'you have? win .|this|it|here',
        'your win|victory|bout|match',
        '^ quarter|mercy|uncle .',
        'i will not fight',
        'you get|have|beat me .',
        'i be out .',
        'i have enough .',
        'i lose .',
        'fight you not more',
      ],
      hints: [
        'hand|hoof|hooves|palm|arm up',
        'raise .. hand|hoof|hooves|palm',
        'drop|lower|sheathe his|her|their|my|the .. weapon|sword|blade|gun|axe|knife|dagger|spear|mace|bow|hammer|club|pistol|rifle|staff|guard',
        'hand on|behind his|her|their head',
        'lay|throw|put .. down',
        'throw|toss|fling|kick his|her|their|the $ away|aside|in|into',
        'let his|her|their|the $ fall|drop|go|roll',
        'stand down',
        '^ enough .',
        'have enough',
        'not more .',
        'be =yours',
        'submit|kneel',
      ],
    },
    end: {
      says: [
        ...DRAWN,
        '@|$ =wins|=win|=won .|the|by|on|this|it',
        '@ be the? winner|victor',
        '@ take the bout|match|duel|win',
        'winner|victor be? @',
        'win|victory|bout|match|duel|fight go? to|for @',
        'call .. for @',
      ],
      hints: ['call it|this .|here|there|off', 'fight|combat|duel|bout|spar be? over|end', 'break it up'],
      fields: { draw: { flag: { says: DRAWN } } },
    },
  },
  claims: [
    {
      value: 'needed',
      known: 'threshold',
      bare: true,
      says: [
        'need to? roll|beat? be? a|only? #',
        'need at least a? #',
        '# be? need',
        '# to hit|beat|flee|escape|run|land',
        'to hit|beat|flee be|on? a? #',
        'target|tn|dc|threshold number? be|of? #',
        '=hits|=hit on a? #',
        '# or better|higher|more|above|over|up',
      ],
      hints: [
        '# for me|him|her|you|@',
        '# again',
        'still #',
        '# this time',
        'it be #',
        '^ # right|now .',
        '^ # i think',
      ],
    },
    {
      value: 'chance',
      known: 'threshold',
      bare: true,
      says: [
        'chance|odds to|of? win|hit|success? be|of? #',
        '# chance',
        '#%',
        'need to? roll? a? #',
        '# be? need',
        '# to hit',
        '# or less|under|lower|below',
        'target number? be? #',
      ],
      hints: ['under|below|over #', '# for me|him|her|you|@', '# again', 'still #', '# this time'],
    },
    {
      value: 'damage',
      bare: true,
      implies: { hit: true },
      says: ['# more? point? of? lethal? damage', 'damage deal? be|of? #', '=hit|=hits|crit|land .. for #', 'deal #'],
      hints: [
        '# more|point|lethal .',
        '# more? to|on|at you|him|her|me|@',
        '# back|straight',
        '# if it',
        'take|eat|lose|another|for #',
      ],
    },
    {
      value: 'total',
      bare: true,
      says: ['total|init|initiative be|of? #'],
      hints: ['^ # for? me|you|@ .', '# with', 'make|give me? #'],
    },
    { value: 'hit', is: true, says: ['=hit|=hits|connect', 'it|that|one|this? =lands|=landed'] },
    { value: 'hit', is: false, says: ['miss|whiff', 'not a? hit|land|connect'] },
    { value: 'success', is: true, says: ['success|succeed|=passed|=passes', 'make it'] },
    { value: 'success', is: false, says: ['fail|failure', 'not make it'] },
  ],
  idioms: [
    '_ more? minute|min|sec|second|hour|day|week|year|time|round|turn|meter|feet|foot|ft|yard|block|step|xp|dice|die',
    '_ more? slot|action|ap|dot|trait|cap|gold|left? each|apiece',
    '_ more? slot|action|ap|dot|trait|cap|gold|level',
    'level|lvl|lv|tier|round|turn|period|ap|slot|action|rank|post|page|version|x|by|plus|minus|less|times _',
    'ap|slot|action be? down|up|back|now? to|at _',
    'base be|of? #',
    '# base',
    'not #',
    'instead of #',
    'to|total hit|miss',
    'hit point|roll|bonus|chance|check',
    'on a hit|miss|success|fail|crit',
    'take|eat|accept|soak|tank the|that|this hit',
    'hit or miss',
    'the|my|his|her|your|last|earlier|previous hit|miss|crit|botch|fumble|fail|failure|success',
    'yield|give ground|way',
  ],
} satisfies Vocabulary;

/** Running totals, which are of a fighter and not of an action. */
export const TOTALS = {
  health: {
    says: [
      'hp left|remain? be|now? at? #',
      '# hp',
      '# hit point',
      'down|back|drop to|at #',
      'leave|put|bring me|him|her|you|@ on|at|to|with? #',
      'i be on|at #',
    ],
    hints: ['# left|remain', 'be|now|still|sit on|at #', '@ on|at #', 'up to #'],
  },
  harm: {
    says: [
      '# damage|lethal|wound overall|total|altogether|take',
      '# damage|lethal|wound so|in far|all|total',
      'up to #',
      'be|now|sit|@ on|at # damage|lethal?',
      '@ damage take? #',
      '# damage|lethal on me|him|her|you|@',
      'damage take|total|tally #',
      'total damage #',
      '@ have? # damage?',
    ],
    hints: ['# damage|lethal', '# on|for me|him|her|you|@', 'that be|make #', 'me #', '# total|overall|now'],
  },
} satisfies Record<string, Phrasing>;

/** These say that someone has no health left. */
export const FALLEN: readonly Phrase[] = [
  'i|he|she|@ be? down|out|dead|ko|kod .',
  '^ down|ko|kod|dead|torpor .',
  'knock|pass out',
  'out cold',
  'unconscious',
];

/** Remarks on the play that are no action of the game. */
export const REMARKS = {
  /** These often come with a correction, and as often with none. */
  apology: ['wait|sorry|sry|soz|actually|forgot|edit', 'i mean', 'should be|have|read'],
  correction: [
    'oops|oop|whoops|woops|=correction|typo|meant|derp|misread|mistype|miscount|miscalculate|retcon',
    'my bad|mistake|fault',
    'scratch|make that',
    'fat finger',
    'you be right',
    'good catch',
    'can count',
    '_ not _',
  ],
  /** A roll near these is likely no part of the fight. */
  strayRoll: [
    'ignore|disregard|misclick|misclicked|accident|accidental|reroll|=testing|unrelated',
    're roll',
    'void that|it|the|roll',
    'wrong die|dice|pool|button|command|channel|window|roll|macro',
    'double click|post|roll|tap',
    'roll|fire|go|click|send twice',
    'too many|few dice',
    'not count',
    'for fun|luck|kicks|science|vibes',
    'first one|roll stand|count',
    'test the|my|roll|if',
    'just check|see|test|curious',
    'roll to|for see|how|who|whether',
  ],
  pass: [
    '=pass|=passes|=passing|skip|afk|brb',
    'hold .. fire|action|turn|ground',
    'not attack|action',
    'do nothing',
    'end my|his|her? turn',
    'lose .. turn',
    'your turn|go',
    'go ahead',
  ],
  /** The roll is for whatever its roller tried last. */
  retrying: [
    'try|attempt .. again',
    'try|attempt .. once more',
    'second|third|another|2nd|3rd|last try|attempt',
    '_ more try|attempt',
  ],
  joining: [
    'join|reinforcement|latecomer',
    'jump|hop|come|step|wade|cut|tag|burst in',
    'enter the fight|fray|combat|scene',
    'arrive',
    'end|bottom|back of the? order',
    'room for _',
    'you be in .',
  ],
  closing: [
    'gg|ggs|gf|ggwp|wp',
    'good|great|fun|nice|lovely fight|game|scene|match|bout|duel',
    'well fought|play',
    'end|and scene',
    'scene close|end|over',
  ],
  /** A signed number beside these is a GM's modifier, and no term of the usual sum. */
  granting: [
    'gm|dm|st|storyteller|narrator|staff|modifier|penalty|grant|agree|allow|dark|darkness|rain|fog|smoke',
    'high ground',
  ],
  everyone: ['both|everyone|everybody|all|each', 'the pair|lot|group'],
} satisfies Record<string, readonly Phrase[]>;

export type Remark = keyof typeof REMARKS;
