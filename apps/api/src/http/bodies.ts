import { isUtf8 } from 'node:buffer';
import { applyDecorators, createParamDecorator, type ExecutionContext } from '@nestjs/common';
import { ApiConsumes } from '@nestjs/swagger';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Refusal } from '../refusal';
import { receive } from './receive';
import { AddRouteConfig } from './route-config';

export const MEGABYTE = 1024 * 1024;
export const MAX_BODY_BYTES = 10 * MEGABYTE;
const MAX_DEPTH = 32;
const LONE_SURROGATE = /\p{Surrogate}/u;
const NO_BYTES = Buffer.alloc(0);

declare module 'fastify' {
  interface FastifyContextConfig {
    /** Set on a route that takes its body as bytes. */
    maxBytes?: number;
  }
  interface FastifyRequest {
    bytes?: Buffer;
  }
}

/** The route reads its body itself, through `@Bytes()`: a file in any encoding, whatever its Content-Type. */
export function TakesBytes(mediaTypes: readonly string[], maxBytes = MAX_BODY_BYTES): MethodDecorator {
  return applyDecorators(AddRouteConfig({ maxBytes }), ApiConsumes(...mediaTypes));
}

export const Bytes = createParamDecorator(
  (_: unknown, context: ExecutionContext): Buffer =>
    context.switchToHttp().getRequest<FastifyRequest>().bytes ?? NO_BYTES,
);

function checkShape(value: unknown, depth = 0): void {
  if (typeof value === 'string' && LONE_SURROGATE.test(value)) {
    throw new Refusal('invalid', 'The body has text that was cut in the middle of a character.');
  }
  if (value === Infinity || value === -Infinity)
    throw new Refusal('invalid', 'The body has a number that is too large.');
  if (typeof value !== 'object' || value === null) return;
  if (depth > MAX_DEPTH) throw new Refusal('invalid', `The body is nested more than ${MAX_DEPTH} levels deep.`);
  for (const field of ['__proto__', 'constructor']) {
    if (Object.hasOwn(value, field)) throw new Refusal('invalid', `${field} is not a known field.`, { field });
  }
  for (const child of Object.values(value)) checkShape(child, depth + 1);
}

function parseJson(bytes: Buffer): object {
  if (!isUtf8(bytes)) throw new Refusal('invalid', 'The body is not UTF-8 text.');
  let body: unknown;
  try {
    // `trim` also drops a byte order mark.
    body = JSON.parse(bytes.toString().trim() || '{}');
  } catch (error) {
    throw new Refusal('invalid', `The body is not JSON: ${(error as SyntaxError).message}.`);
  }
  if (typeof body !== 'object' || body === null || Array.isArray(body)) {
    throw new Refusal('invalid', 'The body must be a JSON object.');
  }
  checkShape(body);
  return body;
}

const METHODS_WITH_BODIES = ['POST', 'PUT', 'PATCH', 'DELETE', 'OPTIONS', 'QUERY'];

/**
 * Reads every body as JSON whatever it is labelled, since curl and Second Life label it otherwise by default.
 * That is safe here because no request is authorised by a cookie.
 */
export function readBodies(server: FastifyInstance): void {
  server.decorateRequest('bytes', undefined);
  // Fastify's own reader calls `AsyncResource.bind`. On Node 20 that keeps the whole request, and all that was made
  // for it, alive until a full garbage collection.
  for (const method of METHODS_WITH_BODIES) server.addHttpMethod(method, { hasBody: false, overrideExisting: true });
  server.addHook('preParsing', (request, reply, _payload, done) => {
    if (!METHODS_WITH_BODIES.includes(request.method)) return done();
    const { headers } = request;
    const { maxBytes } = request.routeOptions.config;
    receive(request.raw, maxBytes ?? MAX_BODY_BYTES, (outcome) => {
      if (outcome instanceof Refusal) {
        // The rest of the body may still be on its way.
        void reply.header('connection', 'close');
        return done(outcome);
      }
      request.bytes = outcome;
      const unsent = outcome.length === 0 && !('content-type' in headers || 'transfer-encoding' in headers);
      try {
        if (maxBytes === undefined && !unsent && !request.is404) request.body = parseJson(outcome);
      } catch (error) {
        return done(error as Error);
      }
      done();
    });
  });
}
