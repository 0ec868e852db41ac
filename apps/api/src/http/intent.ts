import { hash } from 'node:crypto';
import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { Refusal } from '../refusal';

const MAX_KEY_LENGTH = 255;

/** Who asks, and what makes a repeat of the request the same one. Spread it into `journal.execute`. */
export interface Intent {
  readonly author: string;
  readonly key?: string | undefined;
  readonly request?: unknown;
}

export function intentOf({ headers, member, method, url, body, bytes }: FastifyRequest): Intent {
  const author = member?.id ?? 'anonymous';
  const key = headers['idempotency-key']?.toString();
  if (key === undefined) return { author };
  if (key === '' || key.length > MAX_KEY_LENGTH) {
    const message = `Idempotency-Key must have 1 to ${MAX_KEY_LENGTH} characters.`;
    throw new Refusal('invalid', message, { field: 'Idempotency-Key' });
  }
  return { author, key, request: [method, url, body ?? hash('sha256', bytes ?? '')] };
}

export const Intended = createParamDecorator((_: unknown, context: ExecutionContext) =>
  intentOf(context.switchToHttp().getRequest()),
);
