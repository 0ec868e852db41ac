import { amendmentsOf, askedIn, decideRuling, type FightHistory, reversedIn, timelineAsRuled } from '..';
import { Random } from '../../../rulesets/src/testing/random-player';
import { brawl, DUEL, fightOf, HIT, MISS, punch, recorded, rule, TRIO } from '../testing/brawl';

const health = ({ fight }: FightHistory) => fight.combatants.map(({ hp }) => hp);
const standings = (history: FightHistory) => timelineAsRuled(history).moments.map(({ step }) => step.standing);
const onePunch = () => recorded(fightOf(DUEL, punch('ash', 'bo', HIT)));
const sheetOf = (combatant: string, sheet: object) => ({ type: 'amend', combatant, sheet });
const reverse = (number: number) => ({ type: 'reverse', ruling: `ruling-${number}` });

/** As the first release stored it: whole, and with nothing on how it stands to other changes. */
function storeAsBefore(history: FightHistory, change) {
  history.addRuling(decideRuling(brawl, history, `ruling-${history.rulings.length + 1}`, [change]));
}

describe('reversing an amendment', () => {
  it('leaves a later amendment of the sheet its own field alone', () => {
    const history = onePunch();
    rule(history, sheetOf('ash', { power: 5 }));
    rule(history, sheetOf('ash', { hp: 9 }));
    expect(askedIn(rule(history, reverse(1)))).toEqual([reverse(1)]);
    expect([health(history), history.fight.result]).toEqual([[9, 2], null]);
  });

  it('does so for amendments that the first release stored, whose own reversals stay as they were', () => {
    const [reversedThen, reversedNow] = [onePunch(), onePunch()];
    for (const history of [reversedThen, reversedNow]) {
      storeAsBefore(history, { type: 'amend-sheet', combatant: 'ash', sheet: { hp: 5, power: 4 } });
      storeAsBefore(history, { type: 'amend-sheet', combatant: 'ash', sheet: { hp: 9, power: 4 } });
    }
    storeAsBefore(reversedThen, reverse(1));
    rule(reversedNow, reverse(1));
    expect([health(reversedThen), health(reversedNow)]).toEqual([
      [9, 1],
      [9, 2],
    ]);
  });

  it('is refused where a later amendment cannot stand without it', () => {
    const history = onePunch();
    rule(history, sheetOf('ash', { shield: { name: 'Oak' } }));
    rule(history, sheetOf('ash', { shield: { size: 2 } }));
    expect(() => rule(history, reverse(1))).toThrow(/Reverse ruling ruling-2 too/);
    rule(history, reverse(1), reverse(2));
    expect(history.fight).toEqual(onePunch().fight);
  });
});

describe.each([
  ['void', 'void'],
  ['retract', 'retracted'],
])('an action that staff %s', (type, standing) => {
  it.each([{ type: 'amend', values: { damage: 1 } }, { type: 'correct' }])('stays so under %j', (change) => {
    const history = onePunch();
    rule(history, { type, action: 3 });
    rule(history, { ...change, action: 3 });
    expect([standings(history)[2], health(history)]).toEqual([standing, [5, 5]]);
  });

  it('is still brought back by a change that the first release stored', () => {
    const history = onePunch();
    storeAsBefore(history, { type, action: 3 });
    storeAsBefore(history, { type: 'amend', action: 3, declaration: history.steps[2].action });
    expect(health(history)).toEqual([5, 2]);
  });
});

it('a post cannot be retracted', () => {
  const history = recorded(fightOf(DUEL, { type: 'post', actor: 'ash', text: 'Ash waits.' }));
  expect(() => rule(history, { type: 'retract', action: 3 })).toThrow(/only a post/);
});

describe('a fight under any rulings', () => {
  const melee = () =>
    recorded(
      fightOf(
        TRIO,
        punch('ash', 'bo', HIT, { damage: 1 }),
        punch('bo', 'cy', MISS),
        { type: 'join', combatant: { id: 'di', sheet: {} } },
        punch('cy', 'ash', 40),
      ),
    );

  function anyChange(random: Random): object {
    const action = random.pick([4, 5, 7]);
    const sheet = random.pick([{ hp: random.int(3, 5) }, { Power: random.int(2, 4) }, { weakness: 'cold' }]);
    return random.pick([
      sheetOf(random.pick(['ash', 'di']), sheet),
      sheetOf('ash', sheet),
      { type: 'amend', action: 6, combatant: { sheet } },
      { type: 'amend', action, rolls: { hit: random.pick([HIT, MISS]) } },
      { type: 'amend', action, values: random.pick([{ damage: random.int(1, 2) }, { needed: 30 }]) },
      { type: 'amend', action, guess: random.pick(['cold', null]) },
      { type: 'amend', action, target: 'di' },
      { type: random.pick(['void', 'correct', 'retract']), action },
      random.pick([{ type: 'annul' }, { type: 'declare', winner: 'bo' }]),
    ]);
  }

  it('is the fight that those which are not reversed would give alone', () => {
    for (let seed = 0; seed < 40; seed++) {
      const random = new Random(seed);
      const history = melee();
      const asked: object[][] = [];
      for (let made = 0; made < 10; made++) {
        const changes = Array.from({ length: random.int(1, 3) }, () => anyChange(random));
        const reversals = made > 2 && random.chance(60) ? [reverse(random.int(1, made))] : [];
        rule(history, ...(random.chance(50) ? [...changes, ...reversals] : [...reversals, ...changes]));
        asked.push(changes);
      }
      const [alone, reversed] = [melee(), reversedIn(history.rulings)];
      for (const [index, changes] of asked.entries()) if (!reversed.has(`ruling-${index + 1}`)) rule(alone, ...changes);

      const whole = (each: FightHistory) => [
        seed,
        each.fight,
        each.sheets,
        amendmentsOf(each.rulings).fates,
        standings(each),
      ];
      expect(whole(history)).toEqual(whole(alone));
    }
  });
});
