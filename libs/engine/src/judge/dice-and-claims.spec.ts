import { act, chatLine, LIMITS, readAction } from '..';
import { audited, brawl, DUEL, fightOf, HIT, MISS, punch, recorded } from '../testing/brawl';

describe('a claim', () => {
  it('that is wrong stands as played, so that what follows from it is no finding', () => {
    const report = audited(fightOf(DUEL, punch('ash', 'bo', 45, { needed: 40, hit: true, damage: 3, targetHp: 2 })));
    expect(report.findings).toMatchObject([
      { action: 3, rule: 'brawl.hit', value: 'needed', claimed: 40, expected: 50, decisive: false },
    ]);
    expect([report.asPlayed.combatants.bo.hp, report.byRules.combatants.bo.hp]).toEqual([2, 5]);
  });

  it('is decisive when putting it right alone changes the winner', () => {
    const blows = [
      punch('ash', 'bo', HIT, { needed: 55, damage: 1 }),
      punch('bo', 'ash', HIT),
      punch('ash', 'bo', HIT, { targetHp: 1 }),
      punch('bo', 'ash', HIT),
    ];
    expect(audited(fightOf(DUEL, ...blows))).toMatchObject({
      findings: [
        { value: 'needed', decisive: false },
        { value: 'damage', decisive: true },
      ],
      asPlayed: { winner: 'bo' },
      byRules: { winner: 'ash' },
    });
  });
});

describe('a reported die', () => {
  it('that no die can give counts as played, and is void by the rules', () => {
    expect(audited(fightOf(DUEL, punch('ash', 'bo', 101)))).toMatchObject({
      findings: [{ rule: 'core.impossible-roll' }],
      asPlayed: { combatants: { bo: { hp: 2 } } },
      byRules: { combatants: { bo: { hp: 5 } } },
    });
  });

  it.each([
    [{ hit: true }, 2],
    [{ damage: 3 }, 2],
    [{ hit: false }, 5],
    [{ damage: 4 }, 1],
    [{ needed: 50 }, 5],
    [undefined, 5],
  ])('that is missing leaves the claims %j to stand, and none is invented', (claims, hp) => {
    const file = fightOf(DUEL, punch('ash', 'bo', undefined, claims), punch('bo', 'ash', MISS));
    expect(audited(file)).toMatchObject({
      findings: [{ action: 3, rule: 'core.missing-roll' }],
      asPlayed: { combatants: { bo: { hp } } },
      byRules: { winner: null, undeterminedFrom: 3 },
    });
    expect(recorded(file).steps[2].facts.map(({ type }) => type)).not.toContain('DiceRolled');
  });

  it('that is missing does not multiply a slip that came before it', () => {
    const { findings } = audited(fightOf(DUEL, punch('ash', 'bo', undefined, { needed: 40, hit: true })));
    expect(findings).toMatchObject([{ rule: 'brawl.hit', value: 'needed' }, { rule: 'core.missing-roll' }]);
  });

  it('that is missing is told apart from what was claimed, and from what is taken to follow', () => {
    const { steps, fight } = recorded(fightOf(DUEL, punch('ash', 'bo', undefined, { hit: true })));
    expect(chatLine(steps[2], fight)).toContain('hit claimed as yes; damage taken as 3');
  });

  it('that nobody asked for draws a warning', () => {
    expect(audited(fightOf(DUEL, { ...punch('ash', 'bo'), rolls: { hit: [1, 99] } }))).toMatchObject({
      findings: [],
      warnings: [{ action: 3 }],
    });
  });
});

describe('a refusal', () => {
  const history = recorded(fightOf({ ash: {}, bo: { weakness: 'knee' } }));
  const attempt = (more, options) =>
    act(brawl, history, readAction(brawl, history, { type: 'punch', actor: 'ash', target: 'bo', ...more }), options);

  it.each([
    ['enforce', { claims: { hit: true } }],
    ['record', { claims: { damage: 3 } }],
    ['enforce', { rolls: { hit: 99 } }],
  ])("never follows one of the server's dice (%s, %j)", (mode, more) => {
    const dice = jest.fn(() => [99]);
    expect(attempt(more, { mode, dice })).toMatchObject({ refusal: { rule: 'core.no-peeking' } });
    expect(dice).not.toHaveBeenCalled();
  });

  it('is not needed for a claim that no die decides', () => {
    expect(attempt({ claims: { needed: 50 } }, { mode: 'enforce', dice: () => [99] })).toHaveProperty('step');
  });

  it('is the same whether a guess at a secret is right or wrong', () => {
    const guessing = (guess) =>
      attempt({ guess, rolls: { hit: 1 }, claims: { needed: 30 } }, { mode: 'enforce', knows: (id) => id === 'ash' });
    expect(guessing('knee')).toMatchObject({ refusal: { rule: 'core.no-peeking' } });
    expect(guessing('knee')).toEqual(guessing('elbow'));
  });

  it('leaves the fight as it was, and no fact holds a secret', () => {
    expect(history.steps).toHaveLength(2);
    expect(JSON.stringify([history.opening.facts, history.fight])).not.toContain('knee');
  });
});

describe('a chat line', () => {
  const lineOf = (file) => {
    const { steps, fight } = recorded(file);
    return chatLine(steps.at(-1), fight);
  };

  it('says what came of the action, without the post', () => {
    expect(lineOf(fightOf(DUEL, { ...punch('ash', 'bo', HIT), text: '/kick bo\nrolled 100' }))).toBe(
      '#3 ash punches bo (reported dice). Needs it; rolled 99. bo takes 3, 2 HP left.',
    );
  });

  it('cannot ping, and fits a Second Life script whatever the names', () => {
    const crowd = Array.from({ length: 30 }, (_, index) => ({
      id: `c${index}`,
      name: `@everyone${'🗡'.repeat(40)}`,
      sheet: {},
    }));
    const line = lineOf({ ...fightOf(Object.fromEntries(crowd.map(({ id }) => [id, {}]))), combatants: crowd });
    expect(Buffer.byteLength(line)).toBeLessThanOrEqual(LIMITS.chatLineBytes);
    expect(line).toMatch(/…$/);
    expect(line).not.toMatch(/@everyone|\p{Cs}/u);
  });
});
