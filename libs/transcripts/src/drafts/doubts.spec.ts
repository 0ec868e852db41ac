import {
  asked,
  charges,
  d100,
  INITIATIVE,
  NONE,
  wasteland,
  wastelandOfThree,
  wastelandTwoOnOne,
} from '../testing/tables';

const FIRES = '* Tansy fires at Gorse.';
const REPLY = ['* Gorse swings his shovel at Tansy.', d100('Gorse', 11)];
const YIELDS = '* Gorse surrenders.';

describe.each([
  [
    'a wrong figure that may have been taken back',
    [`${FIRES} (need 32)`, d100('Tansy', 35), '<Tansy> (( oops, misread my sheet ))'],
    { action: 3, value: 'needed', claimed: 32, expected: 42 },
  ],
  [
    'a wrong figure after a word from the other player',
    [FIRES, '<Gorse> (( he is wide open, go easy on the number ))', '<Tansy> (( need 32 ))', d100('Tansy', 35)],
    { action: 3, value: 'needed', claimed: 32, expected: 42 },
  ],
  [
    'wrong damage beside a line that was not read',
    [FIRES, d100('Tansy', 70), '<Tansy> (( 4 damage ))', '<Tansy> (( the 1d100 skittered off and stopped on 99 ))'],
    { action: 3, value: 'damage', claimed: 4, expected: 2 },
  ],
])('%s', (_, lines, breach) => {
  const draft = (answers = {}) => wasteland([...INITIATIVE, ...lines, ...REPLY, YIELDS], { answers });

  it('is a doubt and no finding, with one question and its lines', () => {
    const { report, questions } = draft();
    expect(report).toMatchObject({ findings: [], doubts: [breach] });
    expect(report.doubts[0].decisive).toBeFalsy();
    expect(questions).toMatchObject([{ id: report.doubts[0].id, answered: false }]);
    expect(report.doubts[0].source?.lines.length).toBeGreaterThan(0);
  });

  it('becomes a finding on one answer, and is removed by the other', () => {
    const [{ id, choices }] = draft().questions;
    const [confirmed, denied] = choices.map(({ value }) => draft({ [id]: value }));
    expect(confirmed.report).toMatchObject({ findings: [breach], doubts: [] });
    expect(denied.report).toMatchObject({ findings: [], doubts: [] });
    for (const { questions } of [confirmed, denied]) expect(questions).toMatchObject([{ id, answered: true }]);
  });
});

describe('a question', () => {
  it('is not put about a slip that is plain', () => {
    const draft = wasteland([...INITIATIVE, `${FIRES} (need 32)`, d100('Tansy', 35), ...REPLY, YIELDS]);
    expect(draft).toMatchObject({ questions: [], report: { findings: [{ value: 'needed' }], doubts: [] } });
  });

  const unaimed = (face: number, answers = {}) =>
    wastelandOfThree(
      [
        ...[d100('Gorse', 90), d100('Tansy', 50), d100('Wren', 12), '* Gorse swings wildly.', d100('Gorse', face)],
        ...[FIRES, d100('Tansy', 9), '* Wren fires at Gorse.', d100('Wren', 9)],
      ],
      { answers },
    );

  it('is not put about the target of a miss, which changes nothing', () => {
    expect(asked(unaimed(5))).toEqual([]);
  });

  it('is put about the target of a hit, and each answer moves the harm', () => {
    const questions = asked(unaimed(70));
    expect(questions).toMatchObject([{ id: '0:5', places: [{ line: 5 }] }]);
    const healths = questions[0].choices.map(({ value }) => {
      const { tansy, wren } = unaimed(70, { '0:5': value }).state.combatants;
      return [tansy?.hp, wren?.hp];
    });
    expect(healths.toSorted()).toEqual([
      [3, 6],
      [6, 3],
    ]);
  });

  it("is put about a total that may be wrong for one of a grenade's targets", () => {
    const draft = wastelandOfThree([
      ...[
        d100('Tansy', 90),
        d100('Gorse', 50),
        d100('Wren', 12),
        '* Tansy lobs a frag grenade between Gorse and Wren.',
      ],
      ...[d100('Tansy', 70), '<Gorse> (( 3 damage each. Gorse 6 left ))'],
    ]);
    expect(asked(draft)[0]).toMatchObject({ places: [{ line: 6 }] });
    expect(draft.report.findings).toEqual([]);
  });

  it('that is no longer asked may still have an answer, which changes nothing', () => {
    const lines = [...INITIATIVE, FIRES, d100('Tansy', 70), ...REPLY, YIELDS];
    const draft = wasteland(lines, { answers: { '0:5': 'gone', '0:99': 'yes', 'stands:0:5:core.turn': 'yes' } });
    expect(draft.actions).toEqual(wasteland(lines).actions);
    expect(charges(draft)).toEqual(NONE);
  });
});

it('only doubts a last blow that passes over an ally who has gone silent', () => {
  const fires = (name, face) => [`* ${name} fires at Gorse.`, d100(name, face)];
  const { report } = wastelandTwoOnOne([
    ...[d100('Tansy', 90), d100('Gorse', 50), d100('Wren', 12)],
    ...[...fires('Tansy', 70), ...REPLY, ...fires('Wren', 70)],
    ...[...fires('Tansy', 70), ...REPLY, ...fires('Tansy', 70)],
  ]);
  expect(report).toMatchObject({ findings: [], doubts: [{ action: 9, rule: 'core.turn' }], asPlayed: { over: true } });
});
