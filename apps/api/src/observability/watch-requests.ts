import type { FastifyInstance } from 'fastify';
import type { Logger } from 'pino';
import type { Metrics } from './metrics';

const SLOW_MS = 1000;

/**
 * Counts every request, and logs those that were refused or slow; the rest only at `debug`, since the event log
 * already records every write. The route's pattern stands for the URL, which may hold a share token or a search.
 */
export function watchRequests(server: FastifyInstance, log: Logger, metrics: Metrics): void {
  server.addHook('onResponse', (request, { statusCode: status, elapsedTime }, done) => {
    const labels = { method: request.method, route: request.routeOptions.url ?? 'none', status };
    metrics.countRequest(labels, elapsedTime / 1000);
    // A flood that is being turned away must not fill the disk instead.
    const level = (status >= 400 && status !== 429) || elapsedTime > SLOW_MS ? 'info' : 'debug';
    if (log.isLevelEnabled(level)) {
      const { id: requestId, member, ip: address } = request;
      log[level]({ requestId, ...labels, ms: Math.round(elapsedTime), member: member?.id, address }, 'request');
    }
    done();
  });
}
