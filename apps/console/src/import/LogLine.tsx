import type { Message } from '#transcripts';
import type { ReactNode } from 'react';
import { classes } from '../ui';

interface LogLineProps extends Pick<Message, 'line' | 'time' | 'speaker' | 'kind' | 'text'> {
  readonly isDimmed?: boolean;
  /** It goes on from the line above, so its speaker is not shown again. */
  readonly continues?: boolean;
  readonly file?: string | undefined;
  /** Badges or buttons at its end. */
  readonly children?: ReactNode;
}

export function LogLine({ line, time, speaker, kind, text, isDimmed, continues, file, children }: LogLineProps) {
  const heading = [time && /\d\d:\d\d/.exec(time)?.[0], file].filter(Boolean).join(' · ');
  return (
    <li className={classes('log-line', isDimmed && 'dimmed')}>
      <span className="log-number">{line}</span>
      <div className="log-words">
        {!continues && (speaker ?? heading) && (
          <div className="log-speaker">
            <bdi>{speaker}</bdi> <span>{heading}</span>
          </div>
        )}
        <p dir="auto" className={kind}>
          {text}
        </p>
      </div>
      {children && <span className="row">{children}</span>}
    </li>
  );
}
