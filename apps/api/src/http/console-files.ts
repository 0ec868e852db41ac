import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { Refusal } from '#refusal';
import { isApiPath } from './security-headers';

/** Found from the package's root, so that it is the same folder whether this runs from source or from dist. */
export const CONSOLE_DIRECTORY = join(dirname(require.resolve('encounter-log/package.json')), 'dist', 'console');

/** Serves the console's build. Any other page address is one of the console's own routes, and gets its index. */
export function serveConsole(server: FastifyInstance, root: string): void {
  void server.register(async (scope) => {
    await scope.register(fastifyStatic, { root, serve: false, suppressWarning: true });
    scope.get<{ Params: { '*': string } }>('/*', { config: { access: 'public' } }, (request, reply) => {
      const path = request.params['*'];
      if (isApiPath(request.url)) return reply.callNotFound();
      // Vite names each asset after its content, so it never changes.
      if (path.startsWith('assets/')) return reply.sendFile(path, { maxAge: '1y', immutable: true });
      if (/^[\w-]+\.\w+$/.test(path)) return reply.sendFile(path);
      if (!existsSync(join(root, 'index.html'))) {
        throw new Refusal('not-found', 'The console is not built: run `npm run build`. The API is described at /docs.');
      }
      return reply.sendFile('index.html');
    });
  });
}
