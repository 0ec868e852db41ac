import { Injectable } from '@nestjs/common';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { hasRole } from '#access';
import { Authenticator } from '#application';
import { Refusal } from '#refusal';
import type { RateLimit } from '../http/rate-limits';
import { isDocsPath } from '../http/security-headers';
import { ServerKeyCheck } from '../settings/server-key-check';
import type { AccessLevel } from './access.decorators';
import { keyIn, noKey } from './bearer';

export interface DeclaredRoute {
  readonly method: string;
  readonly url: string;
  readonly access: AccessLevel;
}

/**
 * Identifies, limits and admits every request. It hooks into Fastify, because a Nest guard runs only after the body
 * has been read, and a stranger's 50 MB upload should be refused before that.
 */
@Injectable()
export class AccessGuard {
  readonly routes: DeclaredRoute[] = [];

  constructor(
    private readonly authenticator: Authenticator,
    private readonly serverKeyCheck: ServerKeyCheck,
  ) {}

  protect(server: FastifyInstance, limit: RateLimit): void {
    server.decorateRequest('member', undefined);
    server.addHook('onRoute', ({ method, url, config }) => {
      const access = isDocsPath(url) ? 'public' : config?.access;
      if (access === undefined) throw new Error(`${String(method)} ${url} does not declare its @Access().`);
      this.routes.push({ method: String(method), url, access });
    });
    server.addHook('onRequest', (request) => this.admit(request, limit));
  }

  private async admit(request: FastifyRequest, limit: RateLimit): Promise<void> {
    // A load balancer's probe is never limited.
    if (request.routeOptions.url?.startsWith('/health/')) return;
    if (request.routeOptions.url?.startsWith('/v1/')) this.serverKeyCheck.requirePassed();
    try {
      request.member = await this.authenticator.identify(keyIn(request));
    } finally {
      await limit(request);
    }

    const { access = 'public' } = request.routeOptions.config;
    if (access === 'public' || hasRole(request.member, access)) return;
    if (!request.member) throw noKey();
    throw new Refusal('forbidden', `This needs the ${access} role, and yours is ${request.member.role}.`, {
      rule: 'access.role',
    });
  }
}
