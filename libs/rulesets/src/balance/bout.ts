import {
  act,
  type Combatant,
  type Dice,
  type Fight,
  FightHistory,
  type Judged,
  open,
  type Ruleset,
  type Setup,
} from '#engine';
import { Random } from '../random';
import { Players } from './players';

const MOST_ACTIONS = 600;

/** In a game where only a GM can say that someone falls, a fight is lost by whoever first takes this many blows. */
export const BLOWS_TO_LOSE = 3;

export interface Match {
  readonly setup: Setup;
  /** The types of action that the fighters choose among on their turns. */
  readonly actions: readonly string[];
}

export interface Bout {
  readonly fight: Fight;
  /** Null if it did not end. A `winner` of null is a draw. */
  readonly result: { readonly winner: string | null } | null;
  readonly rounds: number;
  /** How many actions were tried, as a measure of the work. */
  readonly judged: number;
}

/** Plays one seeded fight between two, with fair dice. */
export function playBout(
  ruleset: Ruleset,
  { setup, actions }: Match,
  seed: number,
  tell?: (judged: Judged) => void,
): Bout {
  // Neighbouring seeds would otherwise begin with dice that are alike.
  const random = new Random(new Random(Math.imul(seed, 0x9e3779b1) >>> 0).int(0, 2 ** 32 - 1));
  const dice: Dice = ({ sides, count }) => Array.from({ length: count }, () => random.int(1, sides));
  const history = new FightHistory(open(ruleset, setup));
  const players = new Players(ruleset, history, actions, random);
  let [judged, rounds] = [0, 1];

  const playNext = () => {
    for (const action of players.choices()) {
      const outcome = act(ruleset, history, action, { mode: 'enforce', dice, quiet: !tell });
      judged++;
      if ('refusal' in outcome || !players.standBy(outcome)) continue;
      history.addStep(outcome.step, outcome.fight);
      rounds = Math.max(rounds, outcome.fight.round);
      tell?.(outcome);
      return true;
    }
    return false;
  };
  const result = () => history.fight.result ?? (ruleset.needsGm ? byBlows(history.fight) : null);
  while (!result() && history.steps.length < MOST_ACTIONS) if (!playNext()) break;
  return { fight: history.fight, result: result(), rounds, judged };
}

function byBlows({ combatants }: Fight): Bout['result'] {
  const blowsOn = ({ tallies }: Combatant) => Object.values(tallies).reduce((sum, count) => sum + count, 0);
  const standing = combatants.filter((each) => blowsOn(each) < BLOWS_TO_LOSE);
  return standing.length < combatants.length ? { winner: standing[0]?.side ?? null } : null;
}
