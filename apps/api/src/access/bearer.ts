import type { FastifyRequest } from 'fastify';
import { Refusal } from '#refusal';

export const noKey = () => new Refusal('unauthenticated', 'Send your key as "Authorization: Bearer KEY".');

export function keyIn({ headers: { authorization } }: FastifyRequest): string | undefined {
  if (authorization === undefined) return undefined;
  const key = /^Bearer +(.+)$/is.exec(authorization)?.[1];
  if (key === undefined) throw noKey();
  // Node reads a header's bytes as Latin-1, and ADMIN_KEY may be any text.
  return Buffer.from(key, 'latin1').toString();
}
