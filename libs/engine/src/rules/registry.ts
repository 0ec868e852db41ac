import type { Ruleset } from './ruleset';

/** The games that a program knows, in every version that a stored fight may have pinned. */
export class Registry {
  private readonly newestFirst: readonly Ruleset[];

  constructor(rulesets: readonly Ruleset[]) {
    this.newestFirst = rulesets.toSorted((a, b) => b.version - a.version);
  }

  /** The newest version of each. */
  get all(): Ruleset[] {
    return this.newestFirst.filter((ruleset) => ruleset === this.find(ruleset.id));
  }

  /** By default, the newest version. */
  find(id: string, version?: number): Ruleset | undefined {
    return this.newestFirst.find((ruleset) => ruleset.id === id && ruleset.version === (version ?? ruleset.version));
  }

  pinnedBy({ ruleset: id, version }: { readonly ruleset: string; readonly version: number }): Ruleset {
    const ruleset = this.find(id, version);
    if (!ruleset) throw new Error(`This fight was played under version ${version} of ${id}, which is not installed.`);
    return ruleset;
  }
}
