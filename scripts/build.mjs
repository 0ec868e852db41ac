// Brings a checkout up to date, so that `npm start` and `npm test` work on a fresh clone and after every pull.
// It runs before anything is installed, and so uses only what comes with Node.
//   --install  first install the dependencies, if any is missing or at another version than the lock file's
//   --force    build even what is up to date
//   --service  leave the console as it is
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

process.chdir(join(dirname(fileURLToPath(import.meta.url)), '..'));

const CONSOLE = join('apps', 'console');
const isTest = (path) => /\.spec\.tsx?$/.test(path) || path.split(sep).includes('testing');

const TARGETS = [
  {
    name: 'service',
    takes: (path) => !path.startsWith(CONSOLE + sep),
    outputs: ['dist/apps/api/src/main.js', 'dist/apps', 'dist/libs'],
    // `npm run typecheck` checks the types; leaving that out here halves the wait for a first start.
    command: ['node_modules/typescript/bin/tsc', '--project', 'tsconfig.build.json', '--noCheck'],
  },
  {
    name: 'console',
    takes: () => true,
    // Its page for verifying a bundle offers the format's description.
    alsoFrom: ['docs/evidence.md'],
    outputs: ['dist/console'],
    command: ['node_modules/vite/bin/vite.js', 'build', CONSOLE, '--logLevel', 'warn'],
  },
].filter(({ name }) => name !== 'console' || existsSync(CONSOLE));

/** Everything goes to standard error, because `npm pack` prints its result on standard output. */
function run(what, command, words, options = {}) {
  console.error(`${what}...`);
  const { status, error } = spawnSync(command, words, { stdio: ['ignore', 2, 2], ...options });
  if (status === 0) return;
  console.error(`${what} failed${error ? `: ${error.message}` : ''}.`);
  process.exit(1);
}

const readJson = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined);

function isInstalled() {
  // npm writes this list last, so it is missing after an install that was interrupted.
  const installed = readJson('node_modules/.package-lock.json')?.packages;
  const wanted = Object.entries(readJson('package-lock.json').packages).filter(
    ([path, { optional }]) => path && !optional,
  );
  return installed !== undefined && wanted.every(([path, { version }]) => installed[path]?.version === version);
}

function install() {
  // Where SQLite's prebuilt binary cannot be downloaded, neither can Node's headers. Most installations have them.
  const prefix = dirname(dirname(process.execPath));
  const headers = existsSync(join(prefix, 'include/node/node.h')) && { npm_config_nodedir: prefix };
  run('Installing the dependencies', 'npm install --no-save --include=dev --no-audit --no-fund', [], {
    shell: true,
    env: { JOBS: 'max', ...headers, ...process.env },
  });
}

/** By content, since git does not keep the times of files. */
function fingerprintOf({ takes, alsoFrom = [] }) {
  const sources = ['apps', 'libs']
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
    .filter((path) => takes(path) && !isTest(path) && !path.includes('node_modules') && statSync(path).isFile());
  const hash = createHash('sha256');
  for (const path of ['package.json', 'tsconfig.json', 'tsconfig.build.json', ...alsoFrom, ...sources.sort()]) {
    hash.update(path).update(readFileSync(path));
  }
  return hash.digest('hex');
}

function build(target, force) {
  const { name, outputs, command } = target;
  const stamp = `dist/.${name}-built-from`;
  const fingerprint = fingerprintOf(target);
  // `nest build` writes the same files, perhaps from sources that have since been put back.
  const isAsBuilt = (path) => existsSync(path) && statSync(path).mtimeMs <= statSync(stamp).mtimeMs;
  const isFresh = existsSync(stamp) && outputs.every(isAsBuilt) && readFileSync(stamp, 'utf8') === fingerprint;
  if (isFresh && !force) return;
  for (const path of [stamp, ...outputs]) rmSync(path, { recursive: true, force: true });
  run(`Building the ${name}`, process.execPath, command, { env: { ...process.env, NODE_ENV: 'production' } });
  mkdirSync('dist', { recursive: true });
  writeFileSync(stamp, fingerprint);
}

if (process.argv.includes('--install') && !isInstalled()) install();
const wanted = TARGETS.filter(({ name }) => name === 'service' || !process.argv.includes('--service'));
for (const target of wanted) build(target, process.argv.includes('--force'));
