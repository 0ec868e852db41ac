import {
  keepPreviousData,
  QueryClient,
  skipToken,
  useInfiniteQuery,
  useMutation,
  useQuery,
  type InfiniteData,
  type UseQueryOptions,
} from '@tanstack/react-query';
import { ApiError, read, withQuery } from './client';
import type { AnswerOf, Routed } from './routes';

const MOST_RETRIES = 2;
const retry = (failures: number, error: Error) =>
  failures < MOST_RETRIES && error instanceof ApiError && error.isPassing;

// The browser's own idea of being offline would pause requests to a service on the same machine.
export const queryClient: QueryClient = new QueryClient({
  defaultOptions: {
    queries: { retry, staleTime: 5_000, networkMode: 'always' },
    mutations: { retry, networkMode: 'always' },
  },
});

/** Reads a route, which is also its key in the cache. With no path, it waits. */
export function useGet<Path extends string>(
  path: Routed<'get', Path> | undefined,
  options: Omit<UseQueryOptions<AnswerOf<'get', Path>>, 'queryKey' | 'queryFn'> = {},
) {
  return useQuery<AnswerOf<'get', Path>>({
    queryKey: [path],
    queryFn: path === undefined ? skipToken : ({ signal }) => read(path, signal),
    ...options,
  });
}

type Cursor = string | number | null;

/** Reads a list page by page, sending each page's `next` back as the parameter `cursor`. */
export function usePages<Path extends string>(path: Routed<'get', Path>, cursor = 'after') {
  type Page = Extract<AnswerOf<'get', Path>, { readonly next: Cursor }>;
  return useInfiniteQuery<Page, Error, InfiniteData<Page>, string[], Cursor>({
    queryKey: [path, 'pages'],
    initialPageParam: null,
    queryFn: ({ pageParam, signal }) => read(withQuery(path, { [cursor]: pageParam }), signal),
    getNextPageParam: ({ next }) => next,
    placeholderData: keepPreviousData,
  });
}

/** A write. Whatever is on screen is read again before it counts as done, so a page never shows what was before. */
export function useWrite<Answer, Input = void>(
  send: (input: Input) => Promise<Answer>,
  onDone?: (answer: Answer) => unknown,
) {
  return useMutation({
    mutationFn: (input: Input) => send(input),
    onSuccess: async (answer) => {
      await queryClient.invalidateQueries();
      onDone?.(answer);
    },
  });
}
