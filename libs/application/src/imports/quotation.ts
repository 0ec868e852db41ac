import { type Quotation, UNREAD_ROLLS } from '#encounters';
import type { Draft } from '#transcripts';

/** What is stored of the logs. Unread rolls go with it, so that the recorded fight is not taken for clean either. */
export function quotationOf({ logs, lines, warnings, unreadRolls }: Draft): Quotation {
  const unread = {
    code: UNREAD_ROLLS,
    message: 'These lines look like rolls, but were not read as rolls, and so were not checked.',
    places: unreadRolls,
  };
  const warningsOf = (log: number) =>
    [...warnings, unread]
      .map(({ code, message, places }) => ({
        code,
        message,
        lines: places.filter((place) => place.log === log).map(({ line }) => line),
      }))
      .filter((warning) => warning.lines.length > 0);
  return {
    logs: logs.map(({ name, format, digest }, log) => ({ file: name, format, digest, warnings: warningsOf(log) })),
    lines: lines.map(({ log, line, time, speaker, kind, text }) => ({
      file: logs[log]?.name,
      line,
      time: time ?? undefined,
      speaker: speaker ?? undefined,
      text: kind === 'emote' ? `/me ${text}` : text,
    })),
  };
}
