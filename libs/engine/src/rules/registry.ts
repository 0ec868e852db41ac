import { ENGINE_VERSION, engineVersionOf } from '../versions';
import type { Setup } from './action';
import type { Ruleset } from './ruleset';

type Pins = Pick<Setup, 'ruleset' | 'version' | 'engineVersion'>;

/** The games that a program knows, in every version that a stored fight may have pinned. */
export class Registry {
  private readonly newestFirst: readonly Ruleset[];

  constructor(private readonly rulesets: readonly Ruleset[]) {
    this.newestFirst = rulesets.toSorted((a, b) => b.version - a.version);
  }

  /** The newest version of each, in the order given. */
  get all(): Ruleset[] {
    return this.rulesets.filter((ruleset) => ruleset === this.find(ruleset.id));
  }

  /** These, and more. */
  with(more: readonly Ruleset[]): Registry {
    return new Registry([...this.rulesets, ...more]);
  }

  /** By default, the newest version. */
  find(id: string, version?: number): Ruleset | undefined {
    return this.newestFirst.find((ruleset) => ruleset.id === id && ruleset.version === (version ?? ruleset.version));
  }

  /** The rules that a fight has pinned and this program does not have, in words. */
  lacks(pins: Pins): string | undefined {
    if (engineVersionOf(pins) > ENGINE_VERSION) return `version ${pins.engineVersion} of the engine`;
    return this.find(pins.ruleset, pins.version) ? undefined : `version ${pins.version} of ${pins.ruleset}`;
  }

  pinnedBy(pins: Pins): Ruleset {
    const [lacking, ruleset] = [this.lacks(pins), this.find(pins.ruleset, pins.version)];
    if (lacking || !ruleset) throw new Error(`This fight was played under ${lacking}, which is not installed.`);
    return ruleset;
  }
}
