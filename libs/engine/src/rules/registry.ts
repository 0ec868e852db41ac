import { ENGINE_VERSION, engineVersionOf } from '../versions';
import type { Setup } from './action';
import type { Ruleset } from './ruleset';

type Pins = Pick<Setup, 'ruleset' | 'version' | 'engineVersion' | 'definition'>;

/** Makes the rules of a game file's text, if it is sound. */
export type Compile = (definition: string, version: number) => Ruleset | undefined;

/** The games that a program knows, in every version that a stored fight may have pinned. */
export class Registry {
  private readonly newestFirst: readonly Ruleset[];

  constructor(
    private readonly rulesets: readonly Ruleset[],
    private readonly compile?: Compile,
  ) {
    this.newestFirst = rulesets.toSorted((a, b) => b.version - a.version);
  }

  /** The newest version of each, in the order given. */
  get all(): Ruleset[] {
    return this.rulesets.filter((ruleset) => ruleset === this.find(ruleset.id));
  }

  /** These, and more. */
  with(more: readonly Ruleset[]): Registry {
    return new Registry([...this.rulesets, ...more], this.compile);
  }

  /** By default, the newest version. */
  find(id: string, version?: number): Ruleset | undefined {
    return this.newestFirst.find((ruleset) => ruleset.id === id && ruleset.version === (version ?? ruleset.version));
  }

  /** The rules that a fight has pinned, if they are to be had. One that carries its game needs nothing else. */
  rulesOf({ ruleset: id, version, definition }: Pins): Ruleset | undefined {
    if (definition === undefined) return this.find(id, version);
    const carried = this.compile?.(definition, version);
    return carried?.id === id ? carried : undefined;
  }

  /** A release mends a built-in game, but a community changes its own: a later version says nothing of an earlier fight. */
  newestFor(pins: Pins): Ruleset | undefined {
    return pins.definition === undefined ? this.find(pins.ruleset) : this.rulesOf(pins);
  }

  /** The rules that a fight has pinned and this program does not have, in words. */
  lacks(pins: Pins): string | undefined {
    if (engineVersionOf(pins) > ENGINE_VERSION) return `version ${pins.engineVersion} of the engine`;
    return this.rulesOf(pins) ? undefined : `version ${pins.version} of ${pins.ruleset}`;
  }

  pinnedBy(pins: Pins): Ruleset {
    const [lacking, ruleset] = [this.lacks(pins), this.rulesOf(pins)];
    if (lacking || !ruleset) throw new Error(`This fight was played under ${lacking}, which is not installed.`);
    return ruleset;
  }
}
