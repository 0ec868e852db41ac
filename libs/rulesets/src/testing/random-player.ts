import { act, FightHistory, movesOf, open, readAction, type Dice, type Fight, type Ruleset } from '#engine';
import { Random as Seeded } from '../random';
import { fileOf } from './rule-cases';

export class Random extends Seeded {
  /** The extreme faces come up often, so that criticals, botches and ties do. */
  dice: Dice = ({ sides, count }) =>
    Array.from({ length: count }, () => (this.chance(20) ? this.pick([1, 2, sides]) : this.int(1, sides)));
}

export interface RandomGame {
  sheet(random: Random): object;
  /** More of the fight file, such as `options` or `kind`. */
  file?(random: Random): object;
  /** More of each combatant, such as `at` or `npc`. */
  combatant?(random: Random): object;
  /** Actions worth trying besides those that the game offers. Illegal ones are refused and dropped. */
  improvise?(random: Random, fight: Fight): object[];
}

export function randomOpening(ruleset: Ruleset, game: RandomGame, random: Random): FightHistory {
  const combatants = Array.from({ length: random.int(2, 4) }, (_, index) => newcomer(game, random, index));
  return new FightHistory(open(ruleset, fileOf(ruleset, { combatants, ...game.file?.(random) }).setup));
}

/** Plays legal actions with the server's dice, until the fight ends or has gone on long enough. */
export function playOn(ruleset: Ruleset, game: RandomGame, random: Random, history: FightHistory, actions = 60) {
  for (let tries = 0; tries < actions && !history.fight.result; tries++) {
    const moves = movesOf(ruleset, history, () => true).filter(({ examples }) => examples.length > 0);
    const playing = moves.filter(({ type }) => type !== 'yield');
    if (playing.length === 0) throw new Error(`Nobody can do anything after action ${history.steps.length}.`);

    const staying = playing.filter(({ type }) => type !== 'flee' || random.chance(25));
    const improvised = random.chance(25) ? (game.improvise?.(random, history.fight) ?? []) : [];
    const input = random.chance(10)
      ? commonAction(game, random, history.fight)
      : random.pick(improvised.length > 0 ? improvised : random.pick(staying.length > 0 ? staying : playing).examples);
    const judged = act(ruleset, history, readAction(ruleset, history, input), {
      mode: 'enforce',
      dice: random.dice,
    });
    if ('step' in judged) history.addStep(judged.step, judged.fight);
  }
  return history;
}

function newcomer(game: RandomGame, random: Random, index: number) {
  const side = index < 2 ? `side-${index}` : `side-${random.int(0, 2)}`;
  return { id: `fighter-${index}`, side, sheet: game.sheet(random), ...game.combatant?.(random) };
}

function commonAction(game: RandomGame, random: Random, { combatants }: Fight) {
  const { id, side } = random.pick(combatants);
  const join = { type: 'join', combatant: newcomer(game, random, combatants.length) };
  const usual = [
    { type: 'post', actor: id, text: 'circles warily' },
    { type: 'adjust', target: id, hp: random.int(-2, 2), reason: 'a falling beam' },
    { type: 'adjust', target: id, startStatus: 'dazed', turns: random.int(0, 2), reason: 'smoke' },
    ...(combatants.length < 6 ? [join] : []),
  ];
  return random.pick(
    random.chance(15)
      ? [
          { type: 'yield', actor: id },
          { type: 'end', winner: side },
        ]
      : usual,
  );
}
