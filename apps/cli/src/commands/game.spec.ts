import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import { define as audit } from './audit';
import { define as game } from './game';
import { define as importLogs } from './import';

const ROOT = join(__dirname, '../../../..');
const directory = mkdtempSync(join(tmpdir(), 'game-command-'));
afterAll(() => rmSync(directory, { recursive: true }));
afterEach(() => {
  jest.restoreAllMocks();
  process.exitCode = 0;
});

function saved(name: string, text: string | Buffer) {
  writeFileSync(join(directory, name), text);
  return join(directory, name);
}

async function run(define: typeof game, ...words: string[]) {
  const log = jest.spyOn(console, 'log').mockClear().mockImplementation();
  process.exitCode = 0;
  const command = new Command().exitOverride();
  define(command);
  await command.parseAsync(words, { from: 'user' });
  return { out: log.mock.calls.join('\n').replaceAll(join(directory, '/'), ''), code: process.exitCode };
}

async function imported(log: string, fighters: string, rules: string, ...flags: string[]) {
  const fight = join(directory, 'fight.yaml');
  await run(importLogs, log, '--fight', fighters, '--game', rules, '--out', fight, '--force');
  return run(audit, fight, '--game', rules, ...flags);
}

it.each([
  ['first-blood', { action: 5, rule: 'first-blood.touch', claimed: true }],
  ['iron-ring', { action: 8, rule: 'iron-ring.attack', claimed: 16, expected: 14 }],
  ['hedge-duel', { action: 5, rule: 'hedge-duel.hex', claimed: 'strong hit', expected: 'weak hit' }],
  ['night-market', { action: 5, rule: 'night-market.strike', message: expect.stringContaining('6 dice') }],
])('finds the one slip in the log of %s', async (name, finding) => {
  const path = join(ROOT, 'examples/games', name);
  const { out, code } = await imported(`${path}.log`, `${path}.fighters.yaml`, `${path}.yaml`, '--json');
  const { findings, doubts = [] } = JSON.parse(out);
  expect([code, findings, doubts]).toMatchObject([1, [finding], []]);
});

it('goes as the tutorial says', async () => {
  const page = readFileSync(join(ROOT, 'docs/game-tutorial.md'), 'utf8');
  const blocks = (language: string) =>
    [...page.matchAll(new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``, 'g'))].map(([, text]) => text);
  const [mistaken, sound, finding] = blocks('console').map((text) => text.replace(/^\$.*\n/gm, '').trim());
  const [parts, fighters] = [blocks('yaml').slice(0, -1), blocks('yaml').at(-1)!];

  expect(await run(game, 'check', saved('brawl.yaml', parts.slice(0, 2).join('\n')))).toEqual({
    out: mistaken,
    code: 2,
  });
  const rules = saved('brawl.yaml', parts.join('\n'));
  expect(await run(game, 'check', rules)).toEqual({ out: sound, code: 0 });
  const { out } = await imported(saved('brawl.log', blocks('text')[0]), saved('fighters.yaml', fighters), rules);
  expect(out).toContain(finding);
  expect(out).toContain('1 finding');
});

describe('a game file', () => {
  const text = readFileSync(join(ROOT, 'examples/games/first-blood.yaml'), 'utf8');

  it('is read as Notepad saves it', async () => {
    const path = saved('utf16.yaml', Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le'));
    expect(JSON.parse((await run(game, 'check', '--json', path)).out)).toMatchObject({
      id: 'first-blood',
      mistakes: [],
    });
  });

  it("cannot take a built-in game's id", async () => {
    const path = saved('sonder.yaml', text.replace('id: first-blood', 'id: sonder'));
    expect(await run(game, 'check', path)).toEqual({ out: expect.stringContaining('built-in game'), code: 2 });
  });

  it('stops an audit if it has mistakes', async () => {
    const path = saved('wrong.yaml', text.replace('target.guard', 'target.gaurd'));
    await expect(run(audit, 'fight.yaml', '--game', path)).rejects.toThrow(/wrong\.yaml:\d+: .*Did you mean "guard"/);
  });
});
