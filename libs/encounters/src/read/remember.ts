import { type Ruleset, type Stepwise, stepwiseTimelineOf, type Timeline, timelineOf, type View } from '#engine';
import type { Encounter } from '../encounter';

interface Memory {
  readonly progress: number;
  readonly timelines: Map<View, Timeline>;
  readonly answers: Map<string, Promise<unknown>>;
}

/** Anyone can think of more questions about odds. */
const MOST_ANSWERS = 32;

const memories = new WeakMap<Encounter, Memory>();

/** What takes a pass over the whole fight is kept until the next action, ruling or hiding. */
function memoryOf(encounter: Encounter): Memory {
  const progress = encounter.actions.length + encounter.rulings.length + encounter.hiddenWords.size;
  let memory = memories.get(encounter);
  if (memory?.progress !== progress)
    memories.set(encounter, (memory = { progress, timelines: new Map(), answers: new Map() }));
  return memory;
}

/** Those who ask at once share one piece of work. `question` must name all that the answer depends on but the fight. */
export function remembered<Answer>(
  encounter: Encounter,
  question: string,
  work: () => Promise<Answer>,
): Promise<Answer> {
  const { answers } = memoryOf(encounter);
  const known = answers.get(question);
  if (known) return known as Promise<Answer>;
  if (answers.size >= MOST_ANSWERS) answers.clear();
  const answer = work();
  answers.set(question, answer);
  answer.catch(() => answers.delete(question));
  return answer;
}

function masked({ hiddenWords }: Encounter, timeline: Timeline): Timeline {
  if (hiddenWords.size === 0) return timeline;
  return {
    ...timeline,
    moments: timeline.moments.map((moment) => ({ ...moment, step: hiddenWords.mask(moment.step) })),
  };
}

export function timelineIn(encounter: Encounter, view: View, ruleset: () => Ruleset): Timeline {
  const { timelines } = memoryOf(encounter);
  const timeline = timelines.get(view) ?? masked(encounter, timelineOf(view, encounter.history, ruleset));
  timelines.set(view, timeline);
  return timeline;
}

/** Works a view out ahead, so that `timelineIn` finds it ready. */
export function* preparingTimeline(encounter: Encounter, view: View, ruleset: () => Ruleset): Stepwise<void> {
  const { timelines } = memoryOf(encounter);
  timelines.set(view, masked(encounter, yield* stepwiseTimelineOf(view, encounter.history.fork(), ruleset)));
}
