import 'reflect-metadata';
import { randomUUID } from 'node:crypto';
import fastifyCors from '@fastify/cors';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import { fastify, type FastifyError, type FastifyReply, type FastifyRequest } from 'fastify';
import type { Logger } from 'pino';
import { AccessGuard } from './access/access.guard';
import { AppModule } from './app.module';
import { readBodies } from './http/bodies';
import { CONSOLE_DIRECTORY, serveConsole } from './http/console-files';
import { serveOpenApi } from './http/openapi';
import { ProblemFilter, sendProblem } from './http/problem.filter';
import { rateLimitOf } from './http/rate-limits';
import { sendSecurityHeaders } from './http/security-headers';
import { validationPipe } from './http/validation';
import { nestLogger } from './observability/logger';
import { Metrics } from './observability/metrics';
import { watchRequests } from './observability/watch-requests';
import type { Settings } from './settings/definitions';

/** Time enough for a 50 MB log on a slow line. */
const UPLOAD_TIMEOUT_MS = 600_000;

/** Fastify takes no count of proxies, because a count believes anyone who can reach the service directly. */
function proxiesIn({ trustProxy }: Settings) {
  if (typeof trustProxy !== 'number') return trustProxy;
  return trustProxy > 0 && ((_address: string, hop: number) => hop < trustProxy);
}

export async function createApp(
  services: readonly object[],
  settings: Settings,
  log: Logger,
  consoleDirectory = CONSOLE_DIRECTORY,
): Promise<NestFastifyApplication> {
  // Made here, since Nest would make it from the older Fastify that it pins, wherever our override does not reach.
  const server = fastify({
    requestTimeout: UPLOAD_TIMEOUT_MS,
    trustProxy: proxiesIn(settings),
    genReqId: () => randomUUID(),
    // Requests that arrive while the service drains are served, and their connections then closed.
    return503OnClosing: false,
    frameworkErrors: (error: FastifyError, request: FastifyRequest, reply: FastifyReply) =>
      sendProblem(error, request, reply, log),
  });
  const adapter = new FastifyAdapter(Object.assign(server, { skipMiddie: true }));
  const app = await NestFactory.create<NestFastifyApplication>(AppModule.around(services, log), adapter, {
    bodyParser: false,
    abortOnError: false,
    logger: nestLogger(log),
  });
  app.useGlobalFilters(new ProblemFilter(log));
  app.useGlobalPipes(validationPipe());

  sendSecurityHeaders(server);
  // No other site may read a route, unless it is marked @ForOtherSites().
  await server.register(fastifyCors, { origin: false });
  app.get(AccessGuard).protect(server, await rateLimitOf(server, settings));
  watchRequests(server, log, app.get(Metrics));
  readBodies(server);
  serveOpenApi(app);
  serveConsole(server, consoleDirectory);
  return app;
}
