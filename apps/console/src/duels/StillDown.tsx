import { useQueries } from '@tanstack/react-query';
import type { CharacterState } from '#characters';
import { get } from '../api/client';
import { Notice, When } from '../ui';

/** Those of these characters who are down now. */
export function useDown(characters: readonly string[]): CharacterState[] {
  const paths = characters.map((id) => `/v1/characters/${id}` as const);
  const queries = paths.map((path) => ({ queryKey: [path], queryFn: () => get(path), staleTime: 0 }));
  return useQueries({ queries }).flatMap(({ data }) => (data?.down ? [data] : []));
}

export function StillDown({ character: { name, down } }: { character: CharacterState }) {
  return (
    <Notice tone="warn">
      {name} is still down from an earlier fight, and cannot duel until{' '}
      {down?.until ? <When time={down.until} /> : 'they have healed: ask a GM or staff to record a healing'}.
    </Notice>
  );
}
