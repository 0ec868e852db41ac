// The OpenAPI document: the requests as Nest's decorators describe them, and the answers as their types do.
import { STATUS_CODES } from 'node:http';
import { DocumentBuilder, SwaggerModule } from '@nestjs/swagger';

const WHO = {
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
  schema: { type: 'string', minLength: 1, maxLength: 255 },
};

const LAST_EVENT_ID = {
  name: 'Last-Event-ID',
  in: 'header',
  description: 'The id of the last event that you have.',
  schema: { type: 'string' },
};

const EVENTS = "Server-sent events. The schema is that of each event's `data`.";

const refusal = (problem) => ({
  description: 'An RFC 9457 problem document, or its `detail` alone for a client that prefers plain text.',
  content: { 'application/problem+json': { schema: problem }, 'text/plain': { schema: { type: 'string' } } },
});

function contentOf({ json, text, events }, textType = 'text/plain') {
  const forms = { 'application/json': json, [textType]: text, 'text/event-stream': events };
  const given = Object.entries(forms).filter(([, schema]) => schema);
  return given.length > 0 ? Object.fromEntries(given.map(([type, schema]) => [type, { schema }])) : undefined;
}

/** Adds what holds for every route, so that no controller has to repeat it. */
function completed({ 'x-text-type': textType, 'x-headers': headers, ...operation }, method, answer) {
  const access = operation['x-access'];
  const content = contentOf(answer, textType);
  const responses = Object.entries(operation.responses).map(([status, { description }]) => {
    if (status === '204' ? content : !content) {
      throw new Error(`${operation.operationId} must return nothing if its status is 204, and only then.`);
    }
    const meaning = description || (answer.events ? EVENTS : STATUS_CODES[status]);
    return [status, { description: meaning, headers, content: status === '304' ? undefined : content }];
  });
  return {
    ...operation,
    description: `${operation.description ?? ''}\n\nAccess: ${WHO[access]}.`.trim(),
    security: access === 'public' ? [{}, { bearer: [] }] : [{ bearer: [] }],
    parameters: [
      ...operation.parameters,
      ...(method === 'get' ? [] : [{ $ref: '#/components/parameters/IdempotencyKey' }]),
      ...(answer.events ? [LAST_EVENT_ID] : []),
    ],
    responses: { ...Object.fromEntries(responses), default: { $ref: '#/components/responses/Refusal' } },
  };
}

export function describe(app, { answers, problem, components }) {
  const cover = new DocumentBuilder()
    .setTitle('encounter-log')
    .setDescription('Record, replay, audit and rule on the dice fights of a text role-play community.')
    .setVersion('1')
    .setOpenAPIVersion('3.0.3')
    .addBearerAuth({ type: 'http', scheme: 'bearer', bearerFormat: 'key' })
    .build();
  cover.tags = FIRST_TAGS.map((name) => ({ name }));
  const document = SwaggerModule.createDocument(app, cover);
  for (const path of Object.values(document.paths)) {
    for (const [method, operation] of Object.entries(path)) {
      path[method] = completed(operation, method, answers.get(operation.operationId));
    }
  }
  const schemas = [...Object.entries(document.components.schemas), ...Object.entries(components)];
  const twice = Object.keys(components).find((name) => name in document.components.schemas);
  if (twice) throw new Error(`A request and an answer are both called ${twice}. Rename one.`);
  Object.assign(document.components, {
    schemas: Object.fromEntries(schemas.sort(([one], [other]) => (one < other ? -1 : 1))),
    parameters: { IdempotencyKey: IDEMPOTENCY_KEY },
    responses: { Refusal: refusal(problem) },
  });
  return { 'x-generated-by': 'npm run openapi', ...document };
}
