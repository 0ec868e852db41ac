import { isUtf8 } from 'node:buffer';
import { applyDecorators, createParamDecorator, type ExecutionContext } from '@nestjs/common';
import { ApiConsumes } from '@nestjs/swagger';
import type { FastifyInstance } from 'fastify';
import { checkJsonSize, FILE_LIMITS, overLimit, type SizeLimits } from '#files';
import { Refusal } from '#refusal';
import { AddRouteConfig } from './route-config';

export const MEGABYTE = 1024 * 1024;
export const MAX_BODY_BYTES = 10 * MEGABYTE;
const MAX_QUERY_FIELDS = 100;
/** Room for a whole table, or for a draft with every action edited. */
const BODY_LIMITS: SizeLimits = { ...FILE_LIMITS, entries: 5_000, values: 50_000 };
/** Without a key, one can only join or ask for odds. */
const KEYLESS_LIMITS: SizeLimits = { ...BODY_LIMITS, values: 2_000 };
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

function checkShape(value: unknown): void {
  if (typeof value === 'string' && LONE_SURROGATE.test(value)) {
    throw new Refusal('invalid', 'The body has text that was cut in the middle of a character.');
  }
  if (value === Infinity || value === -Infinity)
    throw new Refusal('invalid', 'The body has a number that is too large.');
  if (typeof value !== 'object' || value === null) return;
  for (const field of ['__proto__', 'constructor']) {
    if (Object.hasOwn(value, field)) throw new Refusal('invalid', `${field} is not a known field.`, { field });
  }
  for (const child of Object.values(value)) checkShape(child);
}

function parseJson(bytes: Buffer, limits: SizeLimits): object {
  if (!isUtf8(bytes)) throw new Refusal('invalid', 'The body is not UTF-8 text.');
  // `trim` also drops a byte order mark.
  const text = bytes.toString().trim() || '{}';
  checkJsonSize(text, limits);
  let body: unknown;
  try {
    body = JSON.parse(text);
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
    if (Object.keys(request.query ?? {}).length > MAX_QUERY_FIELDS)
      throw overLimit('fields in a query', MAX_QUERY_FIELDS);
    const limits = request.member ? BODY_LIMITS : KEYLESS_LIMITS;
    const takesJson = request.routeOptions.config.maxBytes === undefined && !request.is404;
    if (takesJson && Buffer.isBuffer(request.body)) request.body = parseJson(request.body, limits);
    done();
  });
  server.addHook('onError', ({ routeOptions }, _reply, error, done) => {
    if (error.code === 'FST_ERR_CTP_BODY_TOO_LARGE') {
      error.message = `The body is over this route's limit of ${routeOptions.config.maxBytes ?? MAX_BODY_BYTES} bytes.`;
    }
    done();
  });
}
