import type { Draft, Place } from '#transcripts';
import { Excerpt } from '../doubts/Excerpt';

export function CitedLines({ draft: { lines, logs }, places }: { draft: Draft; places: readonly Place[] }) {
  const cited = lines.filter(({ log, line }) => places.some((place) => place.log === log && place.line === line));
  return (
    <Excerpt lines={cited.map((line) => ({ ...line, file: logs.length > 1 ? logs[line.log]?.name : undefined }))} />
  );
}
