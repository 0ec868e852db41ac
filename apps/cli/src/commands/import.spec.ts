import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import { audit, parseFightFile, playFile } from '#engine';
import { readDocument } from '#files';
import { registry } from '#rulesets';
import { define as defineAudit } from './audit';
import { define } from './import';

const example = (name: string) => join(__dirname, '../../../../examples/logs', name);
const IMAREL = [example('imarel.mirc.log'), example('imarel.ops.mirc.log'), '--fight', example('imarel.fighters.yaml')];

const directory = mkdtempSync(join(tmpdir(), 'import-command-'));
afterAll(() => rmSync(directory, { recursive: true }));
afterEach(() => {
  jest.restoreAllMocks();
  process.exitCode = 0;
});

function saved(name: string, text: string) {
  writeFileSync(join(directory, name), text);
  return join(directory, name);
}

const run = (...words: string[]) => runCommand(define, words);

async function runCommand(defineCommand: typeof define, words: string[]) {
  const [out, errors] = (['log', 'error'] as const).map((stream) =>
    jest.spyOn(console, stream).mockClear().mockImplementation(),
  );
  const command = new Command().exitOverride();
  defineCommand(command);
  await command.parseAsync(words, { from: 'user' });
  return { out: out.mock.calls.join('\n'), errors: errors.mock.calls.join('\n') };
}

describe('encounter-log import', () => {
  it('prints exactly the public fields', async () => {
    const { out } = await run(
      saved('2026-03-14.log', '[21:00:05] <Dice> Kit rolls 2d6+1: (3+4)+1 = 8\nstray\n'),
      '--json',
    );
    expect(JSON.parse(out)).toEqual({
      format: 'znc',
      messages: [
        { line: 1, time: '2026-03-14T21:00:05', speaker: 'Dice', kind: 'say', text: 'Kit rolls 2d6+1: (3+4)+1 = 8' },
      ],
      rolls: [{ line: 1, roller: 'Kit', sides: 6, faces: [3, 4], total: 8 }],
      unread: [{ line: 2, reason: expect.any(String) }],
      unreadRolls: [],
    });
  });

  it('lists the lines that look like a roll and were not read', async () => {
    const log = saved('foreign.log', '[21:00] <Kit> hi\n[21:01] <Bot> Kit lance 1d100 et obtient 41\n');
    expect(JSON.parse((await run(log, '--json')).out).unreadRolls).toEqual([{ line: 2 }]);
    expect((await run(log)).out).toContain('line 2: Kit lance 1d100');
  });

  it('says that dates are ambiguous until it is told their order', async () => {
    const log = saved('export.txt', '[03/04/2026 20:05] kit\nhello\n');
    expect((await run(log, '--json')).errors).toContain('Day and month are ambiguous');
    expect(await run(log, '--json', '--date-order', 'month-first')).toEqual({
      out: expect.stringContaining('2026-03-04T20:05'),
      errors: '',
    });
  });

  it('sums a log up for people, with its warnings, and keeps its text from driving the terminal', async () => {
    const { out } = await run(saved('chat.txt', '[20:05]  Dice: Kit rolls 1d100mi60: 60\n\x1b]0;title\x07\n'));
    expect(out).toMatch(/1 message with 1 roll.*1 unread[^]*rules out some results/);
    expect(out).not.toContain('\x1b');
  });

  it.each(['draft.yaml', 'draft.json'])(
    'writes %s, which audits to the slip and is not replaced unasked',
    async (name) => {
      const path = join(directory, name);
      expect((await run(...IMAREL, '--out', path)).out).toContain('Drafted 6 actions');
      const file = parseFightFile(readDocument(readFileSync(path)), registry);
      expect(audit(file.ruleset, playFile(file).history).findings).toMatchObject([{ action: 3, value: 'totalHit' }]);
      await expect(run(...IMAREL, '--out', path)).rejects.toThrow('--force');
    },
  );

  it('takes a stretch, a speaker and an answer', async () => {
    const { out } = await run(
      ...IMAREL,
      '--json',
      '--lines',
      '14-21',
      '--lines',
      '10-',
      '--speaker',
      'Warden=gm',
      '--answer',
      'end=yield harl',
    );
    expect(JSON.parse(out)).toMatchObject({
      fight: { actions: [{ rolls: { hit: 79 } }, {}, {}, { type: 'yield', actor: 'harl' }] },
      questions: [{ id: 'end', answered: true }],
      speakers: expect.arrayContaining([expect.objectContaining({ speaker: 'Warden', role: 'gm', how: 'chosen' })]),
    });
  });

  it('says when a draft has no action, or has left a likely roll unread', async () => {
    const log = saved('idle.txt', '[20:05]  Kit: hello\n[20:06]  Kit: (( 1d100 wobbled about and fell on 77 ))\n');
    const { out } = await run(
      log,
      '--fight',
      example('foe-journeys.fighters.yaml'),
      '--out',
      join(directory, 'idle.yaml'),
    );
    expect(out).toMatch(/No action was read[^]*not checked: 1 likely roll \(line 2\)/);
  });

  it('names the cause of bad input', async () => {
    await expect(run(join(directory, 'none.txt'))).rejects.toThrow('There is no file');
    await expect(run(saved('letter.txt', 'Dear staff,\n'))).rejects.toThrow('no known chat format');
  });

  it('says which of the log and the fighters is empty', async () => {
    await expect(run(saved('blank.txt', ''), '--fight', example('imarel.fighters.yaml'))).rejects.toThrow(
      'blank.txt is empty.',
    );
    await expect(run(example('imarel.mirc.log'), '--fight', saved('blank.yaml', ''))).rejects.toThrow(
      'blank.yaml cannot be read:\n  The file is empty.',
    );
  });
});

describe('a slip that its player may have taken back', () => {
  const QUESTION = 'stands:0:27:foe-journeys.hit:needed';
  const path = join(directory, 'taken-back.yaml');

  function imported(...answers: string[]) {
    const lines = readFileSync(example('foe-journeys.second-life.txt'), 'utf8').split('\n');
    lines.splice(28, 0, '[2026/03/14 20:21]  Rusty Bolt (rusty.bolt): (( oops, my mistake ))');
    const fight = ['--fight', example('foe-journeys.fighters.yaml'), '--out', path, '--force'];
    return run(saved('taken-back.txt', lines.join('\n')), ...fight, ...answers.flatMap((each) => ['--answer', each]));
  }
  const audited = async () => (await runCommand(defineAudit, [path])).out;

  it('is a question with its lines, and with the flag for each choice', async () => {
    const { out } = await imported();
    expect(out).toContain('Question (lines 27, 29): ');
    expect(out).toMatch(/\n {2}27 \| .+\n {2}29 \| .+\n/);
    expect(out).toContain(`  --answer "${QUESTION}=yes"  Yes: it happened as it is read (assumed)\n`);
    expect(out).toContain(`  --answer "${QUESTION}=no"  No: something was misread or left out\n`);
    expect(await audited()).not.toContain('Answered as misread');
  });

  it('is a finding after a yes', async () => {
    expect((await imported(`${QUESTION}=yes`)).errors).toBe('');
    const report = await audited();
    expect(report).toContain('1 finding, 1 decisive.');
    expect(report).not.toContain('Answered as misread');
  });

  it('is no finding after a no, and the audit says why its two results differ', async () => {
    await imported(`${QUESTION}=no`);
    const report = await audited();
    expect(report).toMatch(/No finding[^]*As played: a win[^]*By the rules: unfinished/);
    expect(report).toMatch(/Answered as misread.*\n {2}Action 8 \(lines 26, 27.*\): .*so they can differ\. Mend it/);
  });

  it('stays open after a mistyped answer, which is said', async () => {
    const { out, errors } = await imported(`${QUESTION}=maybe`, 'stand=no');
    expect(out).toContain('1 question');
    expect(errors.split('\n')).toEqual([
      `The answer "${QUESTION}=maybe" was not used: its choices are "yes", "no".`,
      'The answer "stand=no" was not used: the draft has no such question, or no such choice.',
    ]);
  });
});
