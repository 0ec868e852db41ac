import fc from 'fast-check';
import { ReadModels } from '#projections';
import { startTestService } from '../support';
import { BOARD, dayOf, HIT, MISS, register, rule, RULESET, strike } from '../support/characters';

const CHARACTERS = [
  { name: 'Ash', faction: 'Raiders' },
  { name: 'Bo', faction: 'Settlers' },
  { name: 'Cy', faction: 'Settlers' },
  { name: 'Di', faction: 'Traders' },
  { name: 'Ed' },
];
const SEASON = { name: 'Short', startsAt: dayOf(2, 0), endsAt: dayOf(4, 0) };

// A duel is fought out: a misses and b knocks a out. The other shapes are called for a, or as a draw.
const SIDES = { duel: 'ab', draw: 'ab', 'two on one': 'aba', 'free-for-all': 'abc' };

const fights = fc.uniqueArray(
  fc.record({
    hour: fc.nat(96),
    shape: fc.constantFrom('duel', 'duel', 'duel', 'draw', 'two on one', 'free-for-all'),
    cast: fc.shuffledSubarray([0, 1, 2, 3, 4], { minLength: 3 }),
    afterwards: fc.array(
      fc.constantFrom(
        'dispute',
        'settle',
        'settle',
        'annul',
        'declare a',
        'declare b',
        'declare draw',
        'amend',
        'void',
        'reverse',
      ),
      { maxLength: 4 },
    ),
  }),
  { selector: ({ hour }) => hour, minLength: 6, maxLength: 14 },
);

/** What a fight comes to under the rulings in force, worked out here without the engine. */
function winnerUnder(shape, rulings) {
  const verdict = rulings.findLast((ruling) => ruling === 'annul' || ruling.startsWith('declare'));
  if (verdict) return verdict === 'annul' ? undefined : verdict.split(' ')[1];
  if (shape !== 'duel') return shape === 'draw' ? 'draw' : 'a';
  if (rulings.includes('amend')) return 'a';
  return rulings.includes('void') ? undefined : 'b';
}

const CHANGES = {
  annul: { type: 'annul' },
  'declare a': { type: 'declare', winner: 'a' },
  'declare b': { type: 'declare', winner: 'b' },
  'declare draw': { type: 'declare', winner: null },
  amend: { type: 'amend', action: 1, rolls: { challenge: HIT } },
  void: { type: 'void', action: 2 },
};

async function community() {
  const service = await startTestService();
  const { admin } = service;
  const ids = [];
  for (const { name, faction } of CHARACTERS) ids.push(await register(admin, name, { faction }));
  const season = (await admin.create('/v1/seasons', SEASON)).id;

  async function record({ hour, shape, cast }, actions) {
    const combatants = [...SIDES[shape]].map((side, index) => ({
      id: 'abc'[index],
      side,
      character: ids[cast[index]],
    }));
    return (await admin.create('/v1/encounters', { ruleset: RULESET, playedAt: dayOf(1, hour), combatants, actions }))
      .id;
  }

  async function boards() {
    const paths = ['?', '/factions?', `?season=${season}`, `/factions?season=${season}`];
    const answers = await Promise.all(paths.map((path) => service.anonymous.get(BOARD + path)));
    // Ids differ from one community to the next, and they order those who tie.
    return answers.map(({ body }) =>
      body.entries.map(({ character, ...entry }) => entry).sort((a, b) => a.name.localeCompare(b.name)),
    );
  }
  return { service, admin, record, boards };
}

const called = (winner) => [winner === 'draw' ? { type: 'end' } : { type: 'end', winner }];

async function advance({ admin, record }, fight, step) {
  if (step === 'record') {
    const actions =
      fight.shape === 'duel' ? [strike('a', MISS), strike('b', HIT)] : called(winnerUnder(fight.shape, []));
    fight.id = await record(fight, actions);
  } else if (step === 'dispute') {
    fight.dispute ??= (await admin.create(`/v1/encounters/${fight.id}/disputes`, { reason: 'Contested.' })).id;
  } else if (step === 'settle') {
    if (fight.dispute)
      await admin.create(`/v1/disputes/${fight.dispute}/decision`, { outcome: 'rejected', reason: 'No.' });
    fight.dispute = undefined;
  } else if (step === 'reverse') {
    const latest = fight.rulings.pop();
    if (latest) await rule(admin, fight.id, { type: 'reverse', ruling: latest.id });
  } else if (fight.shape === 'duel' || !['amend', 'void'].includes(step)) {
    fight.rulings.push({ step, id: (await rule(admin, fight.id, CHANGES[step])).id });
  }
}

it('always has the boards of a rebuild, and of a history in which the fights had gone as ruled', async () => {
  let rated = 0;
  await fc.assert(
    fc.asyncProperty(fights, fc.infiniteStream(fc.nat()), async (planned, picks) => {
      const [lived, asRuled] = [await community(), await community()];
      try {
        const history = planned.map((fight) => ({ ...fight, rulings: [], steps: ['record', ...fight.afterwards] }));
        for (let left = history; left.length > 0; left = left.filter(({ steps }) => steps.length > 0)) {
          const fight = left[picks.next().value % left.length];
          await advance(lived, fight, fight.steps.shift());
          // Read as it goes, so that the boards are mended step by step rather than rated once at the end.
          if (picks.next().value % 3 > 0) await lived.boards();
        }
        const mended = await lived.boards();

        for (const fight of history.toSorted((a, b) => a.hour - b.hour)) {
          const winner = winnerUnder(
            fight.shape,
            fight.rulings.map(({ step }) => step),
          );
          if (winner !== undefined && !fight.dispute) await asRuled.record(fight, called(winner));
        }
        expect(mended).toEqual(await asRuled.boards());

        await lived.service.app.get(ReadModels).rebuild();
        expect(await lived.boards()).toEqual(mended);
        rated += Number(mended.every((entries) => entries.length > 0));
      } finally {
        await Promise.all([lived.service.stop(), asRuled.service.stop()]);
      }
    }),
    { seed: 6, numRuns: 12, endOnFailure: true },
  );
  expect(rated).toBeGreaterThan(5);
}, 300_000);
