import { isUtf8 } from 'node:buffer';
import { applyDecorators, createParamDecorator, type ExecutionContext } from '@nestjs/common';
import { ApiConsumes } from '@nestjs/swagger';
import type { FastifyInstance } from 'fastify';
import { Refusal } from '#refusal';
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
}

/** The route reads its body itself, through `@Bytes()`: a file in any encoding, whatever its Content-Type. */
export function TakesBytes(mediaTypes: readonly string[], maxBytes = MAX_BODY_BYTES): MethodDecorator {
  return applyDecorators(AddRouteConfig({ maxBytes }), ApiConsumes(...mediaTypes));
}

export const Bytes = createParamDecorator(
  (_: unknown, context: ExecutionContext): Buffer =>
    context.switchToHttp().getRequest<{ body?: Buffer }>().body ?? NO_BYTES,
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

/**
 * Reads every body as JSON whatever it is labelled, since curl and Second Life label it otherwise by default.
 * That is safe here because no request is authorised by a cookie.
 */
export function readBodies(server: FastifyInstance): void {
  for (const method of ['OPTIONS', 'QUERY']) server.addHttpMethod(method, { hasBody: false, overrideExisting: true });
  server.removeAllContentTypeParsers();
  server.addContentTypeParser('*', { parseAs: 'buffer', bodyLimit: MAX_BODY_BYTES }, (_request, bytes, done) =>
    done(null, bytes),
  );
  server.addHook('onRoute', (route) => {
    route.bodyLimit = route.config?.maxBytes ?? MAX_BODY_BYTES;
  });
  server.addHook('preParsing', ({ headers }, _reply, payload, done) => {
    // Fastify refuses a label that is not well formed, such as "json".
    if ('content-type' in headers) headers['content-type'] = 'application/octet-stream';
    done(null, payload);
  });
  server.addHook('preValidation', (request, _reply, done) => {
    const takesJson = request.routeOptions.config.maxBytes === undefined && !request.is404;
    if (takesJson && Buffer.isBuffer(request.body)) request.body = parseJson(request.body);
    done();
  });
  server.addHook('onError', ({ routeOptions }, _reply, error, done) => {
    if (error.code === 'FST_ERR_CTP_BODY_TOO_LARGE') {
      error.message = `The body is over this route's limit of ${routeOptions.config.maxBytes ?? MAX_BODY_BYTES} bytes.`;
    }
    done();
  });
}
