import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import { ApiHeader } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import type { Asker } from '#access';
import { askerOf } from '#application';

function askerIn({ member, headers, query, ip }: FastifyRequest<{ Querystring: { share?: unknown } }>): Asker {
  const token = headers['x-share-token'] ?? query.share;
  return { ...askerOf(member, typeof token === 'string' ? token : undefined), address: ip };
}

function takesShareToken(controller: object, method: string | symbol = ''): void {
  const header = ApiHeader({
    name: 'X-Share-Token',
    required: false,
    description: "The token of the fight's share link.",
  });
  header(controller, method, Object.getOwnPropertyDescriptor(controller, method) as PropertyDescriptor);
}

/** Who asks about a fight: their key, if any, and the token of a share link, from `X-Share-Token` or `?share=`. */
export const Asking = createParamDecorator(
  (_: unknown, context: ExecutionContext) => askerIn(context.switchToHttp().getRequest()),
  [takesShareToken],
);
