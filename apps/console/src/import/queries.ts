import { queryOptions } from '@tanstack/react-query';
import { post, read } from '../api/client';
import type { AnswerOf, Routed } from '../api/routes';
import { routesFor } from './errand';
import { type Plan, requestOf } from './plan';
import { pathOf, type Source, withLogs } from './source';

const POLL_MS = 300;

/** Any route about one log. */
export function aboutLog<Path extends string>(source: Source, path: Routed<'get', Path>) {
  return queryOptions({ queryKey: [path], queryFn: () => withLogs([source], () => read<AnswerOf<'get', Path>>(path)) });
}

export function logQuery(source: Source) {
  return queryOptions({
    ...aboutLog(source, pathOf(source)),
    refetchInterval: ({ state }) => state.data?.status === 'reading' && !state.error && POLL_MS,
  });
}

export function draftQuery(plan: Plan) {
  const request = requestOf(plan);
  const path = `${routesFor(plan.sources[0]?.isOwn)}/drafts` as const;
  return queryOptions({
    queryKey: ['draft', path, request],
    queryFn: () => withLogs(plan.sources, () => post(path, request)),
  });
}
