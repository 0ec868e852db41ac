import { type Data, fieldOf, InputError, isData, type Path, sameData, spelledAs } from '#engine';

const OF_A_FIGHT = ['format', 'title', 'ruleset', 'kind', 'playedAt', 'combatants'];
const OF_A_FIGHTER = ['id', 'character', 'side', 'at'];
const WHY = 'A submitted fight is judged by the approved sheets and the house rules of its date, so leave this out.';

/** The fight as a player may give it: registered characters, under the register's names and the community's rules. */
export function approvedOnly(fight: Data): Data {
  const { combatants, ...terms } = only(OF_A_FIGHT, fight, []);
  if (!Array.isArray(combatants)) throw InputError.at(['combatants'], 'List the characters who fought.');
  return { ...terms, combatants: combatants.map((each, index) => fighterOf(each, ['combatants', index])) };
}

/** An edit may say when a listed fighter came in, but bring in nobody else, and answer no question. */
export function approvedEdits(edits: Readonly<Record<string, readonly Data[]>>): Record<string, Data[]> {
  const approved = (key: string, action: Data) => {
    const joiner = fieldOf(action, 'combatant');
    if (isData(joiner) && Object.keys(joiner).some((name) => name !== 'id')) {
      throw InputError.at(['edits', key], 'List whoever joins among the fighters, and give only their id here.');
    }
    return Object.fromEntries(Object.entries(action).filter(([name]) => !spelledAs(['assumptions'], name)));
  };
  return Object.fromEntries(
    Object.entries(edits).map(([key, actions]) => [key, actions.map((each) => approved(key, each))]),
  );
}

function fighterOf(given: unknown, path: Path): Data {
  if (!isData(given) || typeof fieldOf(given, 'character') !== 'string') {
    throw InputError.at([...path, 'character'], 'Everyone in a submitted fight must be a registered character.');
  }
  return only(OF_A_FIGHTER, given, path, ['name']);
}

const saysNothing = (value: unknown) => value === null || value === false || value === '' || sameData(value, {});

function only(allowed: readonly string[], given: Data, path: Path, ignored: readonly string[] = []): Data {
  return Object.fromEntries(
    Object.entries(given).flatMap(([typed, value]) => {
      const name = spelledAs(allowed, typed);
      if (name !== undefined) return [[name, value]];
      if (saysNothing(value) || spelledAs(ignored, typed) !== undefined) return [];
      throw InputError.at([...path, typed], WHY);
    }),
  );
}
