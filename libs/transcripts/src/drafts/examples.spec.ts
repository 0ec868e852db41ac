import fc from 'fast-check';
import iconv from 'iconv-lite';
import { drafted, example } from '../testing/drafting';

describe.each([
  ['foe-journeys', 10, 'rusty', { action: 8, value: 'needed', claimed: 32, expected: 37 }],
  ['imarel', 6, 'harl', { action: 3, value: 'totalHit', claimed: 105, expected: 90 }],
  ['sonder', 11, 'edda', { action: 5, rule: 'sonder.pool' }],
  ['fighting-level', 12, 'kael', { action: 9, value: 'damage', claimed: 35, expected: 25 }],
  ['trait-challenge', 7, 'lucan', { action: 4, value: 'chance', claimed: 57, expected: 47 }],
])('the example log of %s', (game, length, winner, slip) => {
  const { fight, logs } = example(game);

  it('goes from paste to its one slip, given only the fighters', () => {
    const { actions, report } = drafted(fight, logs);
    expect(report.findings).toMatchObject([slip]);
    expect([actions.length, report.asPlayed.winner]).toEqual([length, winner]);
  });

  it('gives the same actions as Windows would have saved it', () => {
    const saved = logs.map((log) => iconv.encode(log.replaceAll('\n', '\r\n'), 'windows-1252'));
    expect(drafted(fight, saved).actions).toEqual(drafted(fight, logs).actions);
  });

  it('drafts a readable fight file when lines are lost, doubled or moved', () => {
    const lines = logs[0].split('\n');
    const index = fc.nat(lines.length - 1);
    const property = fc.property(fc.array(fc.tuple(index, fc.nat(1), index), { maxLength: 5 }), (changes) => {
      const changed = changes.reduce((log, [at, lost, copied]) => log.toSpliced(at, lost, lines[copied]), lines);
      expect(drafted(fight, logs.with(0, changed.join('\n'))).actions.length).toBeGreaterThan(0);
    });
    fc.assert(property, { seed: 8, numRuns: 20 });
  });
});

it('links an action to its post and to its roll in the other channel', () => {
  const { fight, logs } = example('imarel');
  expect(drafted(fight, logs).actions[0].source).toEqual({
    file: 'log0.txt',
    lines: [7, 8],
    elsewhere: [{ file: 'log1.txt', lines: [5] }],
  });
});
