import { hash } from 'node:crypto';
import type { FastifyCorsOptions } from '@fastify/cors';
import { applyDecorators } from '@nestjs/common';
import { ApiHeader, ApiResponse } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { AnswersWithHeaders } from '../http/answers';
import { AddRouteConfig } from '../http/route-config';

declare module 'fastify' {
  interface FastifyContextConfig {
    cors?: FastifyCorsOptions;
  }
}

/** Lets a page on any site read this route. That is safe for what anyone may read without a key. */
export function ForOtherSites(): MethodDecorator {
  return AddRouteConfig({ cors: { origin: '*', exposedHeaders: 'etag' } });
}

/** Of the content alone, so that it is the same on every node and after a rebuild. */
export function digestOf(content: string | Buffer): string {
  return hash('sha256', content, 'base64url').slice(0, 27);
}

/**
 * Sends content with its ETag, or only a 304 to someone who has it. @fastify/etag cannot do this: it would tag every
 * route, and it matches neither a list of tags nor `*`.
 */
export function publish<Content extends object | string>(
  reply: FastifyReply,
  content: Content,
  type = 'application/json',
): Content {
  const body = typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content);
  const etag = `"${digestOf(body)}"`;
  reply.headers({ etag, 'cache-control': 'no-cache' });
  // A proxy that compresses marks the tag as weak.
  const held = (reply.request.headers['if-none-match'] ?? '').split(',').map((tag) => tag.trim().replace(/^W\//, ''));
  if (held.includes(etag) || held.includes('*')) reply.status(304).send();
  else reply.type(typeof body === 'string' ? `${type}; charset=utf-8` : type).send(body);
  return content;
}

/** For a route that answers through `publish`. It returns what was sent, so that its type describes the answer. */
export function Published(): MethodDecorator {
  return applyDecorators(
    ApiHeader({ name: 'If-None-Match', required: false, description: 'The ETag of the copy that you have.' }),
    ApiResponse({ status: 200 }),
    ApiResponse({ status: 304, description: 'Your copy is still right.' }),
    AnswersWithHeaders({ ETag: 'It changes whenever the content does.' }),
  );
}
