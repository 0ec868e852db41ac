import type { FastifyInstance } from 'fastify';
import type { Settings } from '../settings/definitions';

/** Links into the console. A secret goes in the fragment, which a browser sends to no server and no proxy logs. */
export class Links {
  constructor(
    private readonly settings: Settings,
    private readonly server: FastifyInstance,
  ) {}

  /** Where this process listens. */
  get local(): string {
    const { host } = this.settings;
    const name = host === '0.0.0.0' || host === '::' ? 'localhost' : host.includes(':') ? `[${host}]` : host;
    return `http://${name}:${this.server.addresses()[0]?.port ?? this.settings.port}`;
  }

  /** Never taken from a request's Host header, which its sender chooses. */
  to(path: string): string {
    return `${this.settings.publicUrl ?? this.local}${path}`;
  }

  signIn(key: string): string {
    return this.to(`/sign-in#key=${encodeURIComponent(key)}`);
  }

  invitation(token: string): string {
    return this.to(`/join#token=${token}`);
  }
}
