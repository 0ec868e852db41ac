import type { AuditedFinding } from './audit-report';

/** No ruling has dealt with it, and the newest rules find it too. */
export const stillCounts = ({ ruled, cleared }: AuditedFinding): boolean => !ruled && !cleared;

/** The result as it now stands rests on this breach. Nothing else may be said to have decided a fight. */
export function decidesTheFight(finding: AuditedFinding): boolean {
  const { decisive, decisiveAsRuled = decisive } = finding;
  return stillCounts(finding) && decisiveAsRuled === true;
}
