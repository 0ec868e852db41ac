// From plain data to plain data, for the worker's thread.
import { chatLine, type Data, describeRuleset, InputError, outcomeOf, spelledAs, tellOutcome } from '#engine';
import { checkGame, compileGame, type Mistake, playBout, registry } from '#rulesets';
import type { GameCheckView, TrialFight } from './games.types';
import { setupBetween } from './two-sheets';

export type DefinitionCheck = Omit<GameCheckView, 'after' | 'effects' | 'affected'>;

export interface TrialJob {
  readonly definition: string;
  readonly sheets?: readonly Data[] | undefined;
  readonly seed: number;
}

export function checkDefinition(definition: string): DefinitionCheck {
  const { ruleset, ...check } = checkGame(definition);
  if (!ruleset) return check;
  const builtIn = spelledAs(
    registry.all.map(({ id }) => id),
    ruleset.id,
  );
  if (!builtIn) return { ...check, game: describeRuleset(ruleset) };
  return { ...check, mistakes: [{ field: 'id', message: `"${builtIn}" is a built-in game. Give yours another id.` }] };
}

export function refusalFor(mistakes: readonly Mistake[]): InputError {
  const placeOf = ({ line, field }: Mistake) => [line && `line ${line}`, field].filter(Boolean).join(', ');
  return new InputError(mistakes.map((mistake) => ({ field: placeOf(mistake), message: mistake.message })));
}

/** One seeded fight under a file that need not be published. */
export function tryDefinition({ definition, sheets, seed }: TrialJob): TrialFight {
  const { ruleset, mistakes } = compileGame(definition);
  if (!ruleset) throw refusalFor(mistakes);
  const setup = setupBetween(ruleset, { sheets });
  const lines: string[] = [];
  // Every action is in use, since it is the file that is on trial and not the fighters.
  const match = { setup, actions: Object.keys(ruleset.actions) };
  const { fight } = playBout(ruleset, match, seed, (judged) => lines.push(chatLine(judged.step, judged.fight)));
  return {
    seed,
    lines,
    outcome: fight.result ? `It is ${tellOutcome(fight, outcomeOf(fight))}.` : 'It did not come to an end.',
  };
}
