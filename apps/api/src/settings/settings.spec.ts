import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadSettings } from './load-settings';
import { saveIfNew, serviceKey } from './service-keys';

let directory;
beforeEach(() => (directory = mkdtempSync(join(tmpdir(), 'settings-'))));
afterEach(() => rmSync(directory, { recursive: true }));

const load = (environment = {}, flags = {}) => loadSettings({ environment, flags, directory });
const dotEnv = (content) => writeFileSync(join(directory, '.env'), content);

it('has defaults that serve only this machine, on the embedded store', () => {
  expect(load()).toMatchObject({
    port: 3000,
    host: '127.0.0.1',
    dataDir: join(directory, 'data'),
    eventStoreUrl: undefined,
  });
});

it('takes a flag over the environment, that over .env, and an empty value for none', () => {
  dotEnv('PORT=1\nHOST=from-file\nLOG_LEVEL=Debug\n');
  const settings = load({ PORT: '2', HOST: 'from-environment', LOG_LEVEL: '' }, { port: '3' });
  expect(settings).toMatchObject({ port: 3, host: 'from-environment', logLevel: 'debug' });
});

it.each([
  ['a byte order mark', Buffer.from('\uFEFFPORT=8080\n')],
  ['UTF-16 and CRLF', Buffer.from('\uFEFFPORT=8080\r\nHOST=::\r\n', 'utf16le')],
  ['export, quotes, spaces and a comment', '# ours\nexport PORT = "8080" # the usual\n'],
])('reads a .env with %s', (_form, content) => {
  dotEnv(content);
  expect(load().port).toBe(8080);
});

it('names every bad setting and where it came from, but never its value', () => {
  dotEnv('SECRET_KEY=hunter2');
  expect(() => load({ PUBLIC_URL: 'hunter2' }, { port: '70000' })).toThrow(
    '--port must be a whole number from 0 to 65535. SECRET_KEY in .env must have 32 characters or more. ' +
      'PUBLIC_URL must look like https://fights.example.org.',
  );
});

describe('a key that is not set', () => {
  it('is generated once, into a file that only its owner reads', () => {
    const settings = load({ DATA_DIR: '.' });
    const first = serviceKey(settings, 'adminKey');
    saveIfNew(first);
    expect(serviceKey(settings, 'adminKey')).toEqual({ ...first, isNew: false });
    expect(statSync(first.file).mode & 0o077).toBe(0);
    writeFileSync(first.file, '');
    expect(() => serviceKey(settings, 'adminKey')).toThrow('admin.key is damaged');
  });

  it('is an error on EventStoreDB, unless GENERATE_KEYS is on', () => {
    const settings = load({ EVENTSTORE_URL: 'esdb://localhost:2113' });
    expect(() => serviceKey(settings, 'secretKey')).toThrow('SECRET_KEY must be set');
    expect(serviceKey(load({ EVENTSTORE_URL: 'esdb://db', GENERATE_KEYS: 'True' }), 'secretKey').isNew).toBe(true);
  });
});

it('takes proxies by their addresses or their count, and no host name', () => {
  expect(load({ TRUST_PROXY: 'loopback, 10.0.0.0/8,::1' }).trustProxy).toEqual(['loopback', '10.0.0.0/8', '::1']);
  expect(load({ TRUST_PROXY: '2' }).trustProxy).toBe(2);
  for (const wrong of ['localhost', '0.0.0.0/0', '11'])
    expect(() => load({ TRUST_PROXY: wrong })).toThrow('must be addresses or ranges');
});
