import { applyDecorators, createParamDecorator, type ExecutionContext } from '@nestjs/common';
import { ApiExtension } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import type { Member, Role } from '#access';
import { AddRouteConfig } from '../http/route-config';

/** The least that a route asks of its caller. `player` is any member. */
export type AccessLevel = 'public' | Role;

declare module 'fastify' {
  interface FastifyContextConfig {
    access?: AccessLevel;
  }
  interface FastifyRequest {
    member?: Member;
  }
}

/** Declares who may call a route. The service does not start while any route lacks this. */
export function Access(level: AccessLevel): MethodDecorator {
  return applyDecorators(AddRouteConfig({ access: level }), ApiExtension('x-access', level));
}

/** The member whose key came with the request. On a public route it may be `undefined`. */
export const Caller = createParamDecorator(
  (_: unknown, context: ExecutionContext): Member | undefined =>
    context.switchToHttp().getRequest<FastifyRequest>().member,
);
