import { STATUS_CODES } from 'node:http';
import { type ArgumentsHost, Catch, type ExceptionFilter, HttpException } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Logger } from 'pino';
import { StoreUnavailable, StreamBusy } from '#event-store';
import { DamagedEvent } from '#evidence';
import { Refusal, type RefusalDetails, type RefusalKind } from '#refusal';
import { wantsText } from './accept';
import type { Problem } from './problem.types';

const STATUS: Record<RefusalKind, number> = {
  invalid: 400,
  unauthenticated: 401,
  forbidden: 403,
  'not-found': 404,
  conflict: 409,
  gone: 410,
  stale: 412,
  'too-large': 413,
  'against-rules': 422,
  'too-many': 429,
  damaged: 500,
  unavailable: 503,
};

const STORE_DOWN =
  'The event store is not answering. A write may or may not have been stored: send it again with the same Idempotency-Key.';

interface Failure extends RefusalDetails {
  readonly status: number;
  readonly detail: string;
}

function statusFromFramework(error: Error): number {
  if (error instanceof HttpException) return error.getStatus();
  return 'statusCode' in error && typeof error.statusCode === 'number' ? error.statusCode : 500;
}

function failureOf(error: unknown): Failure {
  if (error instanceof Refusal) return { ...error.details, status: STATUS[error.kind], detail: error.message };
  if (error instanceof StoreUnavailable) {
    return { status: 503, detail: error instanceof StreamBusy ? error.message : STORE_DOWN, retryAfterSeconds: 1 };
  }
  // The reason may quote the event, which the caller may have no right to see.
  if (error instanceof DamagedEvent) {
    return { status: 500, detail: `Event ${error.revision} of ${error.stream} is damaged. Tell an admin.` };
  }
  if (error instanceof Error) {
    const status = statusFromFramework(error);
    if (status < 500) return { status, detail: error.message };
  }
  return { status: 500, detail: 'Something went wrong in the service. Its log has the cause, under this requestId.' };
}

export function sendProblem(error: unknown, request: FastifyRequest, reply: FastifyReply, log: Logger): void {
  const failure = failureOf(error);
  const { status, retryAfterSeconds } = failure;
  const context = { requestId: request.id, route: request.routeOptions.url };
  if (status === 500) log.error({ ...context, err: error }, 'request failed');
  if (status === 503) log.warn({ ...context, cause: String(error) }, 'request could not be served');
  if (reply.raw.headersSent) return void reply.raw.destroy();

  if (status === 401) reply.header('www-authenticate', 'Bearer');
  if (retryAfterSeconds !== undefined) reply.header('retry-after', retryAfterSeconds);
  reply.status(status).removeHeader('content-disposition').removeHeader('etag');
  // A Second Life script cannot read a problem document: it gets the one line that it can say in chat.
  if (wantsText(request)) {
    return void reply.type('text/plain; charset=utf-8').send(failure.detail);
  }
  const title = STATUS_CODES[status] ?? 'Error';
  const problem: Problem = { type: 'about:blank', title, ...failure, requestId: request.id };
  void reply.type('application/problem+json; charset=utf-8').send(JSON.stringify(problem));
}

/** The one place where errors become HTTP. */
@Catch()
export class ProblemFilter implements ExceptionFilter {
  constructor(private readonly log: Logger) {}

  catch(error: unknown, host: ArgumentsHost): void {
    const http = host.switchToHttp();
    sendProblem(error, http.getRequest(), http.getResponse(), this.log);
  }
}
