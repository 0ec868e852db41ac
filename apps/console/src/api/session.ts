import { useQuery } from '@tanstack/react-query';
import { hasRole, type Role } from '#access';
import type { Me, MemberView } from '#community';
import { forgetAllKept } from '../lib/kept';
import { ApiError, get, onKeyRefused, savedKey } from './client';
import { queryClient, useGet } from './queries';

const CHECK_KEY_MS = 30_000;

let wasRefused = false;

async function whoAmI(): Promise<Me | null> {
  if (savedKey.get() === null) return null;
  try {
    return await get('/v1/me');
  } catch (error) {
    if (!(error instanceof ApiError) || error.status !== 401) throw error;
    return null;
  }
}

export function useSession() {
  return useQuery({ queryKey: ['me'], queryFn: whoAmI, staleTime: CHECK_KEY_MS, refetchInterval: CHECK_KEY_MS });
}

/** The member who is signed in. The shell shows no page until that is known. */
export function useMe(): Me | undefined {
  return useSession().data ?? undefined;
}

/** Only for choosing what to show: the service decides what is allowed. */
export function useRole(least: Role): boolean {
  return hasRole(useMe(), least);
}

/** Empty for those who may not list them. */
export function useMembers(): readonly MemberView[] {
  return useGet(useRole('recorder') ? '/v1/members' : undefined).data?.members ?? [];
}

export function useCommunity() {
  return useGet('/v1/settings', { staleTime: 60_000 });
}

/** Nothing that one member was shown may be left for the next. */
function changeKey(key: string | null, me: Me | null): void {
  wasRefused = false;
  savedKey.set(key);
  queryClient.removeQueries({ predicate: ({ queryKey }) => queryKey[0] !== 'me' });
  queryClient.setQueryData(['me'], me);
}

export async function signIn(key: string): Promise<void> {
  if (/[^\x20-\x7e]/.test(key)) throw new Error('That is not a key. Paste it again, with nothing before or after it.');
  changeKey(key, await get('/v1/me', undefined, { authorization: `Bearer ${key}` }));
}

export function signOut(): void {
  forgetAllKept();
  changeKey(null, null);
}

/** The last key stopped working, and nobody has signed in since. */
export const keyWasRefused = () => wasRefused;

// What is on show is read again as a stranger. Drafts stay, for when the member is back with a new key.
onKeyRefused(() => {
  wasRefused = true;
  savedKey.set(null);
  queryClient.setQueryData(['me'], null);
  void queryClient.resetQueries({ predicate: ({ queryKey }) => queryKey[0] !== 'me' });
});

savedKey.onChangeInAnotherTab(() => location.reload());
