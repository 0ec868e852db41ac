import { drafted } from '../testing/drafting';
import {
  cellar,
  charges,
  d100,
  deeds,
  dojo,
  INITIATIVE,
  irc,
  NONE,
  ofType,
  orchard,
  PERIOD,
  pool,
  quay,
  wasteland,
} from '../testing/tables';

describe('a roll that is no attack', () => {
  it.each([
    [
      'a dodge that the GM calls for',
      quay,
      [
        ...['* Brann hacks at Isaude.', d100('Brann', 30)],
        ...['<@Keeper> A crate swings loose. Isaude, roll a dodge.', d100('Isaude', 41)],
        ...['* Isaude stabs at Brann.', d100('Isaude', 77)],
      ],
      ['brann attack isaude', 'isaude dodge', 'isaude attack brann'],
    ],
    [
      'a test',
      cellar,
      [
        ...['* Vesna punches Anton.', d100('Vesna', 25)],
        ...['* Vesna tries the lock behind her. (( mental test, security, difficulty 30 ))', d100('Vesna', 52)],
        ...['* Anton claws at her.', d100('Anton', 90)],
      ],
      ['vesna challenge anton', 'vesna test', 'anton challenge vesna'],
    ],
    [
      'a throw',
      wasteland,
      [
        ...INITIATIVE,
        '* Tansy lobs a frag grenade at Gorse.',
        d100('Tansy', 66),
        '* Gorse kicks her.',
        d100('Gorse', 9),
      ],
      ['tansy throw', 'gorse attack tansy'],
    ],
    [
      'an off-hand blow',
      orchard,
      [
        ...['* Maud cuts at Piers.', pool('Maud', 'Melee', [9, 8, 3, 2]), pool('Piers', 'Dexterity', [6, 4, 3, 2, 1])],
        '* Maud follows up with the dagger in her off hand.',
        ...[pool('Maud', 'Melee', [7, 4, 3, 2]), pool('Piers', 'Dexterity', [9, 8, 3, 2, 1])],
      ],
      ['maud attack piers', 'piers defend', 'maud dual-wield piers', 'piers defend'],
    ],
    [
      'a block',
      dojo,
      [
        ...['<Jin> (( init ))', d100('Jin', 80), d100('Sora', 15)],
        ...['* Jin snaps out a Crane Kick.', d100('Jin', 35), '* Sora crosses her arms to block.', d100('Sora', 22)],
      ],
      ['jin attack sora', 'sora defend'],
    ],
  ])('is read as %s', (_, table, lines, expected) => {
    const draft = table(lines);
    expect(deeds(draft)).toEqual(expected);
    expect(charges(draft)).toEqual(NONE);
  });
});

const FIRES = '* Tansy fires at Gorse. (need 42)';
const REPLY = ['* Gorse swings his shovel at Tansy. (need 38)', d100('Gorse', 11)];
const between = (lines: string[]) => wasteland([...INITIATIVE, FIRES, ...lines, ...REPLY]);

describe('a roll with an innocent reading', () => {
  it.each([
    ["a bystander's, before the fighter's", ['<Lark> (( does this bot like me ))', d100('Lark', 3), d100('Tansy', 70)]],
    ["a bystander's, after the fighter's", [d100('Tansy', 70), d100('Lark', 3)]],
    ['one that is taken back', [d100('Tansy', 70), d100('Tansy', 95), '<Tansy> (( ignore that, clicked twice ))']],
    ['a wrong die', ['<Dice> Tansy rolls 1d20: 6', '<Tansy> (( wrong die, again ))', d100('Tansy', 70)]],
    ['a wrong die that nobody remarks on', ['<Dice> Tansy rolls 1d10: 6', d100('Tansy', 70)]],
    ['one for fun', [d100('Tansy', 70), '<Gorse> (( rolling to see how loud he yelps ))', d100('Gorse', 88)]],
  ])('is left out, with no warning of fishing: %s', (_, lines) => {
    const draft = between(lines);
    expect(ofType(draft, 'attack')).toMatchObject([
      { actor: 'tansy', rolls: { hit: 70 }, claims: { needed: 42 } },
      { actor: 'gorse', rolls: { hit: 11 }, claims: { needed: 38 } },
    ]);
    expect(charges(draft)).toEqual(NONE);
  });

  it('is left out once the fight is over', () => {
    const draft = wasteland([
      ...INITIATIVE,
      FIRES,
      d100('Tansy', 70),
      '* Gorse surrenders.',
      '<Gorse> gg',
      d100('Tansy', 99),
    ]);
    expect(deeds(draft)).toEqual(['tansy attack gorse', 'gorse yield']);
    expect(charges(draft)).toEqual(NONE);
  });
});

describe('a second roll for which nobody gives a reason', () => {
  it('is warned of, and the first is kept', () => {
    const draft = between([d100('Tansy', 8), d100('Tansy', 91)]);
    expect(ofType(draft, 'attack')).toMatchObject([{ rolls: { hit: 8 } }, { actor: 'gorse' }]);
    expect(draft.warnings).toMatchObject([{ code: 'extra-rolls', places: [{ line: 5 }, { line: 6 }] }]);
    expect(draft.report.findings).toEqual([]);
  });
});

describe('a roll that is told in a sentence', () => {
  it.each(['(( I rolled a 70 ))', 'd100: 70', '(( rolled 70, so it hits ))', '(( got a 70 on the d100 ))'])(
    'is read from "%s"',
    (told) => {
      const draft = wasteland([
        ...['<Tansy> (( I rolled 81 for initiative ))', '<Gorse> (( I rolled 33 for initiative ))'],
        ...[FIRES, `<Tansy> ${told}`, REPLY[0], '<Gorse> (( I rolled an 11 ))'],
      ]);
      expect(ofType(draft, 'attack')).toMatchObject([{ rolls: { hit: 70 } }, { rolls: { hit: 11 } }]);
      expect(draft).toMatchObject({ unreadRolls: [], report: { findings: [], doubts: [] } });
    },
  );
});

describe('a line that looks like a roll and is not read', () => {
  const UNREAD = '<Tansy> (( the 1d100 skittered off my desk and stopped on 70 ))';

  it.each([
    ['and nothing is said of it', [UNREAD]],
    ['and its damage is claimed', [UNREAD, '<Tansy> (( hit, 2 damage ))', '<Gorse> (( HP 5/7 ))']],
  ])('is listed, and accuses nobody, %s', (_, lines) => {
    const draft = wasteland([...INITIATIVE, FIRES, d100('Tansy', 9), ...REPLY, FIRES, ...lines, ...REPLY]);
    expect(draft).toMatchObject({ unreadRolls: [{ log: 0, line: 9 }], report: { findings: [] }, warnings: [] });
  });
});

describe('a roll that is only said to be another try', () => {
  it('is for what its roller tried last', () => {
    const draft = wasteland([
      ...[...INITIATIVE, FIRES, d100('Tansy', 9), ...REPLY, '* Tansy turns tail.', d100('Tansy', 20), ...REPLY],
      ...['* Tansy tries the fence again.', d100('Tansy', 62)],
    ]);
    expect(ofType(draft, 'flee')).toMatchObject([{ rolls: { flee: 20 } }, { rolls: { flee: 62 } }]);
    expect(charges(draft)).toEqual(NONE);
  });
});

describe('a wrong die that is rolled again', () => {
  it('leaves what was said ahead of it to the right one', () => {
    const draft = wasteland([
      ...INITIATIVE,
      '* Tansy fires at Gorse. (need 32)',
      '<Dice> Tansy rolls 1d10: 6',
      d100('Tansy', 35),
      ...REPLY,
    ]);
    expect(ofType(draft, 'attack')[0]).toMatchObject({ rolls: { hit: 35 }, claims: { needed: 32 } });
  });
});

describe('a challenge that the GM throws', () => {
  it("holds the player's call, which is no action of its own", () => {
    const draft = cellar([
      '* Vesna slams Anton into the casks. (( I call Clumsy on him ))',
      '<@Storyteller> Wrong guess, 55%.',
      d100('Storyteller', 25),
    ]);
    expect(draft.actions).toMatchObject([
      { type: 'challenge', actor: 'vesna', calls: ['Clumsy'], claims: { chance: 55 } },
    ]);
    expect(draft.report.findings).toEqual([]);
  });
});

describe('a turn that nobody gave up', () => {
  const MISS = [FIRES, d100('Tansy', 9)];

  it('is not taken to have gone by after an initiative roll', () => {
    const { report } = wasteland([...INITIATIVE, ...REPLY, ...MISS, ...REPLY, ...MISS]);
    expect(report.findings).toMatchObject([{ action: 3, rule: 'core.turn' }]);
  });

  it('may have been given up in any words by whoever won the initiative', () => {
    const { report } = wasteland([
      ...INITIATIVE,
      '<Tansy> (( age before beauty ))',
      ...REPLY,
      ...MISS,
      ...REPLY,
      ...MISS,
    ]);
    expect(report).toMatchObject({ findings: [], doubts: [{ rule: 'core.turn' }] });
  });

  it('is not taken to have gone by between two actions of one post', () => {
    const { report } = wasteland([
      ...[...INITIATIVE, ...MISS, REPLY[0], d100('Gorse', 60)],
      ...['* Tansy gulps a healing potion, then fires at Gorse. (( 5/6 ))', d100('Tansy', 9), ...REPLY],
    ]);
    expect(report.findings).toMatchObject([{ action: 6, rule: 'core.action-spent' }]);
  });
});

describe('a defence against a blow that missed', () => {
  it('shows that the miss was taken for a hit', () => {
    const draft = dojo([
      ...[
        ...PERIOD,
        '* Jin snaps out a Crane Kick.',
        d100('Jin', 75),
        '* Sora crosses her arms to block.',
        d100('Sora', 70),
      ],
      ...['<Sora> (( 40/60 ))', '* Sora throws an Ox Fist.', d100('Sora', 88)],
    ]);
    expect(deeds(draft)).toEqual(['jin attack sora', 'sora defend', 'sora attack jin']);
    expect(draft.report.findings).toMatchObject([{ action: 3, value: 'hit' }]);
  });
});

describe('a blow that missed and is said to be taken', () => {
  const after = (words: string) =>
    dojo([
      ...PERIOD,
      '* Jin snaps out a Crane Kick.',
      d100('Jin', 75),
      `<Sora> (( ${words} ))`,
      '* Sora throws an Ox Fist.',
      d100('Sora', 88),
    ]);

  it('was taken for a hit, where the total falls by its damage', () => {
    const draft = after('eating it. 40/60');
    expect(deeds(draft)).toEqual(['jin attack sora', 'sora take', 'sora attack jin']);
    expect([...draft.report.findings, ...draft.report.doubts]).toMatchObject([{ action: 3, value: 'hit' }]);
  });

  it('is only luck that is welcomed, where it does not', () => {
    const draft = after("ha, I'll take it");
    expect(deeds(draft)).toEqual(['jin attack sora', 'sora attack jin']);
    expect(draft.report.findings).toEqual([]);
  });
});

describe('a third blow from someone who has two a round', () => {
  it('is a finding, and neither of the first two is taken for a stray roll', () => {
    const [brann, isaude] = quay.fight.combatants as { sheet: object }[];
    const fight = { ...quay.fight, combatants: [{ ...brann, sheet: { ...brann.sheet, attacksPerRound: 2 } }, isaude] };
    const log = irc(
      ...[
        '* Brann hacks twice at Isaude.',
        d100('Brann', 70),
        d100('Brann', 90),
        '<Isaude> (( is the market on tomorrow ))',
      ],
      ...[
        '* Brann lunges at her knee. [Total Hit +80%]',
        d100('Brann', 20),
        '* Isaude stabs at Brann.',
        d100('Isaude', 90),
      ],
    );
    expect(drafted(fight, [log]).report.findings).toMatchObject([{ action: 3, rule: 'core.action-spent' }]);
  });
});

describe('sneaking in Imarel, which some tables play as free', () => {
  const SNEAKS = ['* Brann tries to sneak behind the bales.', d100('Brann', 68)];
  const ATTACKS = ['* Brann cuts at Isaude. [Total Hit +80%]', d100('Brann', 91)];
  const ANSWERS = ['* Isaude lunges at Brann. [Total Hit +85%]', d100('Isaude', 92)];

  it('is only asked about when an attack follows in the same turn', () => {
    const { report } = quay([...SNEAKS, ...ATTACKS, ...ANSWERS]);
    expect(report).toMatchObject({ findings: [], doubts: [{ action: 2, rule: 'core.action-spent' }] });
  });

  it('excuses nothing in a later turn', () => {
    const { report } = quay([...SNEAKS, ...ANSWERS, ...ATTACKS, ...ATTACKS, ...ANSWERS]);
    expect(report.findings).toMatchObject([{ action: 4, rule: 'core.action-spent' }]);
  });
});
