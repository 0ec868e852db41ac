import { keepPreviousData } from '@tanstack/react-query';
import type { HouseRulesInForce } from '#community';
import { type Data, entryOf, sameData } from '#engine';
import { withQuery } from '../api/client';
import { useGet } from '../api/queries';
import { inWords } from '../lib/words';
import { Notice, When } from '../ui';

/** The community's house rules for a fight of that date or, with none, of today. */
export function useHouseRulesAt(ruleset: string | undefined, at: string | undefined) {
  const path = ruleset ? withQuery(`/v1/settings/house-rules/${ruleset}/in-force`, { at }) : undefined;
  return useGet(path, { placeholderData: keepPreviousData }).data;
}

interface LaterProps {
  readonly inForce: HouseRulesInForce | undefined;
  /** Those that the fight names for itself. */
  readonly options: Data;
  /** What can be done about it. */
  readonly children: string;
}

/** Nothing, unless a past fight is judged by house rules that were set after its date. */
export function LaterHouseRules({ inForce, options, children }: LaterProps) {
  const applied = Object.entries(inForce?.options ?? {}).filter(([name, value]) =>
    sameData(entryOf(options, name) ?? value, value),
  );
  if (!inForce?.setLater || !inForce.setAt || applied.length === 0) return null;
  return (
    <Notice tone="warn">
      This fight is judged by house rules that were set after its date, on <When time={inForce.setAt} dayOnly />:{' '}
      {inWords(Object.fromEntries(applied))}. {children}
    </Notice>
  );
}
