// Never run. The type check fails if one of these mistakes would pass it.
import type { DuelView } from '#duels';
import { get, post, remove, withQuery } from './client';

export async function mistakes(id: string, anyPath: string): Promise<DuelView[]> {
  // @ts-expect-error A misspelt path.
  await get(`/v1/duel/${id}`);
  // @ts-expect-error A segment too many.
  await get(`/v1/duels/${id}/more`);
  // @ts-expect-error A path that could be anything.
  await get(anyPath);
  // @ts-expect-error One of two paths leads nowhere.
  await get(id ? '/v1/duels' : '/v1/duel');
  // @ts-expect-error A method that the route lacks.
  await remove(`/v1/duels/${id}`);
  // @ts-expect-error A misspelt field.
  await post('/v1/duels', { charater: id });
  return [
    await get(withQuery(`/v1/duels/${id}`, {})),
    // @ts-expect-error Another route's answer.
    await get(`/v1/disputes/${id}`),
  ];
}
