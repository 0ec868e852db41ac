import { keepPreviousData, skipToken, useQuery } from '@tanstack/react-query';
import type { ReplayStep } from '#encounters';
import type { State, View } from '#engine';
import { get, withQuery } from '../api/client';
import { type FightPath, useFight } from '../fight/context';

/** A whole fight in one view, held in the browser so that scrubbing asks the service for nothing. */
export interface Timeline {
  readonly revision: number;
  readonly start: State;
  readonly steps: readonly ReplayStep[];
}

export const VIEW_NAMES: Readonly<Record<View, string>> = {
  'as-played': 'As played',
  'by-rules': 'By the rules',
  'as-ruled': 'As ruled',
};

const STEPS_A_PAGE = 1_000;
const CHANGING_THE_PAST = ['RulingMade', 'PostHidden'];

export const stateAfter = ({ start, steps }: Timeline, action: number): State => steps[action - 1]?.state ?? start;

async function stillHolds(path: FightPath, { revision }: Timeline, signal: AbortSignal): Promise<boolean> {
  const { events, next } = await get(withQuery(`${path}/events`, { after: revision }), signal);
  return next === null && !events.some(({ type }) => CHANGING_THE_PAST.includes(type));
}

/** Fetches only the new steps of a live fight, unless something has changed the old ones. */
async function load(path: FightPath, view: View, held: Timeline | undefined, signal: AbortSignal): Promise<Timeline> {
  const pageAfter = (after: number) =>
    get(withQuery(`${path}/replay`, { view, after, limit: STEPS_A_PAGE, states: true }), signal);
  const kept = held && (await stillHolds(path, held, signal)) ? held : undefined;
  let page = await pageAfter(kept?.steps.length ?? 0);
  // The earliest revision is the one noted, so that a ruling made between two requests is still noticed next time.
  const { revision, start = page.state } = kept ?? page;
  const steps = [...(kept?.steps ?? []), ...page.steps];
  while (page.next !== null) {
    page = await pageAfter(page.next);
    steps.push(...page.steps);
  }
  return { revision, start, steps };
}

export function useTimeline(view: View | undefined, { keepPrevious = false } = {}) {
  const { path, fight } = useFight();
  // By the rules, the first action after a ruling brings that ruling into the earlier steps.
  const onlyGrows = view !== 'by-rules' || fight.rulings === 0;
  return useQuery<Timeline>({
    queryKey: [`${path}/replay`, view],
    queryFn: view
      ? ({ client, queryKey, signal }) =>
          load(path, view, onlyGrows ? client.getQueryData(queryKey) : undefined, signal)
      : skipToken,
    structuralSharing: false,
    placeholderData: keepPrevious ? keepPreviousData : undefined,
  });
}
