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
const standings = (chronicle) => timelineAsRuled(chronicle).moments.map(({ step }) => step.standing);
const knockOut = () =>
  recorded(fightOf(DUEL, punch('ash', 'bo', HIT), punch('bo', 'ash', MISS), punch('ash', 'bo', HIT)));

function play(chronicle, input, face = HIT) {
  const judged = act(brawl, chronicle, readAction(brawl, chronicle, input), { mode: 'enforce', dice: () => [face] });
  if ('step' in judged) chronicle.addStep(judged.step, judged.fight);
  return judged;
}
const ashPunches = { type: 'punch', actor: 'ash', target: 'bo' };
const boPunches = { type: 'punch', actor: 'bo', target: 'ash' };

describe('voiding', () => {
  it('gives back what the blow took, not what it dealt, and withdraws the result', () => {
    const chronicle = knockOut();
    expect(rule(chronicle, { type: 'void', action: 5 }).suspendedFrom).toBe(6);
    expect([health(chronicle), chronicle.fight.result]).toEqual([[5, 2], null]);
  });

  it('twice changes nothing more, and reversing both restores the fight', () => {
    const chronicle = knockOut();
    rule(chronicle, { type: 'void', action: 5 });
    expect(rule(chronicle, { type: 'void', action: 5 }).steps).toEqual([]);
    rule(chronicle, { type: 'reverse', ruling: 'ruling-1' }, { type: 'reverse', ruling: 'ruling-2' });
    expect(chronicle.fight).toEqual(knockOut().fight);
    rule(chronicle, { type: 'reverse', ruling: 'ruling-3' });
    expect(health(chronicle)).toEqual([5, 2]);
  });

  it('stops play until staff resume it, and the void action has used its turn', () => {
    const chronicle = knockOut();
    rule(chronicle, { type: 'void', action: 5 });
    expect(play(chronicle, boPunches)).toMatchObject({ refusal: { rule: 'core.result' } });
    rule(chronicle, { type: 'resume' });
    expect(play(chronicle, ashPunches)).toMatchObject({ refusal: { rule: 'core.action-spent' } });
    expect(play(chronicle, boPunches)).toHaveProperty('step');
  });

  it('a join voids what the newcomer did', () => {
    const chronicle = recorded(
      fightOf(DUEL, { type: 'join', combatant: { id: 'cy', sheet: {} } }, punch('ash', 'cy', HIT)),
    );
    rule(chronicle, { type: 'void', action: 3 });
    expect(standings(chronicle).slice(2)).toEqual(['void', 'void']);
  });
});

describe('correcting', () => {
  const big = { ash: { hp: 20 }, bo: { hp: 20 } };

  it('works later right claims out afresh, and lets later wrong ones stand', () => {
    const chronicle = recorded(
      fightOf(
        big,
        punch('ash', 'bo', HIT, { damage: 1 }),
        punch('bo', 'ash', HIT, { damage: 9 }),
        punch('ash', 'bo', HIT, { targetHp: 16 }),
      ),
    );
    rule(chronicle, { type: 'correct', action: 3 });
    expect(health(chronicle)).toEqual([11, 14]);
    expect(audit(brawl, chronicle).findings.map(({ ruled }) => ruled)).toEqual([true, undefined]);
  });

  it("keeps a wrong running total's difference", () => {
    const chronicle = recorded(
      fightOf(
        big,
        punch('ash', 'bo', HIT, { damage: 1 }),
        punch('bo', 'ash', MISS),
        punch('ash', 'bo', HIT, { targetHp: 18 }),
      ),
    );
    rule(chronicle, { type: 'correct', action: 3 });
    expect(health(chronicle)).toEqual([20, 16]);
  });

  it('makes actions after a new ending moot, and leaves the fight as played on view', () => {
    const chronicle = recorded(
      fightOf(
        DUEL,
        punch('ash', 'bo', HIT, { damage: 1 }),
        punch('bo', 'ash', HIT),
        punch('ash', 'bo', HIT),
        punch('bo', 'ash', HIT),
      ),
    );
    rule(chronicle, { type: 'correct', action: 3 });
    expect(standings(chronicle).at(-1)).toBe('moot');
    expect(audit(brawl, chronicle)).toMatchObject({ asPlayed: { winner: 'bo' }, asRuled: { winner: 'ash' } });
    expect(recapOf(timelineAsRuled(chronicle))).toMatchObject([
      { combatant: 'bo', blows: [{ action: 3 }, { action: 5 }, { action: 5 }] },
    ]);
  });

  it('an action with no die leaves the fight undetermined, until the die is given', () => {
    const chronicle = recorded(fightOf(DUEL, punch('ash', 'bo', undefined, { hit: true }), punch('bo', 'ash', HIT)));
    expect(rule(chronicle, { type: 'correct', action: 3 }).suspendedFrom).toBe(3);
    expect(rule(chronicle, { type: 'amend', action: 3, rolls: { hit: MISS } }).suspendedFrom).toBeUndefined();
    expect(health(chronicle)).toEqual([2, 5]);
  });

  it('and resuming gives back the actions that were undetermined', () => {
    const chronicle = recorded(fightOf(DUEL, punch('ash', 'bo', undefined, { hit: true }), punch('bo', 'ash', HIT)));
    rule(chronicle, { type: 'correct', action: 3 }, { type: 'resume' });
    expect(standings(chronicle).slice(2)).toEqual(['retracted', 'retracted']);
    expect(play(chronicle, ashPunches)).toHaveProperty('step');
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
    const chronicle = recorded(fightOf(TRIO, { ...punch('ash', 'bo', HIT), text: 'a real name' }));
    expect(JSON.stringify(rule(chronicle, { type: 'amend', ...change }))).not.toContain('a real name');
    expect(health(chronicle)).toEqual(expected);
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
    const chronicle = knockOut();
    rule(chronicle, change);
    rule(chronicle, { type: 'void', action: 4 });
    expect(stateOf(chronicle.fight)).toMatchObject(outcome);
  });
});

describe('a retraction during play', () => {
  function retracted() {
    const chronicle = recorded(fightOf(DUEL));
    play(chronicle, ashPunches, HIT);
    rule(chronicle, { type: 'retract', action: 3 });
    play(chronicle, ashPunches, MISS);
    return chronicle;
  }

  it('gives the turn back, and shows the new roll beside the old', () => {
    const chronicle = retracted();
    const { moments } = timelineAsRuled(chronicle);
    expect(viewStep(chronicle, moments[2].fight, moments[3])).toMatchObject({
      dice: [{ faces: [MISS], source: 'server' }],
      redrawOf: { action: 3, dice: [{ faces: [HIT] }] },
    });
  });

  it('is part of the fight as played from then on', () => {
    const chronicle = retracted();
    const played = timelineAsPlayed(chronicle);
    expect(played.moments.slice(2).map(health)).toEqual([
      [5, 2],
      [5, 5],
    ]);
    expect(audit(brawl, chronicle)).toMatchObject({ findings: [], byRules: stateOf(lastMoment(played)) });
    expect(audited(JSON.parse(JSON.stringify(toFightFile(chronicle)))).asPlayed).toEqual(stateOf(chronicle.fight));
  });
});
