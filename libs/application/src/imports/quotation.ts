import { type Quotation, type QuotedLine, UNREAD_ROLLS } from '#encounters';
import type { ChosenLine, Draft } from '#transcripts';

/** What is stored of the logs. Unread rolls go with it, so that the recorded fight is not taken for clean either. */
export function quotationOf({ logs, lines, warnings, unreadRolls, actions }: Draft): Quotation {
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
  const cited = new Set(actions.flatMap(({ places }) => places.map(({ log, line }) => `${log}:${line}`)));
  return {
    logs: logs.map(({ name, format, digest }, log) => ({ file: name, format, digest, warnings: warningsOf(log) })),
    lines: lines.map((each) => ({
      file: logs[each.log]?.name,
      ...quotedLineOf(each, cited.has(`${each.log}:${each.line}`)),
    })),
  };
}

/** A chat client's own line is a mere notice unless it `matters`, as a roll does. */
export function quotedLineOf({ line, time, speaker, kind, text }: ChosenLine, matters: boolean): QuotedLine {
  return {
    line,
    time: time ?? undefined,
    speaker: speaker ?? undefined,
    text: kind === 'emote' ? `/me ${text}` : text,
    ...(kind === 'status' && !matters && { notice: true }),
  };
}
