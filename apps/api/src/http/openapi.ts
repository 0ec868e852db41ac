import { readFileSync } from 'node:fs';
import type { INestApplication } from '@nestjs/common';
import { type OpenAPIObject, SwaggerModule } from '@nestjs/swagger';

/** `npm run openapi` writes it, because the answers' schemas take a compiler. It is read when first asked for. */
const readDocument = () =>
  JSON.parse(readFileSync(require.resolve('encounter-log/openapi.json'), 'utf8')) as OpenAPIObject;

export function serveOpenApi(app: INestApplication): void {
  SwaggerModule.setup('docs', app, readDocument, {
    customSiteTitle: 'encounter-log API',
    jsonDocumentUrl: 'docs/openapi.json',
    raw: ['json'],
    swaggerOptions: { validatorUrl: null },
  });
}
