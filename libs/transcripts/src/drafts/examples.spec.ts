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
  let draft: ReturnType<typeof drafted>;
  beforeAll(() => void (draft = drafted(fight, logs)));

  it('goes from paste to its one slip, given only the fighters', () => {
    const { actions, report, questions, unreadRolls } = draft;
    expect(report).toMatchObject({ findings: [slip], doubts: [] });
    expect([questions, unreadRolls]).toEqual([[], []]);
    expect([actions.length, report.asPlayed.winner]).toEqual([length, winner]);
  });

  it('gives the same actions as Windows would have saved it', () => {
    const saved = logs.map((log) => iconv.encode(log.replaceAll('\n', '\r\n'), 'windows-1252'));
    expect(drafted(fight, saved).actions).toEqual(draft.actions);
  });

  it('drafts a readable fight file when lines are lost, doubled or moved', () => {
    const lines = logs[0].split('\n');
    const index = fc.nat(lines.length - 1);
    const property = fc.property(fc.array(fc.tuple(index, fc.nat(1), index), { maxLength: 5 }), (changes) => {
      const changed = changes.reduce((log, [at, lost, copied]) => log.toSpliced(at, lost, lines[copied]), lines);
      expect(drafted(fight, logs.with(0, changed.join('\n'))).actions.length).toBeGreaterThan(0);
    });
    fc.assert(property, { seed: 8, numRuns: 4 });
  });
});

describe("each game's own wording", () => {
  const changed = (game: string, before: string, after: string) => {
    const { fight, logs } = example(game);
    expect(logs[0]).toContain(before);
    return drafted(fight, logs.with(0, logs[0].replace(before, after)));
  };

  it('lets a GM call a critical plainly a hit', () => {
    expect(changed('imarel', 'critical hit.', 'hit.').report.findings).toHaveLength(1);
  });

  it('goes by the numbers when a stray word points to another attack', () => {
    const { actions, report } = changed(
      'imarel',
      'Harl_Soaked swings low',
      'Harl_Soaked fires off an oath and goes in low',
    );
    expect(actions[4]).toMatchObject({ with: 'melee' });
    expect(report).toMatchObject({ findings: [{ action: 3 }], doubts: [] });
  });

  it('reads a tag for advantage and one for the type of damage', () => {
    const { actions } = changed('sonder', 'at his shoulder*', 'at his shoulder* [Pierce] (advantage)');
    expect(actions[0]).toMatchObject({ damageType: 'pierce', advantage: true });
  });

  it('reads a called negative', () => {
    const { actions } = changed(
      'trait-challenge',
      'piano.\n\nChance: 59%',
      'piano. Lucan calls Clumsy.\n\nChance: 54%',
    );
    expect(actions[2]).toMatchObject({ calls: ['Clumsy'] });
    expect(actions[2]).not.toHaveProperty('targetCalls');
  });

  it('reads an attempt to flee', () => {
    const { actions } = changed('foe-journeys', 'fires blind. (Need 43)', 'tries to flee. (Need 65)');
    expect(actions[8]).toMatchObject({ type: 'flee', rolls: { flee: 9 }, claims: { needed: 65 } });
  });

  it('takes a second roll for a backfire', () => {
    const roll = (face: number) => `Result: 1d100 (${face})\nTotal: ${face}`;
    const { actions } = changed('fighting-level', roll(52), `${roll(100)}\n@Kael  :game_die:\n${roll(57)}`);
    expect(actions[2]).toMatchObject({ rolls: { hit: 100, backfire: 57 } });
  });
});

it('hears a GM who gives chances before the roll or after it, and names nobody', () => {
  const tag = '[Total Hit +90%, Armor Rating -35%]';
  const roll = (who: string, face: number) => `<Dice> ${who} rolls 1d100: ${face}`;
  const log = [
    ...[`* Harl_Dunmore swings. ${tag}`, roll('Harl_Dunmore', 44), '<Keeper> 70% chance, 44 is a hit.'],
    ...['* Ysolde casts. [Total Hit +95%]', '<Keeper> That is a 95% chance.', roll('Ysolde', 97), '<Keeper> Miss.'],
    ...[`* Harl_Dunmore swings. ${tag}`, roll('Harl_Dunmore', 77), '<Keeper> 80% chance, hit.'],
  ];
  const { actions, report } = drafted(example('imarel').fight, [log.join('\n')]);
  expect(actions).toMatchObject([
    { claims: { chance: 70, result: 'hit' } },
    { claims: { chance: 95, result: 'miss' } },
    {},
  ]);
  expect(report.findings).toMatchObject([{ action: 3, value: 'chance', claimed: 80 }]);
});
