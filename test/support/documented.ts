import { readFileSync } from 'node:fs';
import Ajv from 'ajv';

interface Declared {
  content?: Record<string, unknown>;
}

interface Document {
  paths: Record<string, Record<string, { responses: Record<string, Declared> }>>;
  components: { responses: { Refusal: Declared } };
}

export interface Exchange {
  method: string;
  path: string;
  status: number;
  contentType: string | null;
}

/** The console's pages and /docs are no part of the API. */
const API_PATH = /^\/(v1\/|health\/|metrics$)/;

function load() {
  const document: Document = JSON.parse(readFileSync(require.resolve('encounter-log/openapi.json'), 'utf8'));
  const ajv = new Ajv({ strict: false, validateSchema: false, validateFormats: false, inlineRefs: false, meta: false });
  ajv.addSchema(document, 'openapi');
  // As in the router, a fixed word goes before a parameter.
  const routes = Object.keys(document.paths)
    .map((template) => ({ template, order: template.replace(/\{\w+\}/g, '~') }))
    .sort((one, other) => (one.order < other.order ? -1 : 1))
    .map(({ template }) => ({ template, pattern: new RegExp(`^${template.replace(/\{\w+\}/g, '[^/]*')}$`) }));
  return { document, ajv, routes };
}

let loaded: ReturnType<typeof load> | undefined;

/** Where the document declares this status of this route, if it does. */
function declarationOf({ method, path, status }: Exchange): { declared?: Declared; place: string[] } {
  const { document, routes } = (loaded ??= load());
  if (status >= 400) {
    return { declared: document.components.responses.Refusal, place: ['components', 'responses', 'Refusal'] };
  }
  const verb = method.toLowerCase();
  const route = routes.find(({ template, pattern }) => document.paths[template]?.[verb] && pattern.test(path));
  const template = route?.template ?? '';
  const declared = document.paths[template]?.[verb]?.responses[status];
  return { declared, place: ['paths', template, verb, 'responses', String(status)] };
}

function faultIn(exchange: Exchange, body: unknown): string | undefined {
  const { declared, place } = declarationOf(exchange);
  if (!declared) return 'no such route or status is declared';
  if (!declared.content) return body === '' ? undefined : 'it should have no body';
  const mediaType = exchange.contentType?.split(';')[0] ?? 'no Content-Type';
  if (!(mediaType in declared.content)) return `${mediaType} is not declared`;
  const { ajv } = (loaded ??= load());
  const steps = [...place, 'content', mediaType, 'schema'].map((step) =>
    encodeURIComponent(step.replaceAll('/', '~1')),
  );
  // Ajv compiles a schema when it is first asked for, and keeps it.
  return ajv.validate(`openapi#/${steps.join('/')}`, body)
    ? undefined
    : ajv.errorsText(ajv.errors, { dataVar: 'body' });
}

/** Throws unless the OpenAPI document allows this answer. Of a live stream, `body` is the data of one event. */
export function requireDocumented(exchange: Exchange, body: unknown): void {
  const { method, status } = exchange;
  const { pathname } = new URL(`http://service${exchange.path}`);
  if (!API_PATH.test(pathname) || method === 'HEAD' || method === 'OPTIONS') return;
  const fault = faultIn({ ...exchange, path: pathname }, body);
  if (fault === undefined) return;
  throw new Error(
    `The ${status} of ${method} ${pathname} is not as docs/openapi.json says: ${fault}. ` +
      'Run `npm run openapi` if a route or a type has changed; otherwise the answer does not keep to its type.',
  );
}
