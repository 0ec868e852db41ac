import { valuesOf } from '#engine';
import { compileGame } from '.';
import { recorded } from '../testing/rule-cases';
import { compiled, gameWith } from './testing/games';

const combatants = ['ash', 'bo'].map((id) => ({ id, sheet: {} }));
const by = (actor: string, type: string, rolls?: object) => ({
  type,
  actor,
  target: actor === 'ash' ? 'bo' : 'ash',
  rolls,
});
const play = (game: object, ...actions: object[]) => recorded(compiled(game), { combatants, actions });
const BLOW = [
  { roll: 'attack', dice: 'd20 + skill' },
  { if: 'attack >= 10', then: [{ hurt: 'target', by: 4 }] },
];

describe('an action that is like another', () => {
  const gameOf = (smash: object) => gameWith(BLOW, { statuses: { dazed: {} }, actions: { smash } });

  it('has its steps, with changes at any depth and its own after', () => {
    const game = gameOf({
      like: 'attack',
      changes: [{ hurt: 'target', by: 9 }],
      steps: [{ give: 'dazed', to: 'target' }, { require: 'round > 1' }],
    });
    const { steps, fight } = play(game, by('ash', 'smash', { attack: 12 }), by('bo', 'attack', { attack: 12 }));
    expect(steps.map((step) => valuesOf(step).damage)).toEqual([9, 4]);
    expect(steps.map(({ headline }) => headline)).toEqual(['ash uses smash on bo', 'bo attacks ash']);
    expect(steps[0].findings).toMatchObject([{ rule: 'test.smash' }]);
    expect(fight.combatants[1].statuses).toMatchObject([{ name: 'dazed' }]);
  });

  it.each([
    [{ like: 'atack' }, 'There is no action "atack"'],
    [{ like: 'smash' }, 'is like itself'],
    [{ changes: [] }, 'needs "like"'],
    [{ like: 'attack', changes: [{ heal: 'actor', by: 1 }] }, 'has no step "heal: actor"'],
    [{ like: 'attack', changes: [{ by: 1 }] }, 'names its step'],
  ])('is refused as %j', (smash, message) => {
    expect(compileGame(gameOf(smash)).mistakes).toMatchObject([{ message: expect.stringContaining(message) }]);
  });
});

it("spends a status on its bearer's next roll, even in another's action", () => {
  const steps = [
    { give: 'shaken', to: 'target' },
    { roll: 'attack', dice: 'd6' },
    { roll: 'dodge', dice: 'd6', by: 'target' },
    { roll: 'footing', dice: 'd6', by: 'target' },
  ];
  const game = gameWith(steps, { statuses: { shaken: { nextRoll: -2 } } });
  const [step] = play(game, by('ash', 'attack', { attack: 5, dodge: 5, footing: 5 })).steps;
  expect(valuesOf(step)).toEqual({ attack: 5, dodge: 3, footing: 5 });
});

it('allows only some actions while a restriction holds', () => {
  const game = gameWith([{ hurt: 'target', by: 16 }], {
    restrictions: { beaten: { rule: 'The badly hurt must run or give in.', if: 'hp <= 5', only: ['flee', 'yield'] } },
    actions: { flee: { steps: [{ flee: 'actor' }] } },
  });
  const findingsOf = (reply: object) =>
    play(game, by('ash', 'attack'), reply).steps.flatMap(({ findings }) => findings);
  expect(findingsOf({ type: 'flee', actor: 'bo' })).toEqual([]);
  expect(findingsOf(by('bo', 'attack'))).toMatchObject([
    { action: 2, rule: 'test.beaten', message: expect.stringContaining('may only flee or yield') },
  ]);
});

it('calls health by its first plain word, and an attack by its verb', () => {
  const game = gameWith(BLOW, { health: { max: 6, words: ['down to #', 'wounds'] } }, { verb: undefined });
  expect(compiled(game).healthCalled).toBe('wounds');
  expect(play(game, by('ash', 'attack', { attack: 1 })).steps[0].headline).toBe('ash attacks bo');
});
