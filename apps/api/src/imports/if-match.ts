import { applyDecorators, createParamDecorator, type ExecutionContext } from '@nestjs/common';
import { ApiHeader } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';

export function TakesDigest(): MethodDecorator {
  const description = "The draft's digest. If it has changed, the answer is 412.";
  return applyDecorators(ApiHeader({ name: 'If-Match', required: false, description }));
}

/** That of the draft which the sender saw, if only that one is to be recorded. */
export const IfDigest = createParamDecorator((_: unknown, context: ExecutionContext): string | undefined => {
  const digest = context.switchToHttp().getRequest<FastifyRequest>().headers['if-match']?.replaceAll('"', '');
  return digest === '*' ? undefined : digest;
});
