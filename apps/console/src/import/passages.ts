import type { ChosenLine, Draft, DraftedAction, Place, Warning } from '#transcripts';

/** Some lines of the log, and what the draft makes of them. */
export interface Passage {
  lines: (ChosenLine & { actions: number[] })[];
  actions: DraftedAction[];
  warnings: Warning[];
}

const keyOf = ({ log, line }: Place) => `${log}:${line}`;

/** Cuts the log after each action's roll and its reports. */
export function passagesOf({ lines, actions, warnings }: Draft): Passage[] {
  const indexes = new Map(lines.map((line, index) => [keyOf(line), index]));
  const linked = lines.map((line) => ({ ...line, actions: [] as number[] }));
  for (const { number, places } of actions) {
    for (const place of places) linked[indexes.get(keyOf(place)) ?? -1]?.actions.push(number);
  }

  const empty = (): Passage => ({ lines: [], actions: [], warnings: [] });
  const passages: Passage[] = [];
  let taken = 0;
  for (const action of actions) {
    let end = (indexes.get(/^\d+:\d+/.exec(action.key)?.[0] ?? '') ?? -1) + 1;
    for (let at = end; linked[at]?.actions.every((number) => number === action.number); at++) {
      if (linked[at]?.actions.length === 1) end = at + 1;
    }
    if (end > taken || passages.length === 0) passages.push({ ...empty(), lines: linked.slice(taken, end) });
    passages.at(-1)?.actions.push(action);
    taken = Math.max(taken, end);
  }
  if (taken < linked.length) passages.push({ ...empty(), lines: linked.slice(taken) });

  const homes = new Map(passages.flatMap((passage) => passage.lines.map((line) => [keyOf(line), passage] as const)));
  const homeOf = ({ places }: Warning) => places.map((place) => homes.get(keyOf(place))).findLast(Boolean);
  for (const warning of warnings) homeOf(warning)?.warnings.push(warning);
  return passages;
}
