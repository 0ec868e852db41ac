import { spawnSync } from 'node:child_process';
import { startTestService } from '../support';
import { requireDocumented } from '../support/documented';

let service, document, operations;
beforeAll(async () => {
  service = await startTestService();
  document = (await service.anonymous.get('/docs/openapi.json')).body;
  operations = Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.values(methods).map((operation) => ({ path, ...operation })),
  );
});
afterAll(() => service.stop());

// The validator is an ES module that finds its schemas by `import.meta`, which jest cannot load.
function validated(candidate) {
  const program = `
    import { json } from 'node:stream/consumers';
    import { Validator } from '@seriousme/openapi-schema-validator';
    const validator = new Validator();
    console.log(JSON.stringify({ ...(await validator.validate(await json(process.stdin))), version: validator.version }));`;
  const words = ['--input-type=module', '--eval', program];
  return JSON.parse(spawnSync(process.execPath, words, { input: JSON.stringify(candidate), encoding: 'utf8' }).stdout);
}

describe('the OpenAPI document', () => {
  it('is valid OpenAPI 3.0, with every reference leading somewhere', () => {
    expect(validated(document)).toEqual({ valid: true, version: '3.0' });
    const { State, ...schemas } = document.components.schemas;
    expect(validated({ ...document, components: { ...document.components, schemas } }).valid).toBe(false);
  });

  it('gives each operation an id of its own, and each schema a plain name', () => {
    expect(new Set(operations.map(({ operationId }) => operationId)).size).toBe(operations.length);
    expect(Object.keys(document.components.schemas).filter((name) => !/^[A-Z][A-Za-z]+$/.test(name))).toEqual([]);
  });

  it('declares the parameters that are in each path, and no parameter twice', () => {
    for (const { path, parameters } of operations) {
      const inPath = parameters.filter((parameter) => parameter.in === 'path').map(({ name }) => `{${name}}`);
      expect([path, inPath.sort()]).toEqual([path, (path.match(/\{\w+\}/g) ?? []).sort()]);
      const names = parameters.map((parameter) => parameter.$ref ?? `${parameter.in} ${parameter.name}`);
      expect([path, names]).toEqual([path, [...new Set(names)]]);
    }
  });
});

describe("the test client's check of every answer", () => {
  const asked = { method: 'GET', path: '/v1/tags?x=1', status: 200, contentType: 'application/json; charset=utf-8' };

  it.each([
    ['a missing field', {}, {}, "body must have required property 'tags'"],
    ['a field of another type', {}, { tags: null }, 'body/tags must be array'],
    ['another status', { status: 201 }, { tags: [] }, 'no such route or status'],
    ['another route', { path: '/v1/nothing' }, { tags: [] }, 'no such route or status'],
    ['another media type', { contentType: 'text/csv' }, '', 'text/csv is not declared'],
    ['a refusal that is no problem document', { status: 404, contentType: 'application/problem+json' }, {}, 'required'],
  ])('catches %s', (_what, difference, body, fault) => {
    expect(() => requireDocumented(asked, { tags: [] })).not.toThrow();
    expect(() => requireDocumented({ ...asked, ...difference }, body)).toThrow(fault);
  });
});
