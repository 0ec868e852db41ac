import type { FastifyRequest } from 'fastify';

const OWN_FILES_ONLY =
  "default-src 'none'; script-src 'self'; connect-src 'self'; img-src 'self' data:; font-src 'self'; " +
  "manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

const COMMON = { 'x-content-type-options': 'nosniff', 'referrer-policy': 'no-referrer' };

// An answer may hold a key or a secret sheet. A route that is the same for everyone says so itself.
const FOR_API = {
  ...COMMON,
  'cache-control': 'no-store',
  'content-security-policy': "default-src 'none'; frame-ancestors 'none'",
};

const FOR_CONSOLE = {
  ...COMMON,
  'content-security-policy': `${OWN_FILES_ONLY}; style-src 'self'`,
  'cross-origin-opener-policy': 'same-origin',
};

// Swagger UI has inline styles.
const FOR_DOCS = { ...FOR_CONSOLE, 'content-security-policy': `${OWN_FILES_ONLY}; style-src 'self' 'unsafe-inline'` };

export const isApiPath = (url: string): boolean => /^\/(v1|health|metrics)(?:[/?]|$)/.test(url);

export const isDocsPath = (url: string): boolean => /^\/docs(?:[/?]|$)/.test(url);

export function securityHeaders({ url }: FastifyRequest): Readonly<Record<string, string>> {
  if (isApiPath(url)) return FOR_API;
  return isDocsPath(url) ? FOR_DOCS : FOR_CONSOLE;
}
