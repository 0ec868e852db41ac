import { BookOpen } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { labelOf } from '../lib/words';
import { Dialog } from '../ui';
import { useAddress, useFight } from './context';

export function ActionLink({ action, view, children }: { action: number; view?: string; children?: ReactNode }) {
  const address = useAddress();
  return (
    <Link to={address(useFight().home, { action, view })} preventScrollReset>
      {children ?? `Action ${action}`}
    </Link>
  );
}

export function RuleLink({ rule }: { rule: string }) {
  const { ruleset } = useFight();
  const [open, setOpen] = useState(false);
  const name = labelOf(rule.slice(rule.indexOf('.') + 1));
  return (
    <>
      <button type="button" className="rule-link" aria-label={`Rule: ${name}`} onClick={() => setOpen(true)}>
        <BookOpen />
        {name}
      </button>
      {open && (
        <Dialog title={`Rule: ${name}`} onClose={() => setOpen(false)}>
          <p>{ruleset?.rules.find(({ id }) => id === rule)?.says ?? 'The text of this rule is not available.'}</p>
          <p className="muted small">
            <code>{rule}</code>
            {ruleset && ` · ${ruleset.name}, version ${ruleset.version}. ${ruleset.credit}`}
          </p>
        </Dialog>
      )}
    </>
  );
}
