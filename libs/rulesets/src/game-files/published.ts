import { LRUCache } from 'lru-cache';
import type { Ruleset } from '#engine';
import { compileGame } from './compile';

const MOST_COMPILED = 200;

/** By their text, so that services in one process share the work and nothing else. */
const compiled = new LRUCache<string, Map<number, Ruleset | undefined>>({ max: MOST_COMPILED });

/** The rules of a game file under the version that a community gave it, unless it has mistakes. Its fights carry the file. */
export function publishedGame(definition: string, version: number): Ruleset | undefined {
  const versions = compiled.get(definition) ?? new Map<number, Ruleset | undefined>();
  if (!versions.has(version)) {
    const { ruleset } = compileGame(definition, { version });
    compiled.set(definition, versions.set(version, ruleset && { ...ruleset, definition }));
  }
  return versions.get(version);
}
