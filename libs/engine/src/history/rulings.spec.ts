import {
  act,
  audit,
  lastMoment,
  readAction,
  recapOf,
  stateOf,
  timelineAsPlayed,
  timelineAsRuled,
  toFightFile,
  viewStep,
} from '..';
import { audited, brawl, DUEL, fightOf, HIT, MISS, punch, recorded, rule, TRIO } from '../testing/brawl';

const health = ({ fight }) => fight.combatants.map(({ hp }) => hp);
const standings = (history) => timelineAsRuled(history).moments.map(({ step }) => step.standing);
const knockOut = () =>
  recorded(fightOf(DUEL, punch('ash', 'bo', HIT), punch('bo', 'ash', MISS), punch('ash', 'bo', HIT)));

function play(history, input, face = HIT) {
  const judged = act(brawl, history, readAction(brawl, history, input), { mode: 'enforce', dice: () => [face] });
  if ('step' in judged) history.addStep(judged.step, judged.fight);
  return judged;
}
const ashPunches = { type: 'punch', actor: 'ash', target: 'bo' };
const boPunches = { type: 'punch', actor: 'bo', target: 'ash' };

describe('voiding', () => {
  it('gives back what the blow took, not what it dealt, and withdraws the result', () => {
    const history = knockOut();
    expect(rule(history, { type: 'void', action: 5 }).suspendedFrom).toBe(6);
    expect([health(history), history.fight.result]).toEqual([[5, 2], null]);
  });

  it('twice changes nothing more, and reversing both restores the fight', () => {
    const history = knockOut();
    rule(history, { type: 'void', action: 5 });
    expect(rule(history, { type: 'void', action: 5 }).steps).toEqual([]);
    rule(history, { type: 'reverse', ruling: 'ruling-1' }, { type: 'reverse', ruling: 'ruling-2' });
    expect(history.fight).toEqual(knockOut().fight);
    rule(history, { type: 'reverse', ruling: 'ruling-3' });
    expect(health(history)).toEqual([5, 2]);
  });

  it('stops play until staff resume it, and the void action has used its turn', () => {
    const history = knockOut();
    rule(history, { type: 'void', action: 5 });
    expect(play(history, boPunches)).toMatchObject({ refusal: { rule: 'core.result' } });
    rule(history, { type: 'resume' });
    expect(play(history, ashPunches)).toMatchObject({ refusal: { rule: 'core.action-spent' } });
    expect(play(history, boPunches)).toHaveProperty('step');
  });

  it('a join voids what the newcomer did', () => {
    const history = recorded(
      fightOf(DUEL, { type: 'join', combatant: { id: 'cy', sheet: {} } }, punch('ash', 'cy', HIT)),
    );
    rule(history, { type: 'void', action: 3 });
    expect(standings(history).slice(2)).toEqual(['void', 'void']);
  });
});

describe('correcting', () => {
  const big = { ash: { hp: 20 }, bo: { hp: 20 } };

  it('works later right claims out afresh, and lets later wrong ones stand', () => {
    const history = recorded(
      fightOf(
        big,
        punch('ash', 'bo', HIT, { damage: 1 }),
        punch('bo', 'ash', HIT, { damage: 9 }),
        punch('ash', 'bo', HIT, { targetHp: 16 }),
      ),
    );
    rule(history, { type: 'correct', action: 3 });
    expect(health(history)).toEqual([11, 14]);
    expect(audit(brawl, history).findings.map(({ ruled }) => ruled)).toEqual([true, undefined]);
  });

  it("keeps a wrong running total's difference", () => {
    const history = recorded(
      fightOf(
        big,
        punch('ash', 'bo', HIT, { damage: 1 }),
        punch('bo', 'ash', MISS),
        punch('ash', 'bo', HIT, { targetHp: 18 }),
      ),
    );
    rule(history, { type: 'correct', action: 3 });
    expect(health(history)).toEqual([20, 16]);
  });

  it('makes actions after a new ending moot, and leaves the fight as played on view', () => {
    const history = recorded(
      fightOf(
        DUEL,
        punch('ash', 'bo', HIT, { damage: 1 }),
        punch('bo', 'ash', HIT),
        punch('ash', 'bo', HIT),
        punch('bo', 'ash', HIT),
      ),
    );
    rule(history, { type: 'correct', action: 3 });
    expect(standings(history).at(-1)).toBe('moot');
    expect(audit(brawl, history)).toMatchObject({ asPlayed: { winner: 'bo' }, asRuled: { winner: 'ash' } });
    expect(recapOf(timelineAsRuled(history))).toMatchObject([
      { combatant: 'bo', blows: [{ action: 3 }, { action: 5 }, { action: 5 }] },
    ]);
  });

  it('an action with no die leaves the fight undetermined, until the die is given', () => {
    const history = recorded(fightOf(DUEL, punch('ash', 'bo', undefined, { hit: true }), punch('bo', 'ash', HIT)));
    expect(rule(history, { type: 'correct', action: 3 }).suspendedFrom).toBe(3);
    expect(rule(history, { type: 'amend', action: 3, rolls: { hit: MISS } }).suspendedFrom).toBeUndefined();
    expect(health(history)).toEqual([2, 5]);
  });

  it('and resuming gives back the actions that were undetermined', () => {
    const history = recorded(fightOf(DUEL, punch('ash', 'bo', undefined, { hit: true }), punch('bo', 'ash', HIT)));
    rule(history, { type: 'correct', action: 3 }, { type: 'resume' });
    expect(standings(history).slice(2)).toEqual(['retracted', 'retracted']);
    expect(play(history, ashPunches)).toHaveProperty('step');
  });
});

describe('amending', () => {
  it.each([
    [{ action: 4, target: 'CY' }, [5, 5, 2]],
    [{ action: 4, values: { damage: '1' } }, [5, 4, 5]],
    [{ action: 4, rolls: { hit: MISS } }, [5, 5, 5]],
    [{ combatant: 'ash', sheet: { power: 4 } }, [5, 1, 5]],
    [{ combatant: 'bo', sheet: { hp: 9 } }, [5, 6, 5]],
  ])('%j', (change, expected) => {
    const history = recorded(fightOf(TRIO, { ...punch('ash', 'bo', HIT), text: 'a real name' }));
    expect(JSON.stringify(rule(history, { type: 'amend', ...change }))).not.toContain('a real name');
    expect(health(history)).toEqual(expected);
  });

  it.each([
    [{ type: 'amend', action: 3 }, /Say what to amend/],
    [{ type: 'amend', action: 3, targte: 'bo' }, /targte.*"target"/],
    [{ type: 'void', action: 9 }, /no action 9/],
    [{ type: 'declare' }, /winning side/],
    [{ type: 'declare', winner: 'cy' }, /not a side/],
    [{ type: 'reverse', ruling: 'x' }, /no ruling/],
    [{ type: 'viod', action: 3 }, /"void"/],
  ])('is refused with its cause: %j', (change, message) => {
    expect(() => rule(knockOut(), change)).toThrow(message);
  });
});

describe('declaring and annulling', () => {
  it.each([
    [
      { type: 'declare', winner: 'bo' },
      { winner: 'bo', draw: false },
    ],
    [
      { type: 'declare', winner: null },
      { winner: null, draw: true },
    ],
    [{ type: 'annul' }, { winner: null, draw: false, annulled: true }],
  ])('%j replaces the result, and outlasts later rulings', (change, outcome) => {
    const history = knockOut();
    rule(history, change);
    rule(history, { type: 'void', action: 4 });
    expect(stateOf(history.fight)).toMatchObject(outcome);
  });
});

describe('a retraction during play', () => {
  function retracted() {
    const history = recorded(fightOf(DUEL));
    play(history, ashPunches, HIT);
    rule(history, { type: 'retract', action: 3 });
    play(history, ashPunches, MISS);
    return history;
  }

  it('gives the turn back, and shows the new roll beside the old', () => {
    const history = retracted();
    const { moments } = timelineAsRuled(history);
    expect(viewStep(history, moments[2].fight, moments[3])).toMatchObject({
      dice: [{ faces: [MISS], source: 'server' }],
      redrawOf: { action: 3, dice: [{ faces: [HIT] }] },
    });
  });

  it('is part of the fight as played from then on', () => {
    const history = retracted();
    const played = timelineAsPlayed(history);
    expect(played.moments.slice(2).map(health)).toEqual([
      [5, 2],
      [5, 5],
    ]);
    expect(audit(brawl, history)).toMatchObject({ findings: [], byRules: stateOf(lastMoment(played)) });
    expect(audited(JSON.parse(JSON.stringify(toFightFile(history)))).asPlayed).toEqual(stateOf(history.fight));
  });
});
