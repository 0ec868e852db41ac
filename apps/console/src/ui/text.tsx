import { ArrowRight, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Tone } from './states';

export function Badge({
  tone = 'neutral',
  icon: Icon,
  children,
}: {
  tone?: Tone;
  icon?: LucideIcon;
  children: ReactNode;
}) {
  return (
    <span className={`badge tone-${tone}`}>
      {Icon && <Icon />}
      {children}
    </span>
  );
}

/** Someone's own words. They always get this look, which no roll, finding or ruling has. */
export function Quote({ caption, children }: { caption?: string; children: string }) {
  return (
    <figure className="quote">
      {caption && <figcaption>{caption}</figcaption>}
      <blockquote dir="auto">{children}</blockquote>
    </figure>
  );
}

const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });
const MOMENT = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export const dayOf = (time: string) => DAY.format(new Date(time));

/** In the reader's own time zone. */
export function When({ time, dayOnly }: { time: string; dayOnly?: boolean }) {
  const date = new Date(time);
  return (
    <time dateTime={time} title={date.toUTCString()}>
      {(dayOnly ? DAY : MOMENT).format(date)}
    </time>
  );
}

/** Headline numbers, by label. */
export function Figures({ of }: { of: Readonly<Record<string, ReactNode>> }) {
  return (
    <dl className="figures">
      {Object.entries(of).map(([label, figure]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

/** A table that scrolls sideways by itself rather than widening the page. */
export function Table({ label, children }: { label: string; children: ReactNode }) {
  return (
    <div className="table-scroll" role="group" aria-label={label} tabIndex={0}>
      <table>{children}</table>
    </div>
  );
}

export function Becomes({ before, after }: { before: string; after: string }) {
  if (before === after) return <span>{after}</span>;
  return (
    <span className="becomes">
      <span className="muted">{before}</span> <ArrowRight role="img" aria-hidden={false} aria-label="becomes" />{' '}
      <strong>{after}</strong>
    </span>
  );
}
