import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { draftQuery } from './queries';
import { useWork } from './use-work';
import { withDrafted } from './work';

/** The draft of the plan or, while that is awaited or cannot be made, the last one that was. */
export function useLatestDraft() {
  const { work, plan, update } = useWork();
  const current = useQuery(draftQuery(plan));
  const isDrafted = current.isSuccess;
  const earlier = work.drafted.at(-1);
  const lastGood = useQuery({
    ...draftQuery(earlier ?? plan),
    enabled: earlier !== undefined && current.data === undefined,
    staleTime: Infinity,
  });
  useEffect(() => {
    if (isDrafted) update((before) => withDrafted(before, plan));
  }, [isDrafted, plan, update]);
  return { draft: current.data ?? lastGood.data, current };
}
