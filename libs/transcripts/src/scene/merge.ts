import { diffArrays } from 'diff';
import { fightEntriesOf, placeOf, type SceneMessage, type Stretch, type Warning } from './scene';
import { DAY, hasDate, hasZone, MINUTE, wallClock } from './times';

export interface Merged {
  entries: SceneMessage[];
  warnings: Warning[];
}

/** Two channels share next to no lines, and two parties' logs of one channel share most. */
const SHARED_IN_ONE_CHANNEL = 0.5;
const EXCERPT = 120;

/** Makes one scene of several logs. Other channels are woven in by time; a second log of one channel is compared with the first. */
export function mergeLogs(stretches: readonly Stretch[]): Merged {
  const nameOf = (entry: SceneMessage | undefined) => stretches[entry?.log ?? 0]?.log.name ?? '';
  const warnings: Warning[] = [];
  const channels: SceneMessage[][] = [];
  for (const entries of stretches.map(fightEntriesOf)) {
    const same = channels.findIndex((channel) => isSameChannel(channel, entries));
    const channel = channels[same];
    if (channel) channels[same] = compare(channel, entries, warnings, [nameOf(channel[0]), nameOf(entries[0])]);
    else channels.push(entries);
  }
  return { entries: channels.length > 1 ? weave(channels, stretches, warnings) : channels.flat(), warnings };
}

/** Clients differ in stamps and spacing, so only who said what is compared. */
const wordsOf = ({ message }: SceneMessage): string =>
  `${message.speaker ?? ''}: ${message.text}`.replace(/[\s*`]+/g, ' ').trim();

/** Joins and notices differ between any two honest logs. */
const matters = (entry: SceneMessage): boolean => entry.message.kind !== 'status' || entry.rolls.length > 0;

function isSameChannel(a: SceneMessage[], b: SceneMessage[]): boolean {
  const [ours, theirs] = [new Set(a.filter(matters).map(wordsOf)), new Set(b.filter(matters).map(wordsOf))];
  const shared = [...theirs].filter((words) => ours.has(words)).length;
  return shared > 0 && shared >= SHARED_IN_ONE_CHANNEL * Math.min(ours.size, theirs.size);
}

/** Where both logs have something, the first stands. A line that only one has is kept, since chat has a range. */
function compare(
  first: SceneMessage[],
  second: SceneMessage[],
  warnings: Warning[],
  [firstName, secondName]: string[],
): SceneMessage[] {
  const merged: SceneMessage[] = [];
  const changes = diffArrays(first.map(wordsOf), second.map(wordsOf));
  let [inFirst, inSecond] = [0, 0];
  let [onlyFirst, onlySecond]: [SceneMessage[], SceneMessage[]] = [[], []];

  const settle = (isInside: boolean) => {
    const [ours, theirs] = [onlyFirst.filter(matters), onlySecond.filter(matters)];
    // One log may simply begin earlier or end later.
    const differs =
      (ours.length > 0 && theirs.length > 0) ||
      [...ours, ...theirs].some((entry) => isInside || entry.rolls.length > 0);
    const message = `The logs differ. ${firstName} has ${excerpt(ours)}, where ${secondName} has ${excerpt(theirs)}.`;
    if (differs)
      warnings.push({ code: 'logs-differ', message, places: [...ours, ...theirs].slice(0, 20).map(placeOf) });
    merged.push(...onlyFirst, ...(ours.length > 0 ? [] : theirs));
    [onlyFirst, onlySecond] = [[], []];
  };

  for (const { added, removed, count } of changes) {
    if (added) onlySecond = second.slice(inSecond, inSecond + count);
    else if (removed) onlyFirst = first.slice(inFirst, inFirst + count);
    else {
      settle(merged.length > 0);
      merged.push(...first.slice(inFirst, inFirst + count));
    }
    if (!added) inFirst += count;
    if (!removed) inSecond += count;
  }
  settle(false);
  return merged;
}

function excerpt([entry, ...more]: SceneMessage[]): string {
  if (!entry) return 'nothing';
  return `"${wordsOf(entry).slice(0, EXCERPT)}"${more.length > 0 ? ` and ${more.length} more` : ''}`;
}

/** No file's own order is ever changed: the sort is stable, and each file's moments only rise. */
function weave(channels: SceneMessage[][], stretches: readonly Stretch[], warnings: Warning[]): SceneMessage[] {
  const times = channels.flat().flatMap((entry) => entry.message.time ?? []);
  const momentOf = times.every(hasZone) ? Date.parse : times.every(hasDate) ? wallClock : undefined;
  const start = wallClock(times[0] ?? '00:00');

  const timed = channels.map((channel) => {
    let last = -Infinity;
    return channel.map((entry) => {
      const { time } = entry.message;
      const shift = (stretches[entry.log]?.shiftMinutes ?? 0) * MINUTE;
      // Without dates on both sides, a time of day is taken to be the nearest such to what came before.
      const near = Number.isFinite(last) ? last : start;
      if (time) last = Math.max(last, momentOf ? momentOf(time) + shift : nearest(wallClock(time) + shift, near));
      return { entry, moment: last };
    });
  });

  const spans = timed.map((channel) => channel.map(({ moment }) => moment).filter(Number.isFinite));
  const overlap =
    Math.min(...spans.map((span) => span.at(-1) ?? -Infinity)) - Math.max(...spans.map((span) => span[0] ?? Infinity));
  if (overlap < 0) {
    const message =
      'The logs cover different times, or one has no stamps, so they were put end to end. If one was kept in another time zone, shift it.';
    warnings.push({
      code: 'uncertain-order',
      message,
      places: channels.flatMap((channel) => channel.slice(0, 1).map(placeOf)),
    });
  }
  if (spans.some((span) => span.length === 0)) return channels.flat();
  // Within one minute, a post comes before the roll in the other channel.
  const rollShare = (channel: { entry: SceneMessage }[]) =>
    channel.filter(({ entry }) => entry.rolls.length > 0).length / channel.length;
  return timed
    .toSorted((a, b) => rollShare(a) - rollShare(b))
    .flat()
    .sort((a, b) => a.moment - b.moment || 0)
    .map(({ entry, moment }) => ({ ...entry, moment }));
}

const nearest = (moment: number, to: number): number => moment + Math.round((to - moment) / DAY) * DAY;
