import { applyDecorators, createParamDecorator, type ExecutionContext } from '@nestjs/common';
import { ApiExtension } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { AddRouteConfig } from '../http/route-config';
import type { AccessLevel, Member } from './access.types';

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
