import { describeRuleset, movesOf, needsGm, oddsOf, readAction } from '..';
import { brawl, DUEL, fightOf, HIT, punch, recorded } from '../testing/brawl';

const oddsIn = (history, input, knows = () => true) =>
  oddsOf(brawl, history, { action: readAction(brawl, history, input), knows });
const ashPunches = { type: 'punch', actor: 'ash', target: 'bo' };

describe('odds', () => {
  it('are exact, and include going down', () => {
    const odds = oddsIn(recorded(fightOf({ ash: {}, bo: { hp: 3 } })), ashPunches);
    expect(odds.values.hit).toEqual([
      { value: true, chance: 0.51 },
      { value: false, chance: 0.49 },
    ]);
    expect(odds.down).toEqual({ bo: 0.51 });
  });

  it('follow an attack through its answer, pools included', () => {
    const { response } = oddsIn(recorded(fightOf(DUEL)), { ...ashPunches, type: 'swing' });
    expect(response.action).toMatchObject({ type: 'duck', actor: 'bo' });
    expect(response.values.ducked[1].chance).toBeCloseTo(16 / 216, 10);
  });

  it('tell nothing of a secret that the asker may not see', () => {
    const history = recorded(fightOf({ ash: {}, bo: { weakness: 'knee' } }));
    const asAsh = (guess) => oddsIn(history, { ...ashPunches, guess }, (id) => id === 'ash');
    expect(asAsh('knee')).toEqual(asAsh('elbow'));
    expect(asAsh('knee').assumptions).toHaveLength(1);
    expect(oddsIn(history, { ...ashPunches, guess: 'knee' }).values.needed).toEqual([{ value: 30, chance: 1 }]);
  });

  it('of an illegal action are its refusal', () => {
    expect(oddsIn(recorded(fightOf(DUEL)), { type: 'punch', actor: 'bo', target: 'ash' })).toMatchObject({
      refusal: { rule: 'core.turn' },
    });
  });
});

describe('who may do what', () => {
  const movesIn = (file) =>
    movesOf(brawl, recorded(file), () => true).flatMap(({ actor, type }) =>
      actor && type !== 'yield' ? `${actor} ${type}` : [],
    );

  it('lets the next combatant act once the main action is spent', () => {
    expect(movesIn(fightOf(DUEL, punch('ash', 'bo', HIT)))).toEqual([
      'ash end-turn',
      'bo punch',
      'bo hex',
      'bo swing',
      'bo end-turn',
    ]);
  });

  it('is only the answer while one is awaited', () => {
    expect(movesIn(fightOf(DUEL, { ...ashPunches, type: 'swing' }))).toEqual(['bo duck']);
  });

  it.each([
    [ashPunches, undefined],
    [{ ...ashPunches, modifiers: { luck: 5 } }, 'grant modifiers'],
    [{ type: 'end', actor: 'ash', winner: 'ash' }, 'end the fight'],
    [{ type: 'post', text: 'The GM says that Bo trips.' }, 'act without a combatant'],
  ])('keeps the GM apart: %j', (input, reason) => {
    const history = recorded(fightOf(DUEL));
    expect(needsGm(brawl, history, readAction(brawl, history, input))).toBe(reason);
  });
});

it('describes a game well enough to build a form for it', () => {
  const { actions, rules } = describeRuleset(brawl);
  expect(actions.find(({ type }) => type === 'punch')).toMatchObject({
    rolls: { hit: 100 },
    values: { needed: 'brawl.hit' },
    schema: { required: ['type', 'actor', 'target'], properties: { target: { format: 'combatant' } } },
  });
  expect(rules.map(({ id }) => id)).toEqual(expect.arrayContaining(['brawl.hit', 'core.turn']));
});
