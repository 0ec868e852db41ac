import { useGet } from '../api/queries';

/** A game and one of its tables. */
export interface Address {
  readonly ruleset: string;
  readonly table: string;
}

/** Of its page. Its routes are the same, under `/v1`. */
export const pathOf = ({ ruleset, table }: Address) =>
  `/tables/${encodeURIComponent(ruleset)}/${encodeURIComponent(table)}` as const;

export function useTables(ruleset: string | undefined) {
  return useGet(ruleset ? `/v1/tables/${encodeURIComponent(ruleset)}` : undefined);
}
