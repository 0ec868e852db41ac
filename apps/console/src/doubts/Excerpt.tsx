import { Fragment, type ReactNode } from 'react';
import { Quote } from '../ui';

const AT_FIRST = 6;

export interface ExcerptLine {
  readonly file?: string | undefined;
  readonly line: number;
  readonly speaker?: string | null | undefined;
  readonly text: string;
  readonly hidden?: boolean;
}

interface ExcerptProps {
  readonly lines: readonly ExcerptLine[];
  /** What goes under each line. */
  readonly under?: (line: ExcerptLine) => ReactNode;
}

/** The lines of a chat log that something rests on. */
export function Excerpt({ lines, under }: ExcerptProps) {
  if (lines.length === 0) return null;
  return (
    <>
      <Lines lines={lines.slice(0, AT_FIRST)} under={under} />
      {lines.length > AT_FIRST && (
        <details>
          <summary>{lines.length - AT_FIRST} more</summary>
          <Lines lines={lines.slice(AT_FIRST)} under={under} />
        </details>
      )}
    </>
  );
}

function Lines({ lines, under }: ExcerptProps) {
  return lines.map((one, index) => {
    const { file, line, speaker, text, hidden } = one;
    return (
      <Fragment key={index}>
        <Quote caption={[file, `line ${line}`, hidden ? 'hidden by staff' : speaker].filter(Boolean).join(', ')}>
          {text}
        </Quote>
        {under?.(one)}
      </Fragment>
    );
  });
}
