import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import type { Asker } from '#encounters';
import { hasRole, type Member } from '../access/access.types';

export function askerOf(member: Member | undefined, shareToken?: string): Asker {
  const rank = hasRole(member, 'staff') ? 'staff' : hasRole(member, 'recorder') ? 'recorder' : 'player';
  return { member: member?.id, rank, shareToken };
}

function askerIn({ member, headers, query }: FastifyRequest<{ Querystring: { share?: unknown } }>): Asker {
  const token = headers['x-share-token'] ?? query.share;
  return askerOf(member, typeof token === 'string' ? token : undefined);
}

/** Who asks about a fight: their key, if any, and the token of a share link, from `X-Share-Token` or `?share=`. */
export const Asking = createParamDecorator((_: unknown, context: ExecutionContext) =>
  askerIn(context.switchToHttp().getRequest()),
);
