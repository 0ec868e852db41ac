import type { INestApplication } from '@nestjs/common';
import { DocumentBuilder, type OpenAPIObject, SwaggerModule } from '@nestjs/swagger';
import type { AccessLevel } from '../access/access.decorators';

type Operation = NonNullable<OpenAPIObject['paths'][string]['get']> & { 'x-access'?: AccessLevel };

const WHO: Record<AccessLevel, string> = {
  public: 'anyone; a key may show more',
  player: 'any member',
  recorder: 'recorders, staff and admins',
  staff: 'staff and admins',
  admin: 'admins',
};

/** What a newcomer came for. The other groups follow in the order of their modules. */
const FIRST_TAGS = ['play', 'replay', 'rulesets', 'disputes', 'rulings', 'evidence'];

const IDEMPOTENCY_KEY = {
  name: 'Idempotency-Key',
  in: 'header',
  description: 'Any text of your own. Sending the same request with it again gets the first answer.',
  schema: { type: 'string', maxLength: 255 },
} as const;

const PROBLEM = {
  description: 'An RFC 9457 problem document. `field` names a bad field, `rule` the rule that forbids the request.',
  content: {
    'application/problem+json': {
      example: { type: 'about:blank', title: 'Bad Request', status: 400, detail: 'name is required.', field: 'name' },
    },
  },
};

/** Adds what holds for every route, so that no controller has to repeat it. */
function complete(operation: Operation, method: string): void {
  const access = operation['x-access'] ?? 'admin';
  operation.security = access === 'public' ? [{}, { bearer: [] }] : [{ bearer: [] }];
  operation.description = `${operation.description ?? ''}\n\nAccess: ${WHO[access]}.`.trim();
  operation.responses['default'] = PROBLEM;
  if (method === 'post') operation.parameters = [...(operation.parameters ?? []), IDEMPOTENCY_KEY];
}

function describe(app: INestApplication): OpenAPIObject {
  const cover = new DocumentBuilder()
    .setTitle('encounter-log')
    .setDescription('Record, replay, audit and rule on the dice fights of a text role-play community.')
    .setVersion('1')
    .addBearerAuth({ type: 'http', scheme: 'bearer', bearerFormat: 'key' })
    .build();
  cover.tags = FIRST_TAGS.map((name) => ({ name }));
  const document = SwaggerModule.createDocument(app, cover);
  for (const path of Object.values(document.paths)) {
    for (const [method, operation] of Object.entries(path)) complete(operation as Operation, method);
  }
  return document;
}

export function serveOpenApi(app: INestApplication): void {
  SwaggerModule.setup('docs', app, () => describe(app), {
    customSiteTitle: 'encounter-log API',
    jsonDocumentUrl: 'docs/openapi.json',
    raw: ['json'],
    swaggerOptions: { validatorUrl: null },
  });
}
