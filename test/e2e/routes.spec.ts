import { fastify } from 'fastify';
import { ROLES } from '#access';
import { AccessGuard } from '../../apps/api/src/access/access.guard';
import { startTestService } from '../support';

const NO_SUCH_ID = '00000000-0000-4000-8000-000000000000';

let service, routes;
beforeAll(async () => {
  service = await startTestService();
  routes = service.app.get(AccessGuard).routes.filter(({ method }) => !method.includes('HEAD'));
});
afterAll(() => service.stop());

const call = (client, { method, url }) => client.send(method, url.replace(/:\w+/g, NO_SUCH_ID));
const nameOf = ({ method, url }) => `${method} ${url}`;

it('lets a stranger write nothing: all that they may send is a way in, or a question about odds', () => {
  const open = routes.filter(({ method, access }) => access === 'public' && method !== 'GET');
  expect(open.map(nameOf)).toEqual([
    'POST /v1/invitations/accept',
    'POST /v1/joining/requests',
    'POST /v1/sign-in/discord',
    'POST /v1/encounters/:id/odds',
  ]);
});

it('turns away, on every route, whoever has less than it declares', async () => {
  const guarded = routes.filter(({ access }) => access !== 'public');
  expect(guarded.map(nameOf)).toContain('POST /v1/members');
  const members = await Promise.all(ROLES.map((role) => service.member(role)));
  const head = await service.store.head();
  for (const route of guarded) {
    const lesser = members.slice(0, ROLES.indexOf(route.access));
    const answers = await Promise.all(
      [service.anonymous, service.as('made-up'), ...lesser].map((client) => call(client, route)),
    );
    expect([nameOf(route), ...answers.map(({ status }) => status)]).toEqual([
      nameOf(route),
      401,
      401,
      ...lesser.map(() => 403),
    ]);
  }
  expect(await service.store.head()).toBe(head);
});

it('answers an empty or mistyped request to any writing route without a server error', async () => {
  const writing = routes.filter(({ method }) => method !== 'GET');
  for (const { method, url } of writing) {
    for (const body of [undefined, 'null', '[]', '{', { name: {}, reason: [], url: 5, changes: 'x' }]) {
      const { status } = await service.admin.send(method, url.replace(/:\w+/g, NO_SUCH_ID), body);
      expect([method, url, body, status < 500]).toEqual([method, url, body, true]);
    }
  }
});

it('does not start with a route that declares nothing', () => {
  const server = fastify();
  new AccessGuard(undefined, undefined, service.settings).protect(server);
  expect(() => server.get('/v1/forgotten', () => 'secret')).toThrow('GET /v1/forgotten does not declare its @Access()');
});

it('describes every route at /docs', async () => {
  expect((await service.anonymous.get('/docs')).body).toContain('swagger-ui');
  expect((await service.anonymous.get('/docs/swagger-ui-bundle.js')).status).toBe(200);
  const { paths } = (await service.anonymous.get('/docs/openapi.json')).body;
  for (const route of routes.filter(({ url }) => url.startsWith('/v1/'))) {
    const operation = paths[route.url.replace(/:(\w+)/g, '{$1}')]?.[route.method.toLowerCase()];
    expect([nameOf(route), operation?.['x-access'], typeof operation?.summary]).toEqual([
      nameOf(route),
      route.access,
      'string',
    ]);
  }
});
