import { charges, d100, deeds, INITIATIVE, NONE, wasteland } from '../testing/tables';

const LOG = [
  ...[...INITIATIVE, '* Tansy fires at Gorse. (need 42)', d100('Tansy', 70)],
  ...['* Gorse swings his shovel at Tansy.', d100('Gorse', 11), '* Gorse surrenders.'],
];
const SHOT = { type: 'attack', actor: 'tansy', target: 'gorse', rolls: { hit: 70 } };
const edited = (edits: object) => wasteland(LOG, { edits });

describe('an edit', () => {
  it('is keyed by the line of its roll', () => {
    expect(wasteland(LOG).keys.slice(0, 4)).toEqual(['0:2', '0:3', '0:5', '0:7']);
  });

  it('replaces an action, which keeps its lines, and play goes on from it', () => {
    const draft = edited({ '0:5': [{ ...SHOT, rolls: { hit: 100 } }] });
    expect(draft.actions[2]).toMatchObject({ rolls: { hit: 100 }, source: { lines: [4, 5] } });
    expect(draft.state).toMatchObject({ winner: 'tansy', combatants: { gorse: { hp: 3 } } });
  });

  it('removes an action', () => {
    const draft = edited({ '0:7': [] });
    expect(deeds(draft)).toEqual(['tansy attack gorse', 'gorse yield']);
    expect(charges(draft)).toEqual(NONE);
  });

  it('removes an action that had no roll', () => {
    const draft = edited({ [wasteland(LOG).keys.at(-1) ?? '']: [] });
    expect(deeds(draft)).toEqual(['tansy attack gorse', 'gorse attack tansy']);
    expect(draft.state.over).toBe(false);
  });

  it('adds an action beside the one that was read', () => {
    const draft = edited({ '0:5': [{ type: 'move', actor: 'tansy', meters: 4 }, SHOT] });
    expect(deeds(draft)).toEqual(['tansy move', 'tansy attack gorse', 'gorse attack tansy', 'gorse yield']);
    expect(charges(draft)).toEqual(NONE);
  });

  it('is taken at its word: a breach in it is a finding, and no doubt', () => {
    const { report, questions } = edited({ '0:5': [{ ...SHOT, claims: { needed: 30 } }] });
    expect(report).toMatchObject({ findings: [{ action: 3, claimed: 30, expected: 42 }], doubts: [] });
    expect(questions).toEqual([]);
  });

  it('drops a misread claim for good', () => {
    const draft = wasteland(LOG.with(3, '* Tansy fires at Gorse. (need 32)'), { edits: { '0:5': [SHOT] } });
    expect(draft.actions[2]).not.toHaveProperty('claims');
    expect(charges(draft)).toEqual(NONE);
  });

  it('is named when it cannot be read', () => {
    expect(() => edited({ '0:5': [{ ...SHOT, target: 'nobody' }] })).toThrow('The edit of action 3');
  });
});
