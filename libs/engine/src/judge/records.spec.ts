import { audit, parseFightFile, playFile, stateOf, timelineByRules } from '..';
import { audited, brawl, DUEL, fightOf, HIT, MISS, punch, recorded, registry, rule, TRIO } from '../testing/brawl';

const found = (file) => audited(file).findings.map(({ action, rule }) => `${action} ${rule}`);
const refused = (file) => playFile(parseFightFile(file, registry), () => ({ mode: 'enforce' })).refusal;
const byRules = (file) => timelineByRules(brawl, recorded(file)).moments.map(({ step }) => step.standing);
const [ash, bo, cy, dee] = [punch('ash', 'bo', MISS), ...['bo', 'cy', 'dee'].map((id) => punch(id, 'ash', MISS))];
const does =
  (type, more = {}) =>
  (actor) => ({ type, actor, ...more });
const [post, step, endTurn, yields] = ['post', 'step', 'end-turn', 'yield'].map((type) => does(type));
const adjust = (target, more) => ({ type: 'adjust', target, reason: 'the GM says so', ...more });
const joins = { type: 'join', combatant: { id: 'dee', sheet: {} } };
const FOUR = { ...TRIO, dee: {} };

describe('a turn without a main action', () => {
  it('passes in a record, and not where the rules are enforced', () => {
    const file = fightOf(DUEL, step('ash'), bo, ash);
    expect(audited(file)).toMatchObject({ findings: [], warnings: [], asPlayed: { round: 2 } });
    expect(refused(file)).toMatchObject({ action: 4, rule: 'core.turn' });
  });

  it('draws a warning if it held only a post', () => {
    expect(audited(fightOf(TRIO, ash, post('bo'), cy))).toMatchObject({ findings: [], warnings: [{ action: 6 }] });
  });

  it('is not made of a post from before the last main action, or of someone else’s', () => {
    expect(found(fightOf(TRIO, post('bo'), ash, cy))).toEqual(['6 core.turn']);
    expect(found(fightOf(TRIO, ash, post('cy'), cy))).toEqual(['6 core.turn']);
  });

  describe('that turns out to have one', () => {
    const file = fightOf(
      { ...TRIO, ash: { hp: 3 } },
      step('ash'),
      step('bo'),
      punch('bo', 'cy', HIT),
      ash,
      cy,
      ash,
      bo,
    );

    it('makes whoever cut in early, with all of their turn', () => {
      expect(found(file)).toEqual(['5 core.turn']);
      expect(byRules(file).slice(3)).toEqual(['played', 'void', 'void', 'played', 'played', 'played', 'played']);
    });

    it('is put right by a ruling on the action that cut in', () => {
      const history = recorded(file);
      rule(history, { type: 'correct', action: 5 });
      expect(stateOf(history.fight).combatants.cy.hp).toBe(5);
    });

    it('is found across the end of a round', () => {
      expect(found(fightOf(TRIO, ash, bo, step('cy'), ash, cy, bo, cy))).toEqual(['7 core.turn']);
    });
  });
});

describe('an early turn', () => {
  it('leaves the turn with whoever is due, and is void in all that it holds', () => {
    const file = fightOf(TRIO, ash, step('cy'), cy, endTurn('cy'));
    expect(audited(file)).toMatchObject({ findings: [{ action: 5 }], asPlayed: { turn: 'bo' } });
    expect(byRules(file).slice(4, 6)).toEqual(['void', 'void']);
  });

  it('still has only one main action', () => {
    expect(found(fightOf(TRIO, ash, cy, cy, bo))).toEqual(['5 core.turn', '6 core.action-spent']);
  });

  it('does not make the end of the turn that it cut short a second slip', () => {
    expect(found(fightOf(TRIO, ash, cy, step('ash'), endTurn('ash'), bo, ash, bo, cy))).toEqual(['5 core.turn']);
  });

  it('of a second combatant in the first round is found once the table goes back to the order', () => {
    const first = [ash, dee, cy, bo];
    expect(found(fightOf(FOUR, ...first, ...first))).toEqual(['6 core.turn']);
    expect(found(fightOf(FOUR, ...first, ash, bo, cy, dee))).toEqual(['6 core.turn', '7 core.turn']);
  });

  it('is not counted by a status that comes after it', () => {
    const stunned = adjust('cy', { startStatus: 'stunned', turns: 1 });
    expect(found(fightOf(TRIO, ash, cy, stunned, bo, ash, bo, ash, bo, cy))).toEqual(['5 core.turn']);
  });
});

describe('passing someone over', () => {
  it('is avoided by an end-turn that is sent for them', () => {
    expect(found(fightOf(TRIO, ash, endTurn('bo'), cy, ash, endTurn('bo'), cy))).toEqual([]);
  });

  it('loses them that turn', () => {
    expect(found(fightOf(TRIO, ash, cy, ash, bo, bo, cy))).toEqual(['5 core.turn', '8 core.action-spent']);
  });
});

describe('a late defence', () => {
  const swing = (actor, target) => ({ type: 'swing', actor, target });
  const duck = (actor, face) => ({ type: 'duck', actor, rolls: { pool: [face, face, face] } });

  it('counts after its attacker has ended the turn, and others have acted', () => {
    expect(audited(fightOf(TRIO, swing('ash', 'cy'), endTurn('ash'), bo, duck('cy', 6), cy))).toMatchObject({
      findings: [],
      byRules: { combatants: { cy: { hp: 5 } } },
    });
  });

  it('stays with its own attack when an older one is void', () => {
    const file = fightOf(TRIO, swing('bo', 'cy'), swing('ash', 'cy'), duck('cy', 1), duck('cy', 6));
    expect(audited(file)).toMatchObject({
      findings: [{ action: 4, rule: 'core.turn' }],
      asPlayed: { combatants: { cy: { hp: 3 } } },
      byRules: { combatants: { cy: { hp: 5 } } },
    });
  });

  it('is too late once its target has acted, which is one finding', () => {
    const report = audited(fightOf(DUEL, swing('ash', 'bo'), bo, duck('bo', 6)));
    expect(report.findings).toMatchObject([{ action: 3, rule: 'core.missing-roll' }]);
    expect(report.asPlayed.combatants.bo.hp).toBe(3);
  });

  it('is too late once its attacker has begun another turn, but not after one attack too many', () => {
    expect(found(fightOf(DUEL, swing('ash', 'bo'), post('bo'), ash))).toEqual(['3 core.missing-roll']);
    const twice = fightOf(DUEL, swing('ash', 'bo'), swing('ash', 'bo'), duck('bo', 6), duck('bo', 6), bo);
    expect(found(twice)).toEqual(['4 core.action-spent']);
  });

  it('is no breach from someone whom the blow before it has put down', () => {
    const blows = [swing('ash', 'cy'), swing('bo', 'cy'), duck('cy', 1), duck('cy', 1)];
    expect(found(fightOf({ ...TRIO, cy: { hp: 1 } }, ...blows, ash))).toEqual([]);
  });
});

describe('after a knockout', () => {
  const frail = { ash: {}, bo: { hp: 1 } };
  const knockout = punch('ash', 'bo', HIT);
  const closing = [
    step('ash'),
    endTurn('ash'),
    yields('bo'),
    adjust('ash', { hp: -1 }),
    { type: 'end', winner: 'ash' },
  ];

  it('a record may close up, and the result stays', () => {
    const state = { winner: 'ash', endedBy: 'fought', combatants: { ash: { hp: 4 }, bo: { status: 'down' } } };
    const file = fightOf(frail, knockout, ...closing);
    expect(audited(file)).toMatchObject({ findings: [], asPlayed: state, byRules: state });
    expect(refused(file)).toMatchObject({ action: 4, rule: 'core.result' });
  });

  it.each([[ash], [yields('ash')], [step('bo')], [{ type: 'end', winner: 'bo' }], [{ type: 'end' }]])(
    '%j is a breach',
    (action) => {
      expect(found(fightOf(frail, knockout, action))).toEqual(['4 core.result']);
    },
  );

  it('closing up does not hand the fight to a slip that made the knockout', () => {
    const report = audited(fightOf(frail, punch('ash', 'bo', MISS, { hit: true }), ...closing));
    expect(report).toMatchObject({ findings: [{ action: 3, decisive: true }], byRules: { winner: null } });
  });

  it('a GM may overrule it, and play goes on from where it stopped', () => {
    const overruled = [knockout, adjust('bo', { hp: 1 })];
    const state = { over: false, turn: 'ash', round: 1 };
    expect(audited(fightOf(frail, ...overruled))).toMatchObject({ asPlayed: state, byRules: state });
    expect(found(fightOf(frail, ...overruled, step('ash'), bo, ash))).toEqual([]);
    expect(found(fightOf(frail, ...overruled, ash))).toEqual(['5 core.action-spent']);
  });

  it('that was overruled leaves the fight in play under a later ruling', () => {
    const history = recorded(fightOf(frail, knockout, adjust('bo', { hp: 1 }), bo));
    expect(rule(history, { type: 'void', action: 5 }).suspendedFrom).toBeUndefined();
  });

  it('a slip before an overruled one is weighed by the later result', () => {
    const blows = [punch('ash', 'bo', HIT, { needed: 40 }), adjust('bo', { hp: 1 }), punch('bo', 'ash', HIT)];
    expect(audited(fightOf({ ash: { hp: 1 }, bo: { hp: 1 } }, ...blows))).toMatchObject({
      findings: [{ decisive: false }],
      byRules: { winner: 'bo' },
    });
  });

  it('healing does not take back a result that was called, or one that a ruling brings forward', () => {
    const called = fightOf({ ...frail, cy: {} }, knockout, { type: 'end', winner: 'ash' }, adjust('bo', { hp: 1 }));
    expect(audited(called)).toMatchObject({ findings: [], asPlayed: { winner: 'ash' } });
    const healed = fightOf(frail, punch('ash', 'bo', HIT, { hit: false }), adjust('bo', { hp: 1 }), bo);
    expect(audited(healed).byRules.winner).toBe('ash');
  });
});

describe('in a record and live alike', () => {
  const expectLegal = (file) => expect([found(file), refused(file)]).toEqual([[], undefined]);
  const stunned = adjust('bo', { startStatus: 'stunned', turns: 1 });

  it('a lost turn may be ended, which costs no other', () => {
    expectLegal(fightOf(DUEL, stunned, ash, endTurn('bo'), ash, bo));
    expectLegal(fightOf(TRIO, stunned, ash, endTurn('ash'), endTurn('bo'), cy, ash, bo));
  });

  it.each([[[]], [[endTurn('bo')]]])('someone who joins between rounds may act at once, or wait (%j)', (ending) => {
    expectLegal(fightOf(DUEL, ash, bo, ...ending, joins, dee, endTurn('dee'), ash, bo, dee));
    expectLegal(fightOf(DUEL, ash, bo, ...ending, joins, ash, bo, dee, ash));
    expect(found(fightOf(DUEL, ash, bo, ...ending, joins, ash, dee))).toEqual([`${7 + ending.length} core.turn`]);
  });

  it('someone who joins within a round is due at its end', () => {
    expect(found(fightOf(DUEL, ash, joins, bo, ash))).toEqual(['6 core.turn']);
  });

  it('someone who is brought back keeps to their place, in this round or the next', () => {
    const [down, up] = ['down', 'active'].map((status) => adjust('bo', { status }));
    expectLegal(fightOf(FOUR, down, punch('ash', 'cy', MISS), cy, up, dee, ash, bo));
    expect(refused(fightOf(FOUR, down, punch('ash', 'cy', MISS), cy, up, bo))).toMatchObject({
      action: 9,
      rule: 'core.turn',
    });
    expectLegal(fightOf(FOUR, down, punch('ash', 'cy', MISS), up, bo, cy));
  });
});

describe('initiative that comes late', () => {
  const rolls = ['ash', 'bo', 'cy'].map((actor, place) => ({
    type: 'initiative',
    actor,
    rolls: { initiative: 9 - place },
  }));

  it.each([[[ash, bo, cy, ash]], [[ash, cy, bo, ash]], [[bo, ash, cy, bo]]])(
    'is one finding, whichever order follows',
    (turns) => {
      expect(found({ ...fightOf(TRIO), actions: [cy, bo, ...rolls, ...turns] })).toEqual(['1 core.initiative']);
    },
  );
});

describe('a fight that pins the first engine', () => {
  const file = fightOf(DUEL, step('ash'), punch('bo', 'ash', HIT, { targetHp: 1 }));

  it.each([{ engineVersion: 1 }, { rulesetVersion: 1 }])('is judged by it, beside the newest (%j)', (pins) => {
    expect(audited({ ...file, ...pins })).toMatchObject({
      engineVersion: 1,
      findings: [{ rule: 'core.turn', cleared: true }, { message: expect.stringContaining('targetHp was given') }],
      byRules: { combatants: { ash: { hp: 5 } } },
      newest: {
        findings: [{ value: 'targetHp', message: expect.stringContaining('target hp was given') }],
        byRules: { combatants: { ash: { hp: 2 } } },
      },
    });
    expect(audited({ ...file, ...pins }).findings[1]).not.toHaveProperty('cleared');
  });

  it('shows nothing beside it where the newest agrees', () => {
    expect(audited({ ...fightOf(DUEL, bo), engineVersion: 1 })).not.toHaveProperty('newest');
  });

  it('is judged by the newest with its rulings', () => {
    const history = recorded({ ...file, engineVersion: 1 });
    rule(history, { type: 'void', action: 4 });
    expect(audit(brawl, history).newest.findings).toMatchObject([{ action: 4, ruled: true }]);
  });

  it('cannot be opened under an engine that is yet to come', () => {
    expect(() => recorded({ ...file, engineVersion: 99 })).toThrow(/engineVersion/);
  });
});
