import { Inject, Injectable } from '@nestjs/common';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { isDocsPath } from '../http/security-headers';
import { Refusal } from '../refusal';
import type { Settings } from '../settings/definitions';
import { ServerKeyCheck } from '../settings/server-key-check';
import { SETTINGS_TOKEN } from '../tokens';
import { type AccessLevel, hasRole } from './access.types';
import { Authenticator } from './authenticator';
import { networkOf, RateLimiter } from './rate-limiter';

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
  private readonly byMember: RateLimiter;
  private readonly byPlayer: RateLimiter;
  private readonly byAddress: RateLimiter;

  constructor(
    private readonly authenticator: Authenticator,
    private readonly serverKeyCheck: ServerKeyCheck,
    @Inject(SETTINGS_TOKEN) settings: Settings,
  ) {
    this.byMember = new RateLimiter(settings.rateLimitPerKey);
    this.byPlayer = new RateLimiter(settings.rateLimitPerPlayer);
    this.byAddress = new RateLimiter(settings.rateLimitPerAddress);
  }

  protect(server: FastifyInstance): void {
    server.decorateRequest('member', undefined);
    server.addHook('onRoute', ({ method, url, config }) => {
      const access = isDocsPath(url) ? 'public' : config?.access;
      if (access === undefined) throw new Error(`${String(method)} ${url} does not declare its @Access().`);
      this.routes.push({ method: String(method), url, access });
    });
    server.addHook('onRequest', (request) => this.admit(request));
  }

  private async admit(request: FastifyRequest): Promise<void> {
    // A load balancer's probe is never limited.
    if (request.routeOptions.url?.startsWith('/health/')) return;
    if (request.routeOptions.url?.startsWith('/v1/')) this.serverKeyCheck.requirePassed();
    try {
      request.member = await this.authenticator.identify(request.headers.authorization);
    } finally {
      if (request.member?.role === 'player') this.byPlayer.take(request.member.id);
      if (request.member) this.byMember.take(request.member.id);
      else this.byAddress.take(networkOf(request.ip));
    }

    const { access = 'public' } = request.routeOptions.config;
    if (access === 'public' || hasRole(request.member, access)) return;
    if (!request.member) throw new Refusal('unauthenticated', 'Send your key as "Authorization: Bearer KEY".');
    throw new Refusal('forbidden', `This needs the ${access} role, and yours is ${request.member.role}.`, {
      rule: 'access.role',
    });
  }
}
