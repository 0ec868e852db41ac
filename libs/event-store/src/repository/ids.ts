import { randomUUID } from 'node:crypto';
import { sha256 } from '#evidence';

/**
 * A UUID for something that a caller creates or does. With an idempotency key it is the same on every attempt, so
 * that a retry meets the first attempt's stream instead of starting a second one.
 */
export function idFor(kind: string, author: string, key: string | undefined): string {
  if (key === undefined) return randomUUID();
  const hex = sha256(JSON.stringify([kind, author, key]));
  // Version 8, variant 10: RFC 9562's layout for a UUID made from a hash of one's own choice.
  return `${hex.slice(0, 8)}-${hex.slice(8, 12)}-8${hex.slice(13, 16)}-8${hex.slice(17, 20)}-${hex.slice(20, 32)}`;
}
