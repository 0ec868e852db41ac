import { audit, type AuditReport, type Ruleset, type Timeline, timelineOf, type View } from '#engine';
import type { Encounter } from '../encounter';

interface Memory {
  readonly progress: number;
  readonly timelines: Map<View, Timeline>;
  audit?: AuditReport;
}

const memories = new WeakMap<Encounter, Memory>();

/** What takes a pass over the whole fight is kept until the next action, ruling or hiding. It is the same for any viewer. */
function memoryOf(encounter: Encounter): Memory {
  const progress = encounter.actions.length + encounter.rulings.length + encounter.hiddenWords.size;
  let memory = memories.get(encounter);
  if (memory?.progress !== progress) memories.set(encounter, (memory = { progress, timelines: new Map() }));
  return memory;
}

export function auditOf(encounter: Encounter, ruleset: Ruleset, newest?: Ruleset): AuditReport {
  return (memoryOf(encounter).audit ??= encounter.hiddenWords.mask(audit(ruleset, encounter.history, newest)));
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
