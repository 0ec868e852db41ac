// Writes the OpenAPI document from the controllers, and a client's types from the document.
//   --check  write nothing, and fail if either is out of date
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import openapiTS, { astToString } from 'openapi-typescript';
import { loadSettings, startService } from '#api';
import { readAnswers } from './openapi/answers.mjs';
import { describe } from './openapi/document.mjs';

process.chdir(join(dirname(fileURLToPath(import.meta.url)), '..'));

const TYPES_HEADER = '// Generated from docs/openapi.json by `npm run openapi`. Do not edit.\n\n';

/** Nest lists the routes only of an application that it has put together. */
async function withApp(use) {
  const directory = mkdtempSync(join(tmpdir(), 'encounter-log-openapi-'));
  const settings = loadSettings({ environment: { PORT: '0', DATA_DIR: directory }, directory });
  const service = await startService(settings, { logTo: { write: () => undefined } });
  try {
    return use(service.app);
  } finally {
    await service.stop();
    rmSync(directory, { recursive: true, force: true });
  }
}

const answers = readAnswers();
const document = `${JSON.stringify(await withApp((app) => describe(app, answers)), null, 2)}\n`;
const types = await openapiTS(document, { arrayLength: true, emptyObjectsUnknown: true, defaultNonNullable: false });
const files = { 'docs/openapi.json': document, 'examples/openapi.d.ts': TYPES_HEADER + astToString(types) };

for (const [path, text] of Object.entries(files)) {
  if (!process.argv.includes('--check')) writeFileSync(path, text);
  else if (readFileSync(path, 'utf8') !== text) {
    console.error(`${path} is out of date. Run \`npm run openapi\`, and commit what it writes.`);
    process.exitCode = 1;
  }
}
