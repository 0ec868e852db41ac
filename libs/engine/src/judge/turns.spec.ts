import { parseFightFile, playFile } from '..';
import { audited, DUEL, fightOf, HIT, MISS, punch, recorded, registry, TRIO } from '../testing/brawl';

const found = (file) => audited(file).findings.map(({ action, rule }) => `${action} ${rule}`);
const refused = (file) => playFile(parseFightFile(file, registry), () => ({ mode: 'enforce' })).refusal;
const [ash, bo, cy] = [punch('ash', 'bo', MISS), punch('bo', 'ash', MISS), punch('cy', 'ash', MISS)];
const endTurn = (actor) => ({ type: 'end-turn', actor });
const afflict = (target, startStatus, turns?) => ({ type: 'adjust', target, startStatus, turns, reason: 'a curse' });
const dee = { type: 'join', combatant: { id: 'dee', sheet: {} } };
const initiative = (actor, roll) => ({ type: 'initiative', actor, rolls: { initiative: roll } });

describe('the turn', () => {
  it('stays with its holder until the next combatant acts', () => {
    expect(audited(fightOf(DUEL, ash)).asPlayed).toMatchObject({ round: 1, turn: 'ash' });
    expect(audited(fightOf(DUEL, ash, bo, ash)).asPlayed).toMatchObject({ round: 2, turn: 'ash' });
  });

  it('passes at once on end-turn, and when its holder leaves', () => {
    expect(audited(fightOf(TRIO, endTurn('ash'), { type: 'yield', actor: 'bo' })).asPlayed.turn).toBe('cy');
  });

  it('is used up by acting early, with one finding', () => {
    expect(found(fightOf(TRIO, ash, cy, bo, ash, bo, cy))).toEqual(['5 core.turn']);
    expect(found(fightOf(DUEL, bo, ash, ash, bo))).toEqual(['3 core.turn']);
  });

  it('of the next round is used up by acting early once everyone has gone', () => {
    expect(found(fightOf(TRIO, ash, bo, cy, bo, ash, cy))).toEqual(['7 core.turn']);
  });

  it('has one main action, and a second costs no later turn', () => {
    expect(found(fightOf(DUEL, ash, ash, bo, ash))).toEqual(['4 core.action-spent']);
  });

  it('is used up by a void action too', () => {
    const report = audited(fightOf(DUEL, punch('bo', 'ash', HIT), ash, punch('ash', 'bo', HIT)));
    expect(report.byRules).toMatchObject({ round: 2, combatants: { ash: { hp: 5 }, bo: { hp: 2 } } });
  });

  it('can be lost, and stops somewhere when everyone loses it', () => {
    expect(found(fightOf(TRIO, afflict('bo', 'stunned', 1), ash, cy, ash, bo))).toEqual([]);
    expect(
      audited(fightOf(DUEL, afflict('ash', 'stunned'), afflict('bo', 'stunned'), endTurn('ash'))).asPlayed.turn,
    ).not.toBeNull();
  });

  it('is one finding when it is lost and played all the same', () => {
    const played = fightOf(DUEL, afflict('bo', 'stunned', 1), ash, bo, ash, bo, ash, bo);
    expect(audited(played).findings).toMatchObject([{ action: 5, rule: 'core.turn' }]);
  });

  it('can end the fight as it starts, which is no fault of whoever posted', () => {
    const report = audited(fightOf({ ash: {}, bo: { hp: 1 } }, afflict('bo', 'burning'), ash, punch('bo', 'ash', HIT)));
    expect(report).toMatchObject({
      findings: [],
      warnings: [{ action: 5 }],
      asPlayed: { winner: 'ash', combatants: { ash: { hp: 5 } } },
    });
  });
});

describe('initiative', () => {
  const rolling = (...actions) => ({ ...fightOf(TRIO), actions });

  it('is rolled again by those who tie, among themselves only', () => {
    const rolls = [
      initiative('ash', 50),
      initiative('bo', 50),
      initiative('cy', 60),
      initiative('ash', 7),
      initiative('bo', 7),
    ];
    expect(audited(rolling(...rolls)).asPlayed.order).toEqual([]);
    expect(audited(rolling(...rolls, initiative('ash', 1), initiative('bo', 100))).asPlayed.order).toEqual([
      'cy',
      'bo',
      'ash',
    ]);
  });

  it('comes before any attack', () => {
    const rolls = [initiative('ash', 3), initiative('bo', 2), initiative('cy', 1)];
    expect(found(rolling(ash, ...rolls, bo, cy))).toEqual(['1 core.initiative']);
    expect(found(rolling(ash, ...rolls, ash, bo))).toEqual(['1 core.initiative']);
  });

  it('is not rolled twice, although as played the second roll counts', () => {
    const report = audited(fightOf(DUEL, initiative('bo', 100), bo, ash));
    expect(report.findings).toMatchObject([{ action: 3, rule: 'core.initiative' }]);
    expect([report.asPlayed.order, report.byRules.order]).toEqual([
      ['bo', 'ash'],
      ['ash', 'bo'],
    ]);
  });

  it('is one finding, too, when the table ignored the second roll', () => {
    expect(found(fightOf(DUEL, initiative('bo', 100), ash, bo, ash))).toEqual(['3 core.initiative']);
    const [a, b, c] = [initiative('ash', 90), initiative('bo', 50), initiative('cy', 10)];
    expect(found(rolling(a, b, c, initiative('cy', 60), ash, bo, cy, ash, bo))).toEqual(['4 core.initiative']);
    expect(found(rolling(a, initiative('ash', 1), b, c, ash, bo, cy))).toEqual(['2 core.initiative']);
  });

  it('holds the table to the order that it went by', () => {
    const played = fightOf(TRIO, initiative('cy', 100), cy, bo);
    expect(found(played)).toEqual(['4 core.initiative', '6 core.turn']);
  });

  it('does not move a latecomer from the end', () => {
    expect(audited(fightOf(DUEL, dee, initiative('dee', 100)))).toMatchObject({
      findings: [],
      asPlayed: { order: ['ash', 'bo', 'dee'] },
    });
  });
});

describe('being out of the fight', () => {
  const yielded = { type: 'yield', actor: 'cy' };

  it('bars acting and being attacked', () => {
    expect(found(fightOf(TRIO, yielded, cy, punch('ash', 'cy', HIT), bo))).toEqual([
      '5 core.out-of-fight',
      '6 core.out-of-fight',
    ]);
  });

  it('ends the fight when one side is left, after which only posts may come', () => {
    const file = fightOf(DUEL, { type: 'yield', actor: 'bo' }, { type: 'post', actor: 'bo', text: 'bows' }, ash);
    expect(found(file)).toEqual(['5 core.result']);
    expect(audited(file).asPlayed).toMatchObject({ winner: 'ash', turn: null });
  });

  it('bars joining again, which is one finding however long they stay', () => {
    const rejoin = { type: 'join', combatant: { id: 'CY', sheet: {} } };
    expect(found(fightOf(TRIO, yielded, rejoin, ash, bo, cy))).toEqual(['5 core.out-of-fight']);
    expect(() => found(fightOf(TRIO, rejoin))).toThrow(/"cy" is in this fight already. \(action 4\)/);
  });

  it('can be undone by the GM', () => {
    const state = audited(
      fightOf({ ...TRIO, cy: { hp: 1 } }, punch('ash', 'cy', HIT), {
        type: 'adjust',
        target: 'cy',
        hp: 9,
        reason: 'a medic',
      }),
    ).asPlayed;
    expect(state.combatants.cy).toMatchObject({ status: 'active', hp: 1 });
  });
});

describe('a status', () => {
  /** The action after which Cy no longer has any status. */
  const endsAt = (...actions) =>
    recorded(fightOf(TRIO, ...actions)).steps.find(({ facts }) => facts.some(({ type }) => type === 'StatusEnded'))!
      .number - 3;
  const [passAsh, passBo, passCy, passDee] = ['ash', 'bo', 'cy', 'dee'].map(endTurn);

  it("counts its bearer's turns, whoever joins", () => {
    expect(
      endsAt(afflict('cy', 'dazed', 2), dee, passAsh, passBo, passCy, passDee, passAsh, passBo, passCy, passDee),
    ).toBe(9);
  });

  it("counts its bearer's turns, whoever leaves", () => {
    expect(
      endsAt(afflict('cy', 'dazed', 2), passAsh, { type: 'yield', actor: 'bo' }, passCy, passAsh, passCy, passAsh),
    ).toBe(6);
  });

  it("that counts someone else's turns ends when their place comes round, even if they have left", () => {
    const hex = { type: 'hex', actor: 'bo', target: 'cy' };
    expect(endsAt(passAsh, hex, passCy, passAsh, passBo, passCy)).toBe(5);
    expect(endsAt(passAsh, hex, { type: 'yield', actor: 'bo' }, passCy, passAsh, passCy)).toBe(5);
  });
});

describe('an awaited answer', () => {
  const swing = { type: 'swing', actor: 'ash', target: 'bo' };
  const duck = (...pool) => ({ type: 'duck', actor: 'bo', rolls: { pool } });

  it('neither takes nor passes a turn', () => {
    expect(audited(fightOf(DUEL, swing, duck(6, 6, 1)))).toMatchObject({
      findings: [],
      asPlayed: { turn: 'ash', awaiting: [] },
    });
  });

  it('comes before anything but a post when the rules are enforced', () => {
    expect(refused(fightOf(DUEL, swing, { type: 'post', text: 'The crowd roars.' }, bo))).toMatchObject({
      action: 5,
      rule: 'core.turn',
    });
  });

  it('that never comes lets the attack land, and leaves the rules without a die', () => {
    expect(audited(fightOf(DUEL, swing, bo))).toMatchObject({
      findings: [{ action: 3, rule: 'core.missing-roll' }],
      asPlayed: { combatants: { bo: { hp: 3 } } },
      byRules: { undeterminedFrom: 3, combatants: { bo: { hp: 5 } } },
    });
  });

  it('to an attack that is void is void too', () => {
    const early = fightOf(DUEL, { type: 'swing', actor: 'bo', target: 'ash' }, { ...duck(1, 1, 1), actor: 'ash' });
    expect(audited(early)).toMatchObject({ findings: [{ action: 3 }], byRules: { combatants: { ash: { hp: 5 } } } });
  });

  it('cannot be given unasked', () => {
    expect(found(fightOf(DUEL, duck(1, 1, 1)))).toEqual(['3 core.turn']);
  });
});
