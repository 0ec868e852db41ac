import { applyDecorators, createParamDecorator, type ExecutionContext } from '@nestjs/common';
import { ApiHeader } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';

export function TakesDigest(): MethodDecorator {
  const description = "The draft's digest. If it has changed, the answer is 412.";
  return applyDecorators(ApiHeader({ name: 'If-Match', required: false, description }));
}

/** Those of the drafts which the sender saw, if only one of them is to be recorded. */
export const IfDigest = createParamDecorator((_: unknown, context: ExecutionContext): string[] | undefined => {
  const text = context.switchToHttp().getRequest<FastifyRequest>().headers['if-match'];
  return text === '*' ? undefined : text?.split(',').map((tag) => tag.trim().replaceAll('"', ''));
});
