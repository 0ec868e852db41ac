import { withQuery } from './client';
import { useGet } from './queries';

/** An admin may publish a game at any time, but a numbered version never changes. */
const NEWEST_LASTS_MS = 60_000;

export function useRulesets() {
  return useGet('/v1/rulesets', { staleTime: NEWEST_LASTS_MS });
}

export function useRuleset(id: string | undefined, version?: number) {
  const path = id ? withQuery(`/v1/rulesets/${encodeURIComponent(id)}`, { version }) : undefined;
  return useGet(path, { staleTime: version === undefined ? NEWEST_LASTS_MS : 'static' });
}

export function useRulesetName(): (id: string) => string {
  const rulesets = useRulesets().data?.rulesets;
  return (id) => rulesets?.find((ruleset) => ruleset.id === id)?.name ?? id;
}
