import { InputError, problemAt, quoted, spelledAs, suggestion, type Path, type Problem } from '#engine';

/** Something wrong with a game file. It has a line if the game was given as text. */
export interface Mistake extends Problem {
  readonly line?: number;
}

/** Gathers mistakes, so that one does not hide the next. */
export class Mistakes {
  readonly found: Problem[] = [];

  add(path: Path, message: string): void {
    this.found.push(problemAt(path, message));
  }

  attempt<T>(part: () => T): T | undefined {
    try {
      return part();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.found.push(...error.problems);
      return undefined;
    }
  }
}

export function refuse(path: Path, message: string): never {
  throw InputError.at(path, message);
}

/** Gives up on something that rests on a mistake which has been told already. */
export function alreadyTold(): never {
  throw new InputError([]);
}

/** The one of `names` that was typed. `what` is such as "status". */
export function oneOf(names: readonly string[], typed: string, what: string, path: Path): string {
  const advice = () => (names.length > 0 ? suggestion(names, typed) : 'The game declares none.');
  return spelledAs(names, typed) ?? refuse(path, `There is no ${what} ${quoted(typed)}. ${advice()}`);
}

/** In the order of their names, since a store need not keep that of the file. */
export function sortedEntries<T>(entries: Readonly<Record<string, T>> = {}): [string, T][] {
  return Object.entries(entries).sort(([a], [b]) => (a < b ? -1 : 1));
}

/** `maxHp` and `off-balance` as a sentence has them. */
export function spoken(name: string): string {
  return name.replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`).replace(/[-_]+/g, ' ');
}
