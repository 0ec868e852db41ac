import { act, LIMITS, readAction, toFightFile } from '..';
import { brawl, fightOf, recorded, rule, TRIO } from '../testing/brawl';

it('a fight that posts have filled can still be yielded, ended, ruled on and exported', () => {
  const history = recorded(fightOf(TRIO, ...Array(LIMITS.actions - 3).fill({ type: 'post' })));
  const play = (input: object) => {
    const judged = act(brawl, history, readAction(brawl, history, input), { mode: 'record' });
    history.addStep(judged.step, judged.fight);
  };
  const [yields, ends] = [
    { type: 'yield', actor: 'cy' },
    { type: 'end', winner: 'bo' },
  ];
  expect(() => play({ type: 'post' })).toThrow(/at most 20000 actions/);
  for (const closing of [yields, ends]) {
    play(closing);
    expect(() => play(closing)).toThrow(/at most 20000 actions/);
  }
  expect(recorded(toFightFile(history)).fight.result).toEqual({ winner: 'bo', how: 'called' });

  rule(history, { type: 'retract', action: LIMITS.actions + 2 });
  play({ type: 'end', winner: 'ash' });
  expect(history.fight.result.winner).toBe('ash');
}, 60_000);
