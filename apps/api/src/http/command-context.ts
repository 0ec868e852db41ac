import { hash } from 'node:crypto';
import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import type { CommandContext } from '#event-store';
import { Refusal } from '#refusal';

const MAX_KEY_LENGTH = 255;

export function contextOf({ headers, member, method, url, body }: FastifyRequest): CommandContext {
  const author = member?.id ?? 'anonymous';
  const key = headers['idempotency-key']?.toString();
  if (key === undefined) return { author };
  if (key === '' || key.length > MAX_KEY_LENGTH) {
    const message = `Idempotency-Key must have 1 to ${MAX_KEY_LENGTH} characters.`;
    throw new Refusal('invalid', message, { field: 'Idempotency-Key' });
  }
  const content = body === undefined || Buffer.isBuffer(body) ? hash('sha256', body ?? '') : body;
  return { author, key, request: [method, url, content] };
}

export const Context = createParamDecorator((_: unknown, execution: ExecutionContext) =>
  contextOf(execution.switchToHttp().getRequest()),
);
