import { type Data, entryOf, InputError } from '#engine';
import { Refusal } from '#refusal';
import type { Beat } from '../script/beats';
import { sentencesOf } from '../script/context';
import type { Candidate, Stage } from './candidate';
import { BREACH, DEFIANCE } from './costs';
import { readDeclaration } from './read-declaration';
import { readEnd } from './read-end';
import { readFigure } from './read-figure';
import { readRoll } from './read-roll';
import { type Declaration, latest, type Played } from './rehearsal';

/** What staff have settled. */
export interface Settled {
  readonly answers: Readonly<Record<string, string>>;
  readonly edits: Readonly<Record<string, readonly Data[]>>;
}

/** One way to read a log, up to one of its beats. */
export interface Reading {
  readonly before: Reading | undefined;
  /** How many beats it has read. */
  readonly length: number;
  readonly choice: Candidate;
  /** What else the beat could have been, where staff chose. */
  readonly choices?: readonly Candidate[];
  readonly textCost: number;
  readonly cost: number;
}

export interface Readings {
  /** The cheapest reading after each beat, from none to all. */
  readonly best: readonly Reading[];
  /** Each as far as it was followed. */
  readonly others: readonly Reading[];
}

/** How many readings are followed at once, how far behind the best, and for how many beats after they part from it. */
const [WIDTH, SPREAD, PATIENCE] = [12, 10, 40];
/** How far behind the best a new action may start. Later lines seldom make up for more. */
const ROOM = 5.9;

/** A beam search. Its bounds make its cost grow with the length of the log and no faster. */
export function search(stage: Stage, beats: readonly Beat[], settled: Settled, start: Candidate): Readings {
  let beam: Reading[] = [{ before: undefined, length: 0, choice: start, textCost: start.cost, cost: start.cost }];
  const others: Reading[] = [];
  for (const [index, beat] of beats.entries()) {
    const next = beam
      .flatMap((reading) => extend(stage, reading, beat, settled, reading.cost - (beam[0]?.cost ?? 0)))
      .sort((a, b) => a.cost - b.cost);
    const [best] = next;
    if (!best) throw new Error(`Nothing can be made of beat ${beat.key}.`);
    const settledPast = back(best, PATIENCE);
    // The figures that come with a roll tell its candidates apart, and cost little to try.
    const width = beat.kind === 'roll' && beats[index + 1]?.kind === 'figure' ? 4 * WIDTH : WIDTH;
    const seen = new Set<Played | undefined>();
    beam = [];
    for (const reading of next) {
      if (reading.cost > best.cost + SPREAD || seen.has(reading.choice.last)) continue;
      seen.add(reading.choice.last);
      (beam.length < width && back(reading, PATIENCE) === settledPast ? beam : others).push(reading);
    }
  }
  const best: Reading[] = [];
  for (let each = beam[0]; each; each = each.before) best.push(each);
  return { best: best.reverse(), others: [...others, ...beam.slice(1)] };
}

function back(reading: Reading, beats: number): Reading {
  let earlier = reading;
  while (earlier.before && reading.length - earlier.length < beats) earlier = earlier.before;
  return earlier;
}

function extend(stage: Stage, before: Reading, beat: Beat, { answers, edits }: Settled, behind: number): Reading[] {
  const { last } = before.choice;
  const answer = entryOf(answers, beat.key);
  const edit = entryOf(edits, beat.key);
  const candidates = edit
    ? [edited(stage, last, beat, edit)]
    : candidatesOf(stage, last, beat, answer === undefined ? Math.max(0, ROOM - behind) : Infinity);
  const chosen = candidates.find(({ value }) => value === answer);
  const choices = chosen && candidates;
  return (chosen ? [{ ...chosen, cost: 0, isLooseEnd: false }] : candidates).map((choice) => {
    const textCost = before.textCost + choice.cost + (answer !== undefined && !chosen ? DEFIANCE : 0);
    return {
      before,
      length: before.length + 1,
      choice,
      choices,
      textCost,
      cost: textCost + BREACH * (choice.last?.breaches ?? 0),
    };
  });
}

function candidatesOf(stage: Stage, last: Played | undefined, beat: Beat, room: number): Candidate[] {
  switch (beat.kind) {
    case 'roll':
      return readRoll(stage, last, beat, room);
    case 'figure':
      return readFigure(stage, last, beat);
    case 'declaration':
      return readDeclaration(stage, last, beat);
    case 'join': {
      const declaration = { type: 'join', combatant: { id: beat.fighter } };
      const joined = stage.rehearsal.play(last, {
        key: beat.key,
        at: beat.line.at,
        declaration,
        sentences: beat.line.kind === 'said' ? [beat.line] : [],
      });
      return [{ value: 'join', label: () => 'Joins', cost: 0, last: joined ?? last }];
    }
    case 'end':
      return readEnd(stage, last, beat);
  }
}

function edited(stage: Stage, previous: Played | undefined, { key, line }: Beat, edit: readonly Data[]): Candidate {
  const { rehearsal, script } = stage;
  let last = previous;
  const taken = new Set(latest(previous, 3).flatMap(({ throws = [] }) => throws));
  const rolls = script
    .slice(line.at, line.at + 30)
    .filter((each) => each.kind === 'throw')
    .filter((each) => each.speaker === line.speaker && !taken.has(each));
  for (const typed of edit) {
    const action = rehearsal.actionOf(rehearsal.fightAfter(last), typed as Declaration, true);
    const played =
      action instanceof InputError
        ? action
        : rehearsal.attempt(last, {
            key,
            at: line.at,
            declaration: {
              ...(typed as Declaration),
              type: action.type,
              actor: action.actor,
              rolls: action.rolls,
              claims: action.claims,
            },
            throws:
              line.kind === 'throw' && action.rolls ? rolls.splice(0, Object.keys(action.rolls).length) : undefined,
            sentences: line.kind === 'said' ? [line] : sentencesOf(stage.contextOf(line, action.actor ?? '')),
            isEdited: true,
          });
    if (played instanceof InputError) {
      throw new Refusal(
        'invalid',
        `The edit of action ${(last?.step.number ?? 0) + 1} (${key}) cannot be read. ${played.message}`,
      );
    }
    last = played;
  }
  return { value: 'edited', label: () => 'As staff wrote it', cost: 0, last };
}
