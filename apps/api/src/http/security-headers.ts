import fastifyHelmet from '@fastify/helmet';
import type { FastifyInstance } from 'fastify';

const [NONE, SELF] = ["'none'", "'self'"];
const NOTHING = { defaultSrc: [NONE], frameAncestors: [NONE] };
const OWN_FILES = {
  defaultSrc: [NONE],
  scriptSrc: [SELF],
  connectSrc: [SELF],
  imgSrc: [SELF, 'data:'],
  fontSrc: [SELF],
  manifestSrc: [SELF],
  baseUri: [NONE],
  formAction: [SELF],
  frameAncestors: [NONE],
};

const allowing = (directives: Record<string, string[]>) => ({
  contentSecurityPolicy: { useDefaults: false, directives },
});
const FOR_API = { ...allowing(NOTHING), crossOriginOpenerPolicy: false };
const FOR_CONSOLE = allowing({ ...OWN_FILES, styleSrc: [SELF] });
// Swagger UI has inline styles.
const FOR_DOCS = allowing({ ...OWN_FILES, styleSrc: [SELF, "'unsafe-inline'"] });

export const isApiPath = (url: string): boolean => /^\/(v1|health|metrics)(?:[/?]|$)/.test(url);

export const isDocsPath = (url: string): boolean => /^\/docs(?:[/?]|$)/.test(url);

export async function sendSecurityHeaders(server: FastifyInstance): Promise<void> {
  await server.register(fastifyHelmet, {
    global: false,
    // TLS is the proxy's business, other sites may read boards, and the rest adds nothing to the policies above.
    strictTransportSecurity: false,
    crossOriginResourcePolicy: false,
    originAgentCluster: false,
    xDnsPrefetchControl: false,
    xDownloadOptions: false,
    xFrameOptions: false,
    xPermittedCrossDomainPolicies: false,
    xXssProtection: false,
  });
  server.addHook('onRequest', ({ url }, reply, done) => {
    // An answer may hold a key or a secret sheet. A route that is the same for everyone says so itself.
    if (isApiPath(url)) reply.header('cache-control', 'no-store').helmet(FOR_API);
    else reply.helmet(isDocsPath(url) ? FOR_DOCS : FOR_CONSOLE);
    done();
  });
}
