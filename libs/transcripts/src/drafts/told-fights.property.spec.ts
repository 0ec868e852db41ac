import { TABLE_GAMES } from '../testing/chat/games';
import { tryFightWithSlip, tryLegalFight, type Trial } from '../testing/chat/trial';

/** `FIGHTS=200` tells more of them. */
const SEEDS = Array.from({ length: Number(process.env.FIGHTS ?? 8) }, (_, seed) => seed);

/** A failure shows the log and its fighters, to paste into a test of its own. */
const failures = (trials: readonly Trial[]) =>
  trials.flatMap(({ faults, document, log }, seed) =>
    faults.length > 0 ? [`Seed ${seed}`, ...faults, JSON.stringify(document), log].join('\n') : [],
  );

describe.each(TABLE_GAMES)('random fights of $ruleset, told as chat', (game) => {
  it('give back their rolled actions and their winner, and no finding', () => {
    expect(failures(SEEDS.map((seed) => tryLegalFight(game, seed)))).toEqual([]);
  });

  it('give back a planted slip and no other, most often with no question', () => {
    const trials = SEEDS.map((seed) => tryFightWithSlip(game, seed));
    expect(failures(trials)).toEqual([]);
    expect(trials.filter(({ slip }) => slip === 'finding').length).toBeGreaterThan(trials.length / 2);
  });
});
