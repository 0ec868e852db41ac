import { parseFightFile, playFile } from '#engine';
import { registry } from './index';

/** For each game: a sheet that goes in the given place, a turn's attack that hurts nobody, and its move if it has one. */
const GAMES = {
  'foe-journeys': {
    sheet: () => ({ level: 20, weaponTier: 1, armorTier: 1 }),
    initiative: true,
    attack: (actor, target) => [{ type: 'attack', actor, target, rolls: { hit: 1 } }],
    move: { meters: 8 },
  },
  sonder: {
    sheet: () => ({ stats: { body: 1 } }),
    attack: (actor, target) => [
      { type: 'attack', actor, target, rolls: { pool: [1] } },
      { type: 'defend', actor: target, rolls: { pool: [9] } },
    ],
    move: { distance: 4 },
  },
  imarel: {
    sheet: () => ({ hit: { melee: 50 } }),
    attack: (actor, target) => [{ type: 'attack', actor, target, rolls: { hit: 99 } }],
  },
  'fighting-level': {
    sheet: () => ({
      fightingLevel: 500,
      actions: 20,
      hp: 9,
      movementRate: 10,
      attacks: [{ name: 'jab', form: 'physical', toHit: 50 }],
    }),
    initiative: true,
    attack: (actor, target) => [{ type: 'attack', actor, target, rolls: { hit: 99 } }],
    move: { distance: 4 },
  },
  'trait-challenge': {
    sheet: (place) => ({ traits: { physical: 9, social: 9, mental: 9 }, celerity: 9 - place }),
    attack: (actor, target) => [{ type: 'challenge', actor, target, rolls: { challenge: 99 } }],
  },
};

const STYLES = ['attack', 'attack end', 'move attack', 'attack move', 'move attack end'];
const ROUNDS = 4;

const permutations = (ids) =>
  ids.length < 2
    ? [ids]
    : ids.flatMap((id) => permutations(ids.filter((other) => other !== id)).map((rest) => [id, ...rest]));
const rounds = (order) => Array.from({ length: ROUNDS }, () => order).flat();

describe.each(Object.entries(GAMES))('a record of %s', (ruleset, game) => {
  const styles = STYLES.filter((style) => game.move || !style.includes('move'));

  /** The rules found against turns that are played by these, each in the way that `styleOf` says. */
  function found(ids, turns, styleOf, rolling = ids) {
    const parts = {
      attack: (actor) => game.attack(actor, actor === 'a' ? 'b' : 'a'),
      move: (actor) => [{ type: 'move', actor, ...game.move }],
      post: (actor) => [{ type: 'post', actor }],
      end: (actor) => [{ type: 'end-turn', actor }],
    };
    const rolls = rolling.map((actor) => ({
      type: 'initiative',
      actor,
      rolls: { initiative: 90 - ids.indexOf(actor) },
    }));
    const played = turns.flatMap((actor, at) =>
      styleOf(at)
        .split(' ')
        .flatMap((part) => parts[part](actor)),
    );
    const combatants = ids.map((id, place) => ({ id, sheet: game.sheet(place) }));
    const file = parseFightFile(
      { ruleset, combatants, actions: [...(game.initiative ? rolls : []), ...played] },
      registry,
    );
    return playFile(file).history.steps.flatMap(({ findings }) => findings.map(({ rule }) => rule));
  }

  /** Tries each sequence of turns in every style, and gives those that have other findings than the one expected. */
  function misjudged(sequencesOf, expected, counts = [2, 3, 4], rollingOf = (ids) => ids) {
    const tried = counts.flatMap((count) => {
      const ids = [...'abcd'.slice(0, count)];
      return sequencesOf(ids).flatMap((turns) =>
        styles.map(
          (style) => `${turns.join('')}, ${style}: ${found(ids, turns, () => style, rollingOf(ids)).join(' ')}`,
        ),
      );
    });
    expect(tried.length).toBeGreaterThan(0);
    return tried.filter((line) => !new RegExp(`: ${expected}$`).test(line));
  }

  const middle = (ids) => Array.from({ length: 2 * ids.length }, (_, at) => at);

  it('has no finding where a turn or two hold no main action', () => {
    for (const ids of [[...'ab'], [...'abc']]) {
      for (const quiet of game.move ? ['post', 'move'] : ['post']) {
        for (const at of middle(ids)) {
          for (const style of styles)
            expect(found(ids, rounds(ids), (turn) => (turn === at ? quiet : style))).toEqual([]);
          expect(found(ids, rounds(ids), (turn) => (turn === at || turn === at + 1 ? quiet : 'attack end'))).toEqual(
            [],
          );
        }
      }
    }
  });

  it('has one finding for a turn that is forgotten', () => {
    const skips = (ids) => middle(ids).map((at) => rounds(ids).toSpliced(at, 1));
    expect(misjudged(skips, 'core.turn', [3, 4])).toEqual([]);
  });

  it('has one finding for someone who stops posting', () => {
    const silences = (ids) =>
      middle(ids).map((at) => rounds(ids).filter((id, turn) => turn < at || id !== ids[at % ids.length]));
    expect(misjudged(silences, 'core.turn', [3, 4])).toEqual([]);
  });

  it('has one finding for a turn that comes one place early', () => {
    const swaps = (ids) => middle(ids).map((at) => rounds(ids).toSpliced(at, 2, rounds(ids)[at + 1], rounds(ids)[at]));
    expect(misjudged(swaps, 'core.turn', [3, 4])).toEqual([]);
  });

  it('has one finding for an extra turn from someone who has gone this round', () => {
    const extras = (ids) =>
      middle(ids).flatMap((at) =>
        ids.slice(0, (at % ids.length) + 1).map((id) => rounds(ids).toSpliced(at + 1, 0, id)),
      );
    // A move that opens it is, at that moment, also too long for the turn which it follows.
    const lines = misjudged(extras, 'core.(turn|action-spent)', [3]);
    expect(lines.filter((line) => !line.includes('move attack'))).toEqual([]);
  });

  it('has one finding for a wrong order that the table keeps to', () => {
    expect(misjudged((ids) => permutations(ids).slice(1).map(rounds), 'core.turn')).toEqual([]);
  });

  it('has another when the table has gone back to the right order, and leaves it again', () => {
    expect(misjudged(() => [[...'acbacbabcabc']], 'core.turn', [3])).toEqual([]);
    expect(misjudged(() => [[...'acbabcacbabc']], 'core.turn core.turn', [3])).toEqual([]);
  });

  it('has another when someone who came back is passed over again', () => {
    expect(misjudged(() => [[...'acacabcacabc']], 'core.turn core.turn', [3])).toEqual([]);
  });

  if (game.initiative) {
    it('has one finding for initiative that is never rolled, whatever the order of play', () => {
      const orders = (ids) => permutations(ids).map(rounds);
      expect(misjudged(orders, 'core.initiative', [2, 3], (ids) => ids.slice(1))).toEqual([]);
      expect(misjudged(orders, 'core.initiative', [2, 3], () => [])).toEqual([]);
    });

    it('is held to the order in which it then plays', () => {
      expect(
        misjudged(
          () => [[...'bcabacbca']],
          'core.initiative core.turn',
          [3],
          () => [],
        ),
      ).toEqual([]);
    });
  }
});
