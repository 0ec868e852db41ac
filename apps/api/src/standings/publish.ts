import { hash } from 'node:crypto';
import type { FastifyCorsOptions } from '@fastify/cors';
import type { FastifyReply } from 'fastify';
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
export function publish(reply: FastifyReply, content: object | string, type = 'application/json'): void {
  const body = typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content);
  const etag = `"${digestOf(body)}"`;
  reply.headers({ etag, 'cache-control': 'no-cache' });
  // A proxy that compresses marks the tag as weak.
  const held = (reply.request.headers['if-none-match'] ?? '').split(',').map((tag) => tag.trim().replace(/^W\//, ''));
  if (held.includes(etag) || held.includes('*')) reply.status(304).send();
  else reply.type(typeof body === 'string' ? `${type}; charset=utf-8` : type).send(body);
}
