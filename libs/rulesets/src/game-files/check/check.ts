import { ruleId } from '#engine';
import type { BuiltGame } from '../build';
import { compileWatched, type CompiledGame, type GameOptions, type GameSource } from '../compile';
import { Mistakes, type Mistake } from '../mistakes';
import { runExample } from './examples';
import { MOST_TRIAL_ACTIONS, playTrials, type Trials } from './trials';

export interface CheckOptions extends GameOptions {
  /** How many seeded fights to play. */
  readonly fights?: number;
}

export interface GameCheck extends CompiledGame {
  /** What may be a mistake, and does not keep the game from being used. */
  readonly warnings: readonly Mistake[];
  /** How many worked examples were run. */
  readonly examples: number;
  /** How many seeded fights were played, and how many of them came to a result. */
  readonly fights: number;
  readonly ended: number;
}

const USUAL_FIGHTS = 60;

/** Compiles a game, runs its worked examples and plays seeded fights. The same source always gives the same answer. */
export function checkGame(source: GameSource, options: CheckOptions = {}): GameCheck {
  const [mistakes, warnings] = [new Mistakes(), new Mistakes()];
  const faulty = new Set<string>();
  const { built, place, ...compiled } = compileWatched(source, options, (_, path, message) => {
    if (!faulty.has(path.join())) mistakes.add(path, message);
    faulty.add(path.join());
  });
  if (!built) return { mistakes: compiled.mistakes, warnings: [], examples: 0, fights: 0, ended: 0 };

  const { examples } = built.workshop.text;
  const broken = examples.flatMap(
    (example, index) => mistakes.attempt(() => runExample(built, example, ['examples', index])) ?? [],
  );
  const trials = mistakes.attempt(() => playTrials(built, options.fights ?? USUAL_FIGHTS));
  if (trials) {
    judgeEndings(trials, mistakes, warnings);
    judgeRules(built, trials, broken, mistakes);
    for (const type of Object.keys(built.workshop.text.actions).filter((each) => !trials.taken.has(each)))
      warnings.add(
        ['actions', type],
        `Nobody could take this action in ${trials.fights} random fights. Can the example sheet?`,
      );
  }
  return {
    ruleset: mistakes.found.length === 0 ? built.ruleset : undefined,
    mistakes: place(mistakes.found),
    warnings: place(warnings.found),
    examples: examples.length,
    fights: trials?.fights ?? 0,
    ended: trials?.ended ?? 0,
  };
}

function judgeEndings({ even, fights, ended }: Trials, mistakes: Mistakes, warnings: Mistakes): void {
  const within = `within ${MOST_TRIAL_ACTIONS} actions`;
  if (even.fights > 0 && even.ended === 0) {
    const advice =
      'Can an attack get through? A fight ends by "health" and "hurt", "downWhen", "winsWhen", "lastRound", "defeat" or "win".';
    mistakes.add(
      ['actions'],
      `A fight cannot end: none of ${even.fights} between two with the example sheet did ${within}. ${advice}`,
    );
  } else if (even.ended < even.fights || 2 * ended < fights) {
    warnings.add(
      ['actions'],
      `${fights - ended} of ${fights} random fights did not end ${within}. Can two fighters be left with no way to win?`,
    );
  }
}

function judgeRules(
  { ruleset, workshop }: BuiltGame,
  trials: Trials,
  broken: readonly string[],
  mistakes: Mistakes,
): void {
  for (const [id, { uses, path }] of workshop.rulebook.rules) {
    const full = ruleId(ruleset, id);
    if (ruleset.rules[id]?.unbreakable || uses.has('value') || trials.refused.has(full) || broken.includes(full))
      continue;
    const why = uses.has('condition')
      ? `its conditions held all through ${trials.fights} random fights. If they can fail, add an example with "breaks: ${id}".`
      : `no action, step or status has "rule: ${id}". If it only says what follows, give it "says" and "unbreakable: yes".`;
    mistakes.add(path, `Nothing can breach this rule: ${why}`);
  }
}
