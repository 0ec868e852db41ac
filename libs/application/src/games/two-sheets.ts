import { type Data, type FileContext, InputError, open, parseFightFile, type Ruleset, type Setup } from '#engine';
import { registry } from '#rulesets';

interface Asked {
  readonly sheets?: readonly Data[] | undefined;
  readonly options?: Data;
}

/** A fight between two sheets that belong to nobody. Nobody typed its file, so a fault is told by its place in the request. */
export function setupBetween(ruleset: Ruleset, { sheets = [], options }: Asked, context: FileContext = {}): Setup {
  const combatants = ['First', 'Second'].map((name, index) => ({
    id: name.toLowerCase(),
    name,
    sheet: sheets[index] ?? ruleset.exampleSheet,
  }));
  try {
    const { setup } = parseFightFile({ ruleset: ruleset.id, options, combatants }, registry, { ...context, ruleset });
    return open(ruleset, setup).setup;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const placeOf = (field: string) =>
      field.replace(/^combatants(\[\d\])(?:\.sheet)?/, 'sheets$1').replace(/^options/, 'proposed');
    throw new InputError(error.problems.map(({ field, message }) => ({ field: placeOf(field), message })));
  }
}
