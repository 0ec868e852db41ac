import { drafted } from '../testing/drafting';
import {
  cellar,
  charges,
  crypt,
  d100,
  deeds,
  dojo,
  INITIATIVE,
  NONE,
  ofType,
  orchard,
  PERIOD,
  pool,
  quay,
  rooftop,
  wasteland,
} from '../testing/tables';

const FIRES = '* Tansy fires at Gorse.';
const REPLY = ['* Gorse swings his shovel at Tansy.', d100('Gorse', 11)];

describe('the damage of a blow that is sent back', () => {
  it.each(['10 headed your way', 'have 10 damage back', '10 on you'])('is no claim on the blow in "%s"', (words) => {
    const draft = rooftop([
      ...[...PERIOD, '* Jin hurls a Sun Lance.', d100('Jin', 30), '* Sora tries a reversal.', d100('Sora', 12)],
      ...[`<Sora> (( ${words} ))`, '<Jin> (( eating it, 50/60 ))'],
    ]);
    expect(deeds(draft)).toEqual(['jin attack sora', 'sora defend', 'jin take']);
    expect(charges(draft)).toEqual(NONE);
  });
});

describe('a number after an initiative roll', () => {
  const told = (words: string) => dojo(['<Jin> (( init ))', d100('Jin', 80), `<Jin> (( ${words} ))`, d100('Sora', 15)]);

  it('is its total when it stands alone', () => {
    expect(told('180').actions[0]).toMatchObject({ claims: { total: 180 } });
    expect(told('190').report.findings).toMatchObject([{ value: 'total', claimed: 190, expected: 180 }]);
  });

  it('is its total when it is called one', () => {
    expect(told('180 total, I lead').actions[0]).toMatchObject({ claims: { total: 180 } });
  });

  it.each(['14, gun 3, plate 1', '14'])('accuses nobody in "%s", which is off the sheet', (words) => {
    const draft = wasteland([
      d100('Tansy', 81),
      d100('Gorse', 20),
      `<Gorse> (( ${words} ))`,
      FIRES,
      d100('Tansy', 70),
      ...REPLY,
    ]);
    expect(draft.report.findings).toEqual([]);
  });
});

describe('a wrong figure', () => {
  const blow = (...after: string[]) =>
    wasteland([...INITIATIVE, FIRES, d100('Tansy', 70), '<Tansy> (( 4 damage ))', ...after]);

  it('is a finding when the next running total follows it', () => {
    expect(blow('<Gorse> (( 3/7 ))', ...REPLY).report.findings).toMatchObject([{ value: 'damage', claimed: 4 }]);
  });

  it('is no finding when the next running total does not', () => {
    expect(blow('<Gorse> (( 5/7 ))', ...REPLY).report.findings).toEqual([]);
  });

  it('is no finding when it is right for another kind of action', () => {
    const draft = wasteland([
      ...INITIATIVE,
      FIRES,
      d100('Tansy', 9),
      ...REPLY,
      '* Tansy vamooses. (( need 65 ))',
      d100('Tansy', 20),
      ...REPLY,
    ]);
    expect(draft.report.findings).toEqual([]);
  });

  it('is no finding when only a percent sign ties it to the roll, and it is far out', () => {
    const draft = cellar(['* Vesna punches Anton.', '<Vesna> (( laptop is on 9% ))', d100('Vesna', 85)]);
    expect(draft.report.findings).toEqual([]);
  });
});

describe('a verdict', () => {
  it('that is a sentence of its own counts in the story too', () => {
    const blocking = (face: number) =>
      dojo([
        ...[...PERIOD, '* Jin snaps out a Crane Kick.', d100('Jin', 35), '* Sora crosses her arms to block.'],
        ...[d100('Sora', face), '<Sora> *Blocked.* She shakes out her wrists and circles to the left of him.'],
      ]);
    expect(charges(blocking(22))).toEqual(NONE);
    expect(blocking(72).report.findings).toMatchObject([{ value: 'defended', claimed: true }]);
  });

  it('is plain among words that add nothing', () => {
    const { report } = orchard([
      ...['* Maud cuts at Piers.', pool('Maud', 'Melee', [9, 8, 7, 2]), pool('Piers', 'Dexterity', [6, 7, 3, 2, 1])],
      '<Piers> (( ok so that is just another major for me as well ))',
    ]);
    expect(report.findings).toMatchObject([{ value: 'wound', claimed: 'major' }]);
  });
});

describe("a GM's chance between a player's roll and the GM's own", () => {
  describe.each([
    ['after a story', (chance) => [`[65% chance, hit.] The ghoul reels, then rakes at Brann. [${chance}% chance]`]],
    ['on a line of its own', (chance) => ['65% chance, hit.', 'The ghoul rakes at Brann.', `${chance}% chance`]],
    ['in terse talk', (chance) => [`Hit. Ghoul on Brann, ${chance}% chance.`]],
  ])('%s', (_, lines) => {
    const draft = (chance: number) =>
      crypt([
        '* Brann hacks at the ghoul.',
        d100('Brann', 50),
        ...lines(chance).map((line) => `<@Keeper> ${line}`),
        d100('Keeper', 85),
      ]);

    it('is of the roll to come', () => {
      expect(ofType(draft(30), 'attack')[1]).toMatchObject({ actor: 'ghoul', claims: { chance: 30 } });
      expect(charges(draft(30))).toEqual(NONE);
      expect(draft(45).report.findings).toMatchObject([{ action: 2, value: 'chance', claimed: 45 }]);
    });
  });
});

describe('a signed figure that is given again with an apology', () => {
  it('is a correction', () => {
    const draft = quay(['* Brann hacks at Isaude. [Total Hit +70%]', '<Brann> [+80% sorry]', d100('Brann', 50)]);
    expect(draft.actions).toMatchObject([{ claims: { totalHit: 80 } }]);
    expect(charges(draft)).toEqual(NONE);
  });
});

describe('words that only look like a claim', () => {
  it.each([
    [20, 'the lag hits hard tonight'],
    [20, 'zero hits so far'],
    [20, 'needed 22 more'],
    [20, 'last week I needed 55'],
    [70, "I thought I'd miss"],
    [70, 'sorry, missed that'],
    [70, '3 damage before armor'],
    [70, '3 damage, armor takes 1'],
  ])('accuse nobody after a %i: "%s"', (face, words) => {
    const draft = wasteland([...INITIATIVE, FIRES, d100('Tansy', face), `<Tansy> (( ${words} ))`, ...REPLY]);
    expect(draft.report.findings).toEqual([]);
  });

  it('do not hide a slip that the table goes on from', () => {
    const draft = wasteland([
      ...INITIATIVE,
      FIRES,
      d100('Tansy', 70),
      '<Tansy> (( a juicy 4 damage ))',
      '<Gorse> (( 3/7 ))',
      ...REPLY,
    ]);
    expect(draft.report.findings).toMatchObject([{ value: 'damage', claimed: 4 }]);
  });
});

describe("a GM's wound", () => {
  it.each(['A moderate cut to the thigh.', 'Torn shoulder, moderate.', 'Call it a moderate one.'])(
    'is read from "%s"',
    (words) => {
      const draft = crypt(['* Brann hacks at the ghoul.', d100('Brann', 30), `<@Keeper> Hit. ${words}`]);
      expect(ofType(draft, 'wound')).toMatchObject([{ target: 'ghoul', severity: 'moderate' }]);
    },
  );
});

describe('a table that never labels its chances', () => {
  const blow = (chance: string) => [`* Vesna punches Anton. (( ${chance} ))`, d100('Vesna', 88)];
  const answer = ['* Anton claws at her. (( 40 ))', d100('Anton', 90)];

  it.each(['70', 'brawl v dodge 70', 'same as ever: 50 + 10 + 10 = 70'])('has "%s" read as one', (words) => {
    const { report } = cellar([...blow('60'), ...answer, ...blow(words), ...answer]);
    expect([...report.findings, ...report.doubts]).toMatchObject([{ action: 3, value: 'chance', claimed: 70 }]);
  });
});

describe('a miscount that the wound follows from', () => {
  it('is one finding, on the count', () => {
    const { report } = orchard([
      ...['* Maud cuts at Piers.', pool('Maud', 'Melee', [9, 8, 7, 2]), pool('Piers', 'Dexterity', [10, 4, 3, 2, 1])],
      '<Piers> (( you got 3 successes and I got 1, so moderate ))',
    ]);
    expect(report.findings).toMatchObject([{ action: 2, value: 'successes', claimed: 1, expected: 2 }]);
  });
});

describe('a wrong running total', () => {
  it('is not excused by talk from before the last right one', () => {
    const hit = [FIRES, d100('Tansy', 70), '<Tansy> (( 2 damage ))'];
    const draft = wasteland([
      ...['<Gorse> (( still 14, by the way ))', ...INITIATIVE, ...hit, '<Gorse> (( 5/7 ))', ...REPLY],
      ...[...hit, '<Gorse> (( 4/7 ))', ...REPLY, ...hit, '<Gorse> (( 2/7 ))'],
    ]);
    expect(draft.report.findings).toMatchObject([{ action: 5, value: 'targetHp' }]);
  });
});

describe('a wrong guess that is left out of the chance', () => {
  it('is a finding, though a bracket parts the guess from the number', () => {
    const story =
      'Vesna has watched him cross the cellar twice without knocking over so much as a bottle, and she punches him all the same.';
    const post = [
      'Post by Vesna » Sun Jun 01, 2025 8:54 pm',
      story,
      'brawl against dodge, guessed Frail (no), chance 60',
      '1d100: [88] = 88',
    ];
    expect(drafted(cellar.fight, [post.join('\n')]).report.findings).toMatchObject([{ value: 'chance', expected: 55 }]);
  });
});

describe('a story', () => {
  it.each(['comes down on him like a bomb.', 'has nowhere to flee, and fires.'])(
    'tells of an attack when Tansy %s',
    (words) => {
      const draft = wasteland([...INITIATIVE, `* Tansy ${words}`, d100('Tansy', 9), ...REPLY]);
      expect(deeds(draft)).toEqual(['tansy attack gorse', 'gorse attack tansy']);
    },
  );

  it('declares no move by a fighter who is knocked back', () => {
    const draft = dojo([
      ...PERIOD,
      '* Jin snaps out a Crane Kick.',
      d100('Jin', 85),
      '* Sora slides back six feet and throws an Ox Fist.',
      d100('Sora', 88),
    ]);
    expect(deeds(draft)).toEqual(['jin attack sora', 'sora attack jin']);
  });
});

describe('a GM who sums up two rolls at once', () => {
  it('has each verdict and each total given to its own', () => {
    const draft = cellar([
      ...['* Vesna punches Anton.', d100('Vesna', 25), '* Anton claws at her.', d100('Anton', 90)],
      '<@Storyteller> (( She succeeds and he fails. Vesna 3, Anton 2. ))',
    ]);
    expect(draft.actions).toMatchObject([{ claims: { result: 'success' } }, { claims: { result: 'failure' } }]);
    expect(draft.report.findings).toEqual([]);
  });
});

it('only asks about a number to beat that is given after the table has counted the blow', () => {
  const draft = wasteland([
    ...[...INITIATIVE, FIRES, d100('Tansy', 63), '<Gorse> (( ow. 5/7. and the cart? ))'],
    ...['<Tansy> (( needs 75, it lives ))', ...REPLY],
  ]);
  expect(draft.report).toMatchObject({ findings: [], doubts: [{ value: 'needed', claimed: 75 }] });
});
