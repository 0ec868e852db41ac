import { countOf, type Counts, type Vitals } from '#engine';
import type { EntryRecord } from '#tables';
import type { RecordedHealing } from '../events';
import type { Appearance } from './appearance';

/**
 * A resource that counts an entry is called after it, as `item:Salve` is. So that renaming the entry refills nobody's
 * pack, a career counts each under its newest name.
 */
export class StockNames {
  readonly renamed: readonly (readonly [former: string, newest: string])[];

  constructor(named: readonly EntryRecord[]) {
    this.renamed = [...new Set(named)].flatMap(({ names, latest: { entry } }) =>
      [...names].flatMap((name) => (name === entry.name ? [] : [[name, entry.name] as const])),
    );
  }

  inCounts(counts: Counts): Counts {
    if (this.renamed.length === 0) return counts;
    const sums = new Map<string, number>();
    for (const [resource, count] of Object.entries(counts))
      sums.set(this.newest(resource), (sums.get(this.newest(resource)) ?? 0) + count);
    return Object.fromEntries(sums);
  }

  inAppearance({ entered, mark, ...rest }: Appearance): Appearance {
    return { ...rest, entered: this.inVitals(entered), mark: mark && { ...mark, left: this.inVitals(mark.left) } };
  }

  inHealing(healing: RecordedHealing): RecordedHealing {
    return healing.resources ? { ...healing, resources: this.inCounts(healing.resources) } : healing;
  }

  inVitals(vitals: Vitals): Vitals {
    return { ...vitals, resources: this.inCounts(vitals.resources), capacity: this.inCounts(vitals.capacity) };
  }

  /** The way back: under the names that one sheet has for them. */
  asIn(capacity: Counts, counts: Counts): Counts {
    if (this.renamed.length === 0) return counts;
    const newest = this.inCounts(counts);
    const theirs = Object.keys(capacity).map((resource) => [resource, countOf(newest, this.newest(resource))] as const);
    return Object.fromEntries(theirs.filter(([, count]) => count > 0));
  }

  private newest(resource: string): string {
    const kind = /^[^:]*:/.exec(resource)?.[0] ?? '';
    for (const [former, newest] of this.renamed) {
      if (resource === former) return newest;
      if (resource === kind + former) return kind + newest;
    }
    return resource;
  }
}
