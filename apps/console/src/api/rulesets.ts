import type { RulesetList } from '@application/encounters/encounters.types';
import type { RulesetDescription } from '#engine';
import { withQuery } from './client';
import { useGet } from './queries';

export function useRulesets() {
  return useGet<RulesetList>('/v1/rulesets', { staleTime: 'static' });
}

export function useRuleset(id: string | undefined, version?: number) {
  const path = id ? withQuery(`/v1/rulesets/${encodeURIComponent(id)}`, { version }) : undefined;
  return useGet<RulesetDescription>(path, { staleTime: 'static' });
}

export function useRulesetName(): (id: string) => string {
  const rulesets = useRulesets().data?.rulesets;
  return (id) => rulesets?.find((ruleset) => ruleset.id === id)?.name ?? id;
}
