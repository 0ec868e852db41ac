import type { FastifyRequest } from 'fastify';
import Negotiator from 'negotiator';

const ON_OFFER = ['application/json', 'text/plain'];

const choiceOf = (ranges: readonly string[]) =>
  new Negotiator({ headers: { accept: ranges.join() } }).mediaType(ON_OFFER);

/**
 * Decides for every answer and every refusal alike. Clients that like both as well, as many HTTP libraries do by
 * default, get JSON in whichever order they list them.
 */
export function wantsText({ headers: { accept = '' } }: FastifyRequest): boolean {
  if (!/text\//i.test(accept)) return false;
  const ranges = accept.split(',');
  return choiceOf(ranges) === 'text/plain' && choiceOf(ranges.reverse()) === 'text/plain';
}
