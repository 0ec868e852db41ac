import { drafted } from '../testing/drafting';
import { cellar, charges, d100, deeds, NONE, ofType, orchard, wasteland } from '../testing/tables';

describe('a story channel and a dice channel whose lines share a minute', () => {
  const stamped = (lines: string[]) => lines.map((line) => `[21:07] ${line}`).join('\n');
  const attacks = stamped([d100('Tansy', 70), d100('Gorse', 11), d100('Tansy', 25)]);
  const dice = `[21:05] ${d100('Tansy', 81)}\n[21:05] ${d100('Gorse', 33)}\n${attacks}`;
  const story = (last: string) =>
    stamped([
      ...['* Tansy fires at Gorse. (need 42)', '<Tansy> (( hit ))'],
      ...['* Gorse swings his shovel at Tansy. (need 38)', '<Gorse> (( miss ))'],
      ...['* Tansy fires again. (need 42)', `<Tansy> (( ${last} ))`],
    ]);

  it.each([
    ['the story is given first', [story('miss'), dice]],
    ['the dice are given first', [dice, story('miss')]],
  ])('keep each claim with its roll when %s', (_, logs) => {
    const draft = drafted(wasteland.fight, logs);
    expect(ofType(draft, 'attack')).toMatchObject([
      { rolls: { hit: 70 }, claims: { needed: 42, hit: true } },
      { rolls: { hit: 11 }, claims: { needed: 38, hit: false } },
      { rolls: { hit: 25 }, claims: { needed: 42, hit: false } },
    ]);
    expect(charges(draft)).toEqual(NONE);
  });

  it('show a miss that was called a hit', () => {
    expect(drafted(wasteland.fight, [story('hit'), dice]).report.findings).toMatchObject([{ action: 5, value: 'hit' }]);
  });
});

describe('a Minecraft server that brackets the speaker with their words', () => {
  const log = (wound: string) =>
    [
      'Maud: *cuts at his sword arm*',
      'Maud rolled Body + Melee [9, 8, 7, 2]',
      'Piers rolled Body + Dexterity [6, 4, 3, 2, 1]',
      `(( Piers: ${wound} wound for me ))`,
      '(( Piers: and I concede, the baby is awake ))',
    ].map((line, index) => `[18:0${index}:00] [Render thread/INFO]: [System] [CHAT] ${line}`);

  it.each([
    ['moderate', []],
    ['minor', [{ action: 2, value: 'wound', expected: 'moderate' }]],
  ])('has its claim of a %s wound and its ending read', (wound, findings) => {
    const draft = drafted(orchard.fight, [log(wound).join('\n')]);
    expect(draft.actions[1]).toMatchObject({ type: 'defend', claims: { wound } });
    expect(draft).toMatchObject({ state: { winner: 'maud' }, report: { findings } });
  });
});

describe('a vBulletin thread', () => {
  const posts = [
    ['Vesna', 'Vesna drives a fist into his ribs.', 'Chance: 60%', 'Roll: 25 SUCCESS'],
    ['Anton', 'Anton rakes at her face.', 'Chance: 50%', 'Roll: 45 SUCCESS'],
    ['Vesna', 'Vesna backs against the casks and surrenders.'],
  ];

  it.each([
    ['before', (number) => `#${number} 04-1${number + 3}-2026, 09:15 PM`, []],
    ['after', (number) => `04-1${number + 3}-2026, 09:15 PM #${number}`, ['Join Date: Jan 2024', 'Posts: 212']],
  ])('is read with the number of a post %s its date, and the author below', (_, header, profile) => {
    const thread = posts.flatMap(([author, ...body], index) => [
      '',
      header(index + 1),
      author,
      ...profile,
      '',
      ...body,
    ]);
    const draft = drafted(cellar.fight, [thread.join('\n')]);
    expect(deeds(draft)).toEqual(['vesna challenge anton', 'anton challenge vesna', 'vesna yield']);
    expect(draft.report.findings).toMatchObject([{ action: 2, value: 'chance', claimed: 50, expected: 40 }]);
  });
});

describe('a forum on which players tell their own rolls', () => {
  const draft = drafted(cellar.fight, [
    [
      ['Vesna', 'Vesna drives a fist into his ribs.', '((60%. I rolled a 25.))'],
      ['Anton', 'Anton rakes at her face with both hands.', '((40%. 77. No.))'],
      ['Vesna', 'Vesna kicks his knee from under him.', '((60%. I rolled a 31.))'],
    ]
      .flatMap(([author, ...body], index) => [
        `Post by ${author} » Sun Jun 0${index + 1}, 2025 8:54 pm`,
        `#${index + 51}`,
        '',
        ...body,
        'Like  Reply',
        '',
      ])
      .join('\n'),
  ]);

  it('has a bare number after the chance read as the roll', () => {
    expect(draft.actions).toMatchObject([25, 77, 31].map((challenge) => ({ rolls: { challenge } })));
  });

  it("has nothing read into a post's number or its buttons", () => {
    expect(draft.actions.map(({ text }) => text).join()).not.toMatch(/Like|#5/);
    expect(draft.report).toMatchObject({ findings: [], doubts: [] });
  });
});

describe('an SMF thread that was copied without its subject lines', () => {
  it('has the line above each date read as the author', () => {
    const thread = [
      ['Vesna', '« on: March 02, 2026, 08:10:00 PM »', 'She punches him.', 'Rolled 1d100 : 25, total 25', ''],
      ['Anton', '« Reply #1 on: March 02, 2026, 08:30:00 PM »', 'He claws at her.', 'Rolled 1d100 : 90, total 90'],
    ];
    const { speakers } = drafted(cellar.fight, [thread.flat().join('\n')]);
    expect(speakers.map(({ fighter }) => fighter)).toEqual(['vesna', 'anton']);
  });
});

describe('words that are struck out in Discord', () => {
  const inDiscord = (need: string) => {
    const said = [
      ...[
        ['Dice', 'Tansy rolls 1d100: 81'],
        ['Dice', 'Gorse rolls 1d100: 33'],
      ],
      ...[
        ['Tansy', `*She fires at Gorse.* ${need}`],
        ['Dice', 'Tansy rolls 1d100: 55'],
      ],
    ];
    const messages = said.map(([username, content], index) => ({
      id: String(index + 1),
      timestamp: `2026-03-14T20:0${index}:00Z`,
      author: { id: username, username, bot: username === 'Dice' },
      content,
    }));
    return drafted(wasteland.fight, [JSON.stringify(messages)]);
  };

  it.each(['(Need ~~32~~ 42)', '~~(Need 32)~~ (Need 42)', '(~~Need 52~~ need 42)'])('claim nothing in %s', (need) => {
    const draft = inDiscord(need);
    expect(ofType(draft, 'attack')).toMatchObject([{ claims: { needed: 42 } }]);
    expect(draft.report).toMatchObject({ findings: [], doubts: [] });
  });

  it('do not excuse what is put in their place', () => {
    expect(inDiscord('(Need ~~42~~ 32)').report.findings).toMatchObject([{ claimed: 32, expected: 42 }]);
  });
});

describe('a table that tells its own rolls', () => {
  const told = (...lines: string[]) =>
    wasteland([
      ...['<Gorse> (( initiative ))', '* Tansy rolled 81 (1-100)', '* Gorse rolled 33 (1-100)'],
      ...['* Tansy fires at Gorse.', ...lines, '* Gorse swings his shovel at Tansy.', '* Gorse rolled 11 (1-100)'],
    ]);

  it('has made no second roll with the numbers that follow one', () => {
    const draft = told('* Tansy rolled 52 (1-100)', '<Tansy> (( 42 needed. 2 off your 7 ))');
    expect(deeds(draft)).toEqual(['tansy attack gorse', 'gorse attack tansy']);
    expect(draft.report).toMatchObject({ findings: [], doubts: [] });
  });

  it('is only asked about a number that could be a second roll', () => {
    const { report } = told('* Tansy rolled 52 (1-100)', '<Gorse> (( ow ))', '<Tansy> (( 42 needed. 2 off your 7 ))');
    expect(report.findings).toEqual([]);
  });

  it('has not changed a roll by putting right what it needed', () => {
    const draft = told(
      '* Tansy rolled 38 (1-100)',
      '<Tansy> (( hit! ))',
      '<Tansy> (( wait no 38 is his, i need 42. miss ))',
    );
    expect(ofType(draft, 'attack')[0]).toMatchObject({ rolls: { hit: 38 } });
    expect(draft.report).toMatchObject({ findings: [], doubts: [] });
  });
});
