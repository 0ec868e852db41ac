import fastifyRateLimit from '@fastify/rate-limit';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Refusal } from '#refusal';
import type { Settings } from '../settings/definitions';

/** Counts a request whose sender has been identified, and refuses it if that is one too many. */
export type RateLimit = (request: FastifyRequest) => Promise<void>;

const MOST_CALLERS = 100_000;

export async function rateLimitOf(server: FastifyInstance, settings: Settings): Promise<RateLimit> {
  await server.register(fastifyRateLimit, { global: false, timeWindow: '1 minute' });

  /** A limit of 0 turns it off. */
  function perMinute(max: number, by: { keyGenerator?: (request: FastifyRequest) => string }): RateLimit | undefined {
    if (max === 0) return undefined;
    const options = { max, cache: MOST_CALLERS, ...by };
    const count = server.createRateLimit(options);
    return async (request) => {
      const counted = await count(request);
      if (counted.isAllowed || !counted.isExceeded) return;
      const retryAfterSeconds = counted.ttlInSeconds;
      const message = `Over the limit of ${max} requests a minute. Try again in ${retryAfterSeconds} s.`;
      throw new Refusal('too-many', message, { retryAfterSeconds });
    };
  }

  const byMember = { keyGenerator: ({ member }: FastifyRequest) => member?.id ?? '' };
  const ofPlayer = perMinute(settings.rateLimitPerPlayer, byMember);
  const ofMember = perMinute(settings.rateLimitPerKey, byMember);
  // The plug-in's own key is the address, or for IPv6 the /64 that one customer holds.
  const ofAddress = perMinute(settings.rateLimitPerAddress, {});
  return async (request) => {
    if (request.member?.role === 'player') await ofPlayer?.(request);
    await (request.member ? ofMember : ofAddress)?.(request);
  };
}
