import type { DraftAnswer, HeldLog } from '@application/imports/imports.types';
import { queryOptions } from '@tanstack/react-query';
import { get, post } from '../api/client';
import { routesFor } from './errand';
import { type Plan, requestOf } from './plan';
import { pathOf, type Source, withLogs } from './source';

const POLL_MS = 300;

/** Any route about one log. */
export function aboutLog<Answer>(source: Source, path: string) {
  return queryOptions({ queryKey: [path], queryFn: () => withLogs([source], () => get<Answer>(path)) });
}

export function logQuery(source: Source) {
  return queryOptions({
    ...aboutLog<HeldLog>(source, pathOf(source)),
    refetchInterval: ({ state }) => state.data?.status === 'reading' && !state.error && POLL_MS,
  });
}

export function draftQuery(plan: Plan) {
  const request = requestOf(plan);
  const path = `${routesFor(plan.sources[0]?.isOwn)}/drafts`;
  return queryOptions({
    queryKey: ['draft', path, request],
    queryFn: () => withLogs(plan.sources, () => post<DraftAnswer>(path, request)),
  });
}
