import type { FastifyInstance, FastifyReply } from 'fastify';
import helmet from 'helmet';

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

// Made once, where Fastify's wrapper of helmet would make it again for every request.
const allowing = (directives: Record<string, string[]>, crossOriginOpenerPolicy = true) =>
  helmet({
    contentSecurityPolicy: { useDefaults: false, directives },
    crossOriginOpenerPolicy,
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
const FOR_API = allowing(NOTHING, false);
const FOR_CONSOLE = allowing({ ...OWN_FILES, styleSrc: [SELF] });
// Swagger UI has inline styles.
const FOR_DOCS = allowing({ ...OWN_FILES, styleSrc: [SELF, "'unsafe-inline'"] });

export const isApiPath = (url: string): boolean => /^\/(v1|health|metrics)(?:[/?]|$)/.test(url);

export const isDocsPath = (url: string): boolean => /^\/docs(?:[/?]|$)/.test(url);

export function sendSecurityHeaders(server: FastifyInstance): void {
  server.addHook('onRequest', ({ url, raw }, reply, done) => {
    // An answer may hold a key or a secret sheet. A route that is the same for everyone says so itself.
    if (isApiPath(url)) void reply.header('cache-control', 'no-store');
    const policy = isApiPath(url) ? FOR_API : isDocsPath(url) ? FOR_DOCS : FOR_CONSOLE;
    policy(raw, reply.raw, () => done());
  });
}

/** For the one page that any site may frame. It may load nothing, and run nothing. */
export function allowFraming(reply: FastifyReply, styleSource: string): FastifyReply {
  const policy = `default-src ${NONE};style-src ${styleSource};base-uri ${NONE};form-action ${NONE}`;
  return reply.header('content-security-policy', policy);
}
