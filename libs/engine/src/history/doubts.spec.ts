import { audit, needsGm, readAction, timelineAsRuled, toFightFile } from '..';
import { audited, brawl, DUEL, fightOf, HIT, MISS, punch, recorded, rule } from '../testing/brawl';

const asking = (id, rest) => ({ id, question: `Was it ${id}?`, assumed: 'So', otherwise: 'Not so', ...rest });
const answer = (question, given) => ({ type: 'answer', question, answer: given });
const TOO_HARD = [{ rule: 'brawl.damage', value: 'damage' }];
const knockOut = (...assumptions) => fightOf(DUEL, { ...punch('ash', 'bo', HIT, { damage: 5 }), assumptions });
const asRuled = (history) => timelineAsRuled(history).moments.at(-1).step;

describe('a breach that holds only as a log was read', () => {
  const file = knockOut(asking('said', { breaches: TOO_HARD, source: { lines: [7] } }));

  it('is a doubt with its question and its lines, and changes nothing by the rules', () => {
    const report = audited(file);
    expect(report.findings).toEqual([]);
    expect(report.doubts).toMatchObject([
      { action: 3, rule: 'brawl.damage', id: 'said', question: 'Was it said?', source: { lines: [7] } },
    ]);
    expect(report.doubts[0].choices.map(({ breach }) => breach)).toEqual([true, false]);
    expect([report.asPlayed.winner, report.byRules.winner]).toEqual(['ash', 'ash']);
  });

  it('becomes a finding once it is confirmed, and a doubt again when that is reversed', () => {
    const history = recorded(file);
    rule(history, answer('said', 'assumed'));
    expect(audit(brawl, history)).toMatchObject({
      findings: [{ action: 3, rule: 'brawl.damage', decisive: true }],
      doubts: [],
      byRules: { winner: null },
      asRuled: { winner: 'ash' },
    });
    expect(asRuled(history).findings).toHaveLength(1);
    rule(history, { type: 'reverse', ruling: 'ruling-1' });
    expect(audit(brawl, history)).toMatchObject({ findings: [], doubts: [{ id: 'said' }] });
    expect(asRuled(history).findings).toEqual([]);
  });

  it('is gone once it is denied, with the claim that nobody made', () => {
    const history = recorded(file);
    rule(history, answer('said', 'otherwise'));
    expect(audit(brawl, history)).toMatchObject({
      findings: [],
      doubts: [],
      asRuled: { combatants: { bo: { hp: 2 } } },
    });
  });

  it('needs each of its assumptions confirmed, and asks one at a time', () => {
    const history = recorded(knockOut(...['said', 'meant'].map((id) => asking(id, { breaches: TOO_HARD }))));
    expect(audit(brawl, history).doubts).toMatchObject([{ id: 'said' }]);
    rule(history, answer('said', 'assumed'));
    expect(audit(brawl, history)).toMatchObject({ findings: [], doubts: [{ id: 'meant' }] });
  });

  it('voids no action by the rules, whether open or denied', () => {
    const early = { ...punch('bo', 'ash', HIT), assumptions: [asking('order', { breaches: [{ rule: 'core.turn' }] })] };
    const history = recorded(fightOf(DUEL, early));
    expect(audit(brawl, history).byRules.combatants.ash.hp).toBe(2);
    rule(history, answer('order', 'otherwise'));
    expect(audit(brawl, history)).toMatchObject({ findings: [], byRules: { combatants: { ash: { hp: 2 } } } });
    expect(asRuled(history)).toMatchObject({ standing: 'played', findings: [] });
  });

  it('leaves the same action’s other breaches as findings', () => {
    const blow = punch('ash', 'bo', HIT, { needed: 10, damage: 5 });
    const report = audited(fightOf(DUEL, { ...blow, assumptions: [asking('said', { breaches: TOO_HARD })] }));
    expect([report.findings, report.doubts]).toMatchObject([[{ value: 'needed' }], [{ value: 'damage' }]]);
  });

  it.each([
    ['assumed', 1],
    ['otherwise', 0],
  ])('is settled by the answer %s, given before recording', (given, findings) => {
    const report = audited(knockOut(asking('said', { breaches: TOO_HARD, answer: given })));
    expect(report).toMatchObject({ findings: { length: findings }, doubts: [] });
  });

  it('goes with the fight into its file', () => {
    expect(audited(toFightFile(recorded(file))).doubts).toEqual(audited(file).doubts);
  });
});

describe('a breach that only a rival reading shows', () => {
  const file = fightOf(DUEL, { ...punch('ash', 'bo', HIT), assumptions: [asking('total', { claims: { damage: 5 } })] });

  it('is a doubt, and the fight goes on without it', () => {
    const report = audited(file);
    expect(report).toMatchObject({ findings: [], doubts: [{ claimed: 5, expected: 3 }], asPlayed: { winner: null } });
    expect(report.doubts[0].choices.map(({ breach }) => breach)).toEqual([false, true]);
  });

  it('becomes a finding that the fight went on from, once staff say so', () => {
    const history = recorded(file);
    rule(history, answer('total', 'otherwise'));
    expect(audit(brawl, history)).toMatchObject({
      findings: [{ claimed: 5, decisive: true }],
      asRuled: { winner: 'ash' },
      byRules: { winner: null },
    });
  });
});

it('refuses an answer to a question that nobody asked', () => {
  expect(() => rule(recorded(fightOf(DUEL, punch('ash', 'bo', MISS))), answer('said', 'assumed'))).toThrow(/No doubt/);
});

it('lets no player turn their own breach into a doubt', () => {
  const history = recorded(fightOf(DUEL));
  const action = readAction(brawl, history, { ...punch('ash', 'bo', HIT), assumptions: [asking('said')] });
  expect(needsGm(brawl, history, action)).toBe('say how a log was read');
});
