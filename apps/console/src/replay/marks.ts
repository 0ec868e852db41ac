import { useMemo } from 'react';
import { decidesTheFight, stillCounts } from '#engine';
import { useFight } from '../fight/context';

export interface Mark {
  readonly action: number;
  readonly finding?: 'decisive' | 'breach';
  readonly doubted?: boolean;
  readonly ruled?: boolean;
}

/** The actions that have a finding that still counts, a doubt or a ruling in force, by number. A ruling on no one action marks when it was made. */
export function useMarks(): ReadonlyMap<number, Mark> {
  const { audit, rulings } = useFight();
  return useMemo(() => {
    const marks = new Map<number, Mark>();
    for (const finding of audit?.findings.filter(stillCounts) ?? []) {
      const [{ action }, decisive] = [finding, decidesTheFight(finding)];
      if (decisive || !marks.has(action)) marks.set(action, { action, finding: decisive ? 'decisive' : 'breach' });
    }
    for (const { action } of audit?.doubts ?? []) marks.set(action, { ...marks.get(action), action, doubted: true });
    for (const { changes, after } of rulings.filter(({ reversed }) => !reversed)) {
      for (const change of changes.filter(({ type }) => type !== 'reverse')) {
        const action = 'action' in change ? change.action : after;
        marks.set(action, { ...marks.get(action), action, ruled: true });
      }
    }
    return new Map([...marks].sort(([a], [b]) => a - b));
  }, [audit, rulings]);
}

export function markInWords({ finding, doubted, ruled }: Mark): string {
  const parts = [
    finding && (finding === 'decisive' ? 'decisive finding' : 'finding'),
    doubted && 'doubt',
    ruled && 'ruling',
  ];
  return parts.filter(Boolean).join(' and ');
}
