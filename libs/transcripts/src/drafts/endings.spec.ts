import { charges, crypt, d100, deeds, INITIATIVE, NONE, wasteland } from '../testing/tables';

const ROUND = [
  ...[...INITIATIVE, '* Tansy fires at Gorse.', d100('Tansy', 70)],
  ...['* Gorse swings his shovel at Tansy.', d100('Gorse', 11)],
];
const after = (lines: string[], answers = {}) => wasteland([...ROUND, ...lines], { answers });

describe('an ending in plain words', () => {
  it.each([
    ['* Gorse throws in the towel.', 'tansy'],
    ['<Gorse> "All right, all right. You win."', 'tansy'],
    ['* Tansy spits out a tooth and admits defeat.', 'gorse'],
    ['<Tansy> (( I concede, it is late here ))', 'gorse'],
    ['* Gorse lets his shovel fall and puts his hands up. "No more."', 'tansy'],
    ['<@Keeper> I award the match to Gorse.', 'gorse'],
    ['<@Keeper> Time is up. Tansy wins.', 'tansy'],
  ])('is read from %s', (line, winner) => {
    const draft = after([line, '<Tansy> (( gg ))']);
    expect(draft.state).toMatchObject({ over: true, winner });
    expect(charges(draft)).toEqual(NONE);
  });

  it.each([
    '<Tansy> "Surrender, and you keep the other ear."',
    '* Gorse would sooner die than surrender.',
    '<Gorse> "I will never yield."',
    '* Gorse has had enough of talking.',
    '<Gorse> (( one more and I am down ))',
    '<Gorse> (( if the next one hits I give up ))',
  ])('is not read into %s', (line) => {
    expect(after([line]).state.over).toBe(false);
  });

  it.each(['Stopping it here, a draw, nobody wins.', 'Neither side wins tonight.', 'Out of time, so no one wins.'])(
    'is a draw in "%s"',
    (words) => {
      expect(after([`<@Keeper> ${words}`]).state).toMatchObject({ over: true, winner: null });
    },
  );

  it('is a draw that both agree on, though one has lowered a weapon first', () => {
    const draft = after(['* Gorse lowers his shovel. "Shall we stop?"', '* Tansy nods. "A draw, then."']);
    expect(draft.state).toMatchObject({ over: true, winner: null });
  });

  it('is not read into words after which both fight on', () => {
    const draft = after(['* Gorse lowers his guard. "Enough."', ...ROUND.slice(INITIATIVE.length)]);
    expect(draft.state.over).toBe(false);
    expect(charges(draft)).toEqual(NONE);
  });
});

describe('a log that stops with no result', () => {
  it('is left unfinished, and staff are asked how it ended', () => {
    expect(after([])).toMatchObject({
      state: { over: false },
      questions: [{ id: 'end', chosen: 'unfinished', answered: false }],
    });
  });

  it.each([
    ['unfinished', { over: false }],
    ['yield gorse', { over: true, winner: 'tansy' }],
    ['yield tansy', { over: true, winner: 'gorse' }],
    ['end draw:true', { over: true, winner: null }],
  ])('goes by the answer "%s"', (end, state) => {
    expect(after([], { end })).toMatchObject({ state, questions: [{ id: 'end', chosen: end, answered: true }] });
  });

  it('is not asked about when the words are plain', () => {
    expect(after(['* Gorse surrenders.']).questions).toEqual([]);
  });
});

describe('a GM who fells the last foe', () => {
  it.each([
    ['A mortal wound, and the ghoul is slain. Combat over.', 'wound ghoul'],
    ['The ghoul is slain. Combat over.', 'end'],
  ])('in "%s" gives: %s', (words, deed) => {
    const draft = crypt(['* Brann hacks at the ghoul.', d100('Brann', 30), `<@Keeper> ${words}`]);
    expect(deeds(draft)).toEqual(['brann attack ghoul', deed]);
    expect(draft.state.winner).toBe('brann');
  });
});

describe('an ending in words that are not known', () => {
  it("is taken for a yield from the GM's creature that speaks after the last blow", () => {
    const draft = crypt([
      '* Brann hacks at the ghoul.',
      d100('Brann', 30),
      '<@Keeper> The ghoul cringes. "Nice knight. Kind knight."',
      '<@Keeper> (( well played ))',
    ]);
    expect(deeds(draft)).toEqual(['brann attack ghoul', 'ghoul yield']);
  });

  it('is taken for a yield from the worse hurt who speaks last and does not roll, and is asked about', () => {
    const draft = after([
      ...ROUND.slice(INITIATIVE.length, -2),
      '* Gorse wipes his nose. "Well, the beer is on me."',
      '<Tansy> (( gg ))',
    ]);
    expect(draft).toMatchObject({ state: { winner: 'tansy' }, questions: [{ id: 'end', chosen: 'yield gorse' }] });
  });
});
