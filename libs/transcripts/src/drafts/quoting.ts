import { LIMITS, type Source } from '#engine';
import { entriesOf, type SceneMessage, type Place, type Stretch } from '../scene/scene';
import type { Sentence } from '../script/sentences';
import type { Played } from '../search/rehearsal';
import { rowsOf } from '../transcript';
import type { ChosenLine } from './draft.types';

const MOST_SOURCE_LINES = 200;

export function placesOf({ throws = [], sentences = [] }: Played): Place[] {
  const places = new Map([...sentences, ...throws].map(({ place }) => [`${place.log}:${place.line}`, place]));
  return [...places.values()].sort((a, b) => a.log - b.log || a.line - b.line);
}

export function sourceOf(places: readonly Place[], stretches: readonly Stretch[]): Source | undefined {
  const [source, ...elsewhere] = [...new Set(places.map(({ log }) => log))].map((log) => ({
    file: stretches[log]?.log.name,
    lines: places.flatMap((place) => (place.log === log ? place.line : [])).slice(-MOST_SOURCE_LINES),
  }));
  return source && { ...source, ...(elsewhere.length > 0 && { elsewhere }) };
}

/** The rows of story that an action was read from. */
export function postOf({ sentences = [] }: Played): string {
  const rows = new Map(
    sentences
      .filter(({ register }) => register === 'prose')
      .map((each) => [`${each.place.log}:${each.place.line} ${each.row}`, each]),
  );
  return asPost([...rows.values()].map(asWritten).join('\n'));
}

/** An emote's first row reads on from its speaker's name. */
function asWritten({ entry: { message }, row }: Sentence): string {
  if (message.kind !== 'emote' || !message.text.startsWith(row) || !/^[\p{Ll}'’]/u.test(row)) return row;
  return `${message.speaker ?? ''}${/^['’]/.test(row) ? '' : ' '}${row}`;
}

export function chosenLines({ log, message }: SceneMessage): ChosenLine[] {
  const { time, speaker, kind } = message;
  const byLine = new Map<number, string>();
  for (const { line, text } of rowsOf(message))
    byLine.set(line, byLine.has(line) ? `${byLine.get(line)}\n${text}` : text);
  return [...byLine]
    .filter(([, text]) => text !== '')
    .map(([line, text]) => ({ log, line, time, speaker, kind, text: asPost(text) }));
}

/** Every line of a stretch as a fight would quote it, and whether its message shows a roll. */
export function linesOf(stretch: Stretch): (ChosenLine & { readonly rolls: boolean })[] {
  return entriesOf(stretch, 0).flatMap((entry) =>
    chosenLines(entry).map((line) => ({ ...line, rolls: entry.rolls.length > 0 })),
  );
}

/** Cut to the length of a post, and not in the middle of a character. */
const asPost = (text: string): string => text.slice(0, LIMITS.postCharacters).replace(/\p{Surrogate}/gu, '');
