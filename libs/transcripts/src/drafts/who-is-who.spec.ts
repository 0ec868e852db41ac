import { drafted } from '../testing/drafting';
import {
  charges,
  d100,
  deeds,
  INITIATIVE,
  irc,
  NONE,
  ofType,
  orchardOfThree,
  pool,
  wasteland,
  wastelandOfThree,
  WREN,
} from '../testing/tables';

describe('a speaker', () => {
  it.each(['Tansy_Reed', 'tansyreed', 'Tansy|away', 'xX_Tansy_Xx', 'tansy.reed92', 'Reed'])(
    'is known under the name %s',
    (nick) => {
      const draft = wasteland([
        ...[d100(nick, 81), d100('Gorse', 33), `* ${nick} fires at Gorse.`, d100(nick, 70)],
        ...['* Gorse swings at her.', d100('Gorse', 11)],
      ]);
      expect(deeds(draft)).toEqual(['tansy attack gorse', 'gorse attack tansy']);
      expect(charges(draft)).toEqual(NONE);
    },
  );

  it('is known by the character that their account writes of', () => {
    const draft = wasteland([
      ...[d100('mothlamp', 81), d100('Gorse', 33)],
      ...['<mothlamp> Tansy steadies her rifle and fires at Gorse. (need 42)', d100('mothlamp', 70)],
      ...['* Gorse swings at her.', d100('Gorse', 11)],
      ...['<mothlamp> Tansy works the bolt and fires again. (need 42)', d100('mothlamp', 20)],
    ]);
    expect(deeds(draft)).toEqual(['tansy attack gorse', 'gorse attack tansy', 'tansy attack gorse']);
    expect(charges(draft)).toEqual(NONE);
  });
});

describe('the target in a fight of three', () => {
  const OPENING = [...INITIATIVE, d100('Wren', 12), '* Tansy fires at Gorse.', d100('Tansy', 20)];

  it.each([
    ['a first name', '* Gorse swings at Tansy.', 'tansy'],
    ['a surname', "* Gorse swings at Reed's knees.", 'tansy'],
    ['a nickname', '* Gorse swings at Tans.', 'tansy'],
    ['the name that is struck at, of two', '* Gorse ignores Tansy and swings at Wren.', 'wren'],
    ['a pronoun for whoever has just attacked', '* Gorse snarls and swings right back at her.', 'tansy'],
  ])('is shown by %s', (_, post, target) => {
    const draft = wastelandOfThree([...OPENING, post, d100('Gorse', 70), '* Wren fires at Gorse.', d100('Wren', 9)]);
    expect(deeds(draft)[1]).toBe(`gorse attack ${target}`);
    expect(charges(draft)).toEqual(NONE);
  });

  it.each(['Tansy', 'Wren'])('is shown by whose health falls: %s', (name) => {
    const draft = wastelandOfThree([
      ...[...OPENING, '* Gorse swings wildly.', d100('Gorse', 70), `<${name}> (( ow. HP 3/6 ))`],
      ...['* Wren fires at Gorse.', d100('Wren', 9)],
    ]);
    expect(deeds(draft)[1]).toBe(`gorse attack ${name.toLowerCase()}`);
    expect(charges(draft)).toEqual(NONE);
  });

  it.each(['Piers', 'Osric'])('is shown by who defends: %s', (name) => {
    const draft = orchardOfThree([
      ...['* Maud cuts at the nearer man.', pool('Maud', 'Melee', [9, 8, 3, 2])],
      pool(name, 'Dexterity', [6, 4, 3, 2, 1]),
    ]);
    expect(deeds(draft)).toEqual([`maud attack ${name.toLowerCase()}`, `${name.toLowerCase()} defend`]);
    expect(charges(draft)).toEqual(NONE);
  });
});

describe('a late joiner', () => {
  const ROUND = ['* Tansy fires at Gorse.', d100('Tansy', 20), '* Gorse swings at Tansy.', d100('Gorse', 11)];
  const SHOT = ['* Wren fires at Gorse. (need 42)', d100('Wren', 70)];
  const EXCHANGE = ['tansy attack gorse', 'gorse attack tansy'];

  it.each([
    ['says so', ['* Wren vaults the fence and joins the fight.']],
    ['asks to come in', ['<Wren> (( room for one more? ))', '<Gorse> (( sure, you go last ))']],
    ['only starts to shoot', []],
  ])('who %s is brought in then, and is not blamed for the turns before', (_, arrival) => {
    const draft = wastelandOfThree([...INITIATIVE, ...ROUND, ...ROUND, ...arrival, ...SHOT, ...ROUND]);
    expect(draft.combatants).toEqual(['tansy', 'gorse']);
    expect(ofType(draft, 'join')).toMatchObject([{ combatant: { id: 'wren' } }]);
    expect(deeds(draft).filter((deed) => deed.includes('attack'))).toEqual([
      ...[...EXCHANGE, ...EXCHANGE, 'wren attack gorse'],
      ...EXCHANGE,
    ]);
    expect(charges(draft)).toEqual(NONE);
  });

  it('is not whoever another fighter steps in to strike', () => {
    const draft = wastelandOfThree([
      ...INITIATIVE,
      d100('Wren', 12),
      '* Tansy steps in and swings at Wren.',
      d100('Tansy', 70),
    ]);
    expect(draft.combatants).toEqual(['tansy', 'gorse', 'wren']);
    expect(deeds(draft).filter((deed) => deed.includes('attack'))).toEqual(['tansy attack wren']);
  });

  describe('who is brought in by an edit', () => {
    const log = irc(...INITIATIVE, ...ROUND, ...SHOT, ...ROUND);
    const swing = { type: 'attack', actor: 'gorse', target: 'tansy', rolls: { hit: 11 } };
    const edits = { '0:7': [swing, { type: 'join', combatant: WREN }] };

    it.each([
      ['is listed among the fighters', wastelandOfThree.fight],
      ['is not listed', wasteland.fight],
    ])('joins once, and has their rolls read, when the joiner %s', (_, fight) => {
      const draft = drafted(fight, [log], { edits });
      expect(draft.combatants).toEqual(['tansy', 'gorse']);
      expect(ofType(draft, 'join')).toHaveLength(1);
      expect(deeds(draft)).toContain('wren attack gorse');
      expect(charges(draft)).toEqual(NONE);
    });
  });
});

describe('a name', () => {
  const matched = (names: string[], nicks: string[]) => {
    const combatants = names.map((name, index) => ({
      id: `f${index}`,
      name,
      sheet: { level: 10, weaponTier: 2, armorTier: 2 },
    }));
    const log = nicks.map((nick) => `[20:00] <${nick}> Ready.`).join('\n');
    const { speakers } = drafted({ ruleset: 'foe-journeys', combatants }, [log]);
    return nicks.map((nick) => speakers.find(({ speaker }) => speaker === nick)?.fighter);
  };

  it('is known as a plain keyboard types it', () => {
    expect(matched(['Søren', 'Łucja', 'OʼDorn'], ['Soren', 'Lucja', 'O`Dorn'])).toEqual(['f0', 'f1', 'f2']);
  });

  it('goes to the fighter whom it looks like, before one whom it is near', () => {
    expect(matched(['Jo-Anne', 'Joanne'], ['jo-anne', 'JOANNE'])).toEqual(['f0', 'f1']);
  });
});
