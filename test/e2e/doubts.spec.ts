import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import * as audit from '../../apps/cli/src/commands/audit';
import * as verify from '../../apps/cli/src/commands/verify';
import { startTestService } from '../support';
import { DOUBT, doubtedImport, TOWER_FIGHT, TOWER_WITH_UNREAD_ROLL } from '../support/logs';

let service, staff, id, path;
beforeAll(async () => {
  service = await startTestService();
  staff = await service.member('staff', 'Moss');
});
beforeEach(async () => {
  ({ id } = await staff.create('/v1/imports', await doubtedImport(staff)));
  path = `/v1/encounters/${id}`;
});
afterAll(() => service.stop());

const get = async (part: string) => (await staff.get(`${path}/${part}`)).body;
const rule = (change: object) => staff.create(`${path}/rulings`, { reason: 'So ruled.', changes: [change] });
const answer = (given: string) => rule({ type: 'answer', question: 'needed', answer: given });

async function listed() {
  const { findings, doubts } = (await staff.get('/v1/encounters')).body.encounters.find((each) => each.id === id);
  return { findings, doubts };
}

/** What a command prints about a document, and its exit code. */
async function run({ define }: typeof audit, document: unknown) {
  const file = join(service.settings.dataDir, 'document.json');
  writeFileSync(file, JSON.stringify(document));
  const out = jest.spyOn(console, 'log').mockImplementation();
  const command = new Command().exitOverride();
  define(command);
  await command.parseAsync([file], { from: 'user' });
  const printed = { text: out.mock.calls.join('\n'), code: process.exitCode };
  out.mockRestore();
  process.exitCode = 0;
  return printed;
}

describe('an open doubt', () => {
  it("is a question with its lines in `audit`'s text, which neither accuses nor clears", async () => {
    const { text, code } = await run(audit, await get('file'));
    expect(text).toContain('Not settled: no finding so far, and 1 doubt still open.');
    expect(text).toContain(`Action 8 (line 26): ${DOUBT}`);
    expect(text).toMatch(/If "Yes, to hit": .*37/);
    expect(text).not.toMatch(/breach|decisive/i);
    expect(code).toBe(0);
  });

  it("is apart from the breaches in `verify`'s text, until it is confirmed", async () => {
    const before = (await run(verify, await get('bundle'))).text;
    expect(before).toContain(`In doubt, and counted against nobody:\n  Action 8 (line 26): ${DOUBT}`);
    expect(before).not.toContain('broke a rule');
    await answer('assumed');
    const after = (await run(verify, await get('bundle'))).text;
    expect(after).toMatch(/^SOUND[^]*broke a rule and still count \(see the audit\): 8/);
    expect(after).not.toContain('In doubt');
  });

  it('is named in the report of a ruling that leaves it open, also once it has been answered', async () => {
    await rule({ type: 'declare', winner: 'rusty' });
    await answer('otherwise');
    expect(await get('rulings/r1/report')).toMatch(/Still in doubt[^]*Is the 32 what Rusty Bolt needed/);
    expect(await get('rulings/r2/report')).not.toContain('Still in doubt');
  });
});

it.each([
  ['assumed', 'Yes, to hit', 'action 8 is now a finding', 1],
  ['otherwise', 'No, something else', 'action 8 is removed', 0],
])(
  'tells what came of the answer %s in the history, the report and the list',
  async (given, label, effect, findings) => {
    expect(await listed()).toEqual({ findings: 0, doubts: 1 });
    await answer(given);
    expect((await get('rulings')).rulings[0].settles).toMatchObject([
      { question: DOUBT, answer: label, source: { lines: [26] }, effects: [expect.stringContaining(effect)] },
    ]);
    expect(await get('rulings/r1/report')).toContain(effect);
    expect(await listed()).toEqual({ findings, doubts: 0 });
    await rule({ type: 'reverse', ruling: 'r1' });
    expect(await listed()).toEqual({ findings: 0, doubts: 1 });
  },
);

it('does not call a file with no actions clean', async () => {
  const { text } = await run(audit, { ...TOWER_FIGHT, actions: [] });
  expect(text).toContain('0 actions. There is nothing to check.');
});

it('lists unread rolls among what `verify` has not checked', async () => {
  const unread = await staff.create('/v1/imports', { logs: [{ text: TOWER_WITH_UNREAD_ROLL }], fight: TOWER_FIGHT });
  const { text } = await run(verify, (await staff.get(`/v1/encounters/${unread.id}/bundle`)).body);
  expect(text).toContain('look like rolls and were not read: 31.');
});
