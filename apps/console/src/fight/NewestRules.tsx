import type { AuditReport } from '#engine';
import { counted } from '../lib/words';
import { Badge, Notice } from '../ui';
import { Outcomes } from './Findings';
import { ActionLink, RuleLink } from './links';

const MOST_LISTED = 20;

/** For a fight that pinned older rules, where the newest say something else. */
export function NewestRules({ audit: { newest, findings } }: { audit: AuditReport }) {
  if (!newest) return null;
  const cleared = findings.filter((finding) => finding.cleared).length;
  const added = newest.findings.filter((finding) => finding.added);
  return (
    <section className="stack" aria-label="By the newest rules">
      <Notice tone="neutral">
        <strong>By the newest rules.</strong> This fight keeps the rules that it was opened under, and rulings go by
        those. The newest make {newest.findings.length > 0 ? counted(newest.findings.length, 'finding') : 'no finding'}
        {cleared > 0 && `, and clear ${cleared} of those above`}.
      </Notice>
      <Outcomes audit={newest} />
      {added.length > 0 && (
        <ul className="list">
          {added.slice(0, MOST_LISTED).map(({ action, rule, message }, index) => (
            <li key={index}>
              <Badge tone="neutral">Only by the newest</Badge> <ActionLink action={action} />: {message}{' '}
              <RuleLink rule={rule} />
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
