import { audit, type AuditReport, type Ruleset, type Timeline, timelineOf, type View } from '#engine';
import type { Encounter } from '../encounter';

interface Memory {
  readonly progress: number;
  readonly timelines: Map<View, Timeline>;
  audit?: AuditReport;
}

const memories = new WeakMap<Encounter, Memory>();

/** What takes a pass over the whole fight is kept until the next action or ruling. None of it depends on the viewer. */
function memoryOf(encounter: Encounter): Memory {
  const progress = encounter.actions.length + encounter.rulings.length;
  let memory = memories.get(encounter);
  if (memory?.progress !== progress) memories.set(encounter, (memory = { progress, timelines: new Map() }));
  return memory;
}

export function auditOf(encounter: Encounter, ruleset: Ruleset, newest?: Ruleset): AuditReport {
  return (memoryOf(encounter).audit ??= audit(ruleset, encounter.history, newest));
}

export function timelineIn(encounter: Encounter, view: View, ruleset: () => Ruleset): Timeline {
  const { timelines } = memoryOf(encounter);
  const timeline = timelines.get(view) ?? timelineOf(view, encounter.history, ruleset);
  timelines.set(view, timeline);
  return timeline;
}
