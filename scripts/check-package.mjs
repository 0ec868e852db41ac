// Installs the package outside the checkout, from `npm pack` and from a git URL, and uses it as its users would.
// The git URL gives what is committed. Name one of `pack` and `git` to check only that.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath, pathToFileURL } from 'node:url';

const checkout = join(dirname(fileURLToPath(import.meta.url)), '..');
const scratch = mkdtempSync(join(tmpdir(), 'encounter-log-package-'));

const FIGHT = `
ruleset: trait-challenge
combatants:
  - { id: ash, name: Ash, sheet: { traits: { physical: 10, social: 6, mental: 6 } } }
  - { id: bo, name: Bo, sheet: { traits: { physical: 10, social: 6, mental: 6 } } }
actions:
  - { type: challenge, actor: ash, target: bo, rolls: { challenge: 55 }, claims: { chance: 60 } }
`;

function run(command, words, cwd) {
  const { status, stdout, error } = spawnSync(command, words, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 2] });
  assert.equal(status, 0, `${command} ${words.join(' ')} failed. ${error?.message ?? stdout}`);
  return stdout.trim();
}

const SOURCES = {
  pack: () =>
    join(scratch, run('npm', ['pack', '--silent', '--pack-destination', scratch], checkout).split('\n').at(-1)),
  git: () => `git+${pathToFileURL(checkout)}#${run('git', ['rev-parse', 'HEAD'], checkout)}`,
};

function checkAudit(project, command) {
  writeFileSync(join(project, 'fight.yaml'), FIGHT);
  const { status, stdout } = spawnSync(command, ['audit', '--json', 'fight.yaml'], { cwd: project, encoding: 'utf8' });
  assert.equal(status, 1);
  assert.equal(JSON.parse(stdout).findings[0].expected, 50);
}

function checkImport(project, command) {
  const example = (name) => join(project, 'node_modules/encounter-log/examples/logs', `foe-journeys.${name}`);
  const words = ['import', example('second-life.txt'), '--fight', example('fighters.yaml'), '--out', 'draft.yaml'];
  run(command, words, project);
  const { stdout } = spawnSync(command, ['audit', '--json', 'draft.yaml'], { cwd: project, encoding: 'utf8' });
  assert.equal(JSON.parse(stdout).findings.length, 1);
}

/** An override in package.json does not reach an installed package. */
function checkFastify(project) {
  const { version } = createRequire(join(project, 'node_modules/encounter-log/package.json'))('fastify/package.json');
  assert.ok(Number(version.split('.')[1]) >= 12, `The service would run on Fastify ${version}.`);
}

/** Under `strict`, a package without types is an error, and so is a broken declaration file. */
function checkImports(project) {
  copyFileSync(join(project, 'node_modules/encounter-log/examples/audit-offline.mts'), join(project, 'bot.mts'));
  const compiler = join(checkout, 'node_modules/typescript/bin/tsc');
  run(process.execPath, [compiler, '--strict', '--module', 'node16', '--target', 'es2023', 'bot.mts'], project);
  assert.match(run(process.execPath, ['bot.mjs'], project), /^Action 1 breaks trait-challenge\.chance/);
  run(process.execPath, ['--eval', "require('encounter-log/rulesets').registry.all[0].id"], project);
}

async function checkServe(project, command) {
  const adminKey = 'the-admin-key-of-the-packaging-check';
  const env = { PATH: process.env.PATH, PORT: '0', ADMIN_KEY: adminKey };
  const service = spawn(command, ['serve'], { cwd: project, env, stdio: ['ignore', 'pipe', 2] });
  const exited = once(service, 'exit');
  try {
    const [greeting] = await Promise.race([once(createInterface(service.stdout), 'line'), exited]);
    const url = /listening on (\S+)/.exec(greeting)?.[1];
    assert.ok(url, 'serve did not start');
    const get = async (path) => {
      const response = await fetch(url + path);
      assert.equal(response.status, 200, path);
      return response.text();
    };
    const script = /src="(\/assets\/[^"]+\.js)"/.exec(await get('/'))?.[1];
    assert.ok(script, "the console's page names no script");
    for (const path of [script, '/docs', '/docs/openapi.json', '/health/ready']) await get(path);
    const headers = { authorization: `Bearer ${adminKey}` };
    assert.equal((await fetch(`${url}/v1/encounters`, { method: 'POST', headers, body: FIGHT })).status, 201);
  } finally {
    service.kill();
  }
  assert.deepEqual(await exited, [0, null]);
}

try {
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SOURCES)) {
    assert.ok(Object.hasOwn(SOURCES, name), `Expected pack or git, not ${name}.`);
    const project = join(scratch, name);
    mkdirSync(project);
    writeFileSync(join(project, 'package.json'), '{ "private": true }');
    run('npm', ['install', '--no-audit', '--no-fund', '--prefer-offline', SOURCES[name]()], project);
    const command = join(project, 'node_modules/.bin/encounter-log');
    checkAudit(project, command);
    checkImport(project, command);
    checkFastify(project);
    checkImports(project);
    await checkServe(project, command);
    console.log(`Installed by ${name}: import, audit, the typed imports, and serve with its console all work.`);
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
