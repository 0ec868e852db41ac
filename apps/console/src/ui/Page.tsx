import { ChevronLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useCommunity } from '../api/session';
import { classes } from './Button';

interface PageProps {
  readonly title: string;
  readonly lead?: ReactNode;
  readonly back?: { readonly to: string; readonly label: string };
  readonly actions?: ReactNode;
  readonly narrow?: boolean;
  readonly children?: ReactNode;
}

export function Page({ title, lead, back, actions, narrow, children }: PageProps) {
  const community = useCommunity().data?.name ?? 'Encounter log';
  return (
    <div className={classes('page', narrow && 'narrow')}>
      <title>{`${title} · ${community}`}</title>
      <div className="page-head">
        <div className="stack tight">
          {back && (
            <Link className="back-link" to={back.to}>
              <ChevronLeft />
              {back.label}
            </Link>
          )}
          <h1>{title}</h1>
          {lead && <div className="muted">{lead}</div>}
        </div>
        {actions && <div className="row">{actions}</div>}
      </div>
      {children}
    </div>
  );
}

interface CardProps {
  readonly title?: string;
  readonly actions?: ReactNode;
  readonly className?: string;
  readonly children: ReactNode;
}

export function Card({ title, actions, className, children }: CardProps) {
  return (
    <section className={classes('card', className)} aria-label={title}>
      {title && (
        <div className="row spread">
          <h2>{title}</h2>
          {actions && <div className="row">{actions}</div>}
        </div>
      )}
      {children}
    </section>
  );
}
