import { Quote } from '../ui';

const AT_FIRST = 6;

export interface ExcerptLine {
  readonly file?: string | undefined;
  readonly line: number;
  readonly speaker?: string | null | undefined;
  readonly text: string;
  readonly hidden?: boolean;
}

/** The lines of a chat log that something rests on. */
export function Excerpt({ lines }: { lines: readonly ExcerptLine[] }) {
  if (lines.length === 0) return null;
  return (
    <>
      <Lines lines={lines.slice(0, AT_FIRST)} />
      {lines.length > AT_FIRST && (
        <details>
          <summary>{lines.length - AT_FIRST} more</summary>
          <Lines lines={lines.slice(AT_FIRST)} />
        </details>
      )}
    </>
  );
}

function Lines({ lines }: { lines: readonly ExcerptLine[] }) {
  return lines.map(({ file, line, speaker, text, hidden }, index) => (
    <Quote
      key={index}
      caption={[file, `line ${line}`, hidden ? 'hidden by staff' : speaker].filter(Boolean).join(', ')}
    >
      {text}
    </Quote>
  ));
}
