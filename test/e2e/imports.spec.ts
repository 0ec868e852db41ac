import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { readDocument } from '#files';
import { startTestService, until } from '../support';

const read = (name: string) => readFileSync(join(__dirname, '../../examples/logs', name));
const thread = read('trait-challenge.forum.txt');
const fight = readDocument(read('trait-challenge.fighters.yaml'));

let service, staff;
beforeAll(async () => {
  service = await startTestService();
  staff = await service.member('staff', 'Moss');
});
afterAll(() => service.stop());

async function hold(bytes: Buffer, query = '') {
  const { id } = await staff.create(`/v1/imports/logs${query}`, bytes);
  await until(async () => (await staff.get(`/v1/imports/logs/${id}`)).body.status === 'read');
  return (await staff.get(`/v1/imports/logs/${id}`)).body;
}

describe('reading a log', () => {
  it('sums it up, points to the fight, and pages through it', async () => {
    const { id, summary } = await hold(gzipSync(thread), '?name=salon.txt.gz');
    expect(summary).toMatchObject({
      format: 'forum',
      messages: 9,
      rolls: 7,
      unread: 0,
      fights: [{ from: 1, rolls: 7 }],
    });
    const first = (await staff.get(`/v1/imports/logs/${id}/lines?limit=5`)).body;
    const second = (await staff.get(`/v1/imports/logs/${id}/lines?limit=5&from=${first.next}`)).body;
    expect([first.messages.length, second.messages.length, second.previous, second.next]).toEqual([5, 4, 1, null]);
  });

  it("keeps it from everyone else, and drops it on its sender's word", async () => {
    const { id } = await hold(thread);
    expect((await service.admin.get(`/v1/imports/logs/${id}/lines`)).status).toBe(410);
    expect((await (await service.member('player', 'Pip')).post('/v1/imports/logs', thread)).status).toBe(403);
    expect((await staff.delete(`/v1/imports/logs/${id}`)).status).toBe(204);
    expect((await staff.post('/v1/imports/drafts', { logs: [{ id }], fight })).status).toBe(410);
  });

  it('refuses one that unpacks to over 50 MB', async () => {
    const sent = await staff.post('/v1/imports/logs', gzipSync(Buffer.alloc(51 * 1024 * 1024, 'a'), { level: 1 }));
    const { status, body } =
      sent.status === 201
        ? await staff
            .get(`/v1/imports/logs/${sent.body.id}/lines`)
            .then(() => staff.get(`/v1/imports/logs/${sent.body.id}`))
        : sent;
    expect([status, body.detail]).toEqual([413, expect.stringContaining('over 50 MB')]);
  });
});

describe('templates', () => {
  const template = 'Fate hands {roller} a {faces} of {sides}';
  const line = '[20:06]  Oracle: Fate hands Odile a 62 of 100';

  it('can be tried on a sample', async () => {
    const { body } = await staff.post('/v1/imports/templates/try', {
      template,
      sample: `${line}\nOdile rolls 1d100: 4`,
    });
    expect(body.lines.map(({ roll }) => roll)).toEqual([{ roller: 'Odile', sides: 100, faces: [62], total: 62 }, null]);
  });

  it('are checked, kept over a restart, and used', async () => {
    expect((await staff.put('/v1/imports/templates', { templates: ['{roller} rolls'] })).body.detail).toContain(
      'needs {faces}',
    );
    expect((await hold(Buffer.from(line))).summary.rolls).toBe(0);
    await staff.put('/v1/imports/templates', { templates: [template] });
    await service.restart();
    expect((await hold(Buffer.from(line))).summary.rolls).toBe(1);
  });
});

describe('recording a draft', () => {
  it('stores the chosen lines and the digest, links each action, and audits to the slip', async () => {
    const original = Buffer.concat([
      thread,
      Buffer.from('\nPost by Odile on Apr 1, 2026 10:00:00 GMT\nMy address is private.\n'),
    ]);
    const request = { logs: [{ id: (await hold(original, '?name=salon.txt')).id, to: 55 }], fight };
    const draft = await staff.post('/v1/imports/drafts', request);
    expect(draft).toMatchObject({ status: 200, body: { actions: { length: 7 }, state: { winner: 'lucan' } } });

    const once = { 'idempotency-key': 'salon' };
    const { status, body } = await staff.post('/v1/imports', request, once);
    expect([status, (await staff.post('/v1/imports', request, once)).body.id]).toEqual([201, body.id]);
    const get = async (part: string) => (await staff.get(`/v1/encounters/${body.id}/${part}`)).body;
    expect((await get('audit')).findings).toMatchObject([{ action: 4, value: 'chance', claimed: 57, expected: 47 }]);

    const { logs, lines } = await get('log');
    expect(logs).toMatchObject([{ file: 'salon.txt', digest: createHash('sha256').update(original).digest('hex') }]);
    const { source } = draft.body.actions[3].action;
    expect(lines.filter(({ line }) => source.lines.includes(line)).map(({ text }) => text)).toContain(
      'Melee vs Athletics. Chance: 57%',
    );
    expect(JSON.stringify(await get('bundle'))).not.toContain('address is private');

    await staff.create(`/v1/encounters/${body.id}/hidden-posts`, { action: 4, reason: 'Too gory.' });
    expect(JSON.stringify([await get('log'), await get('bundle')])).not.toContain('through the sleeve');
  });

  it('takes registered characters, and remembers a speaker as theirs', async () => {
    const combatants = [];
    for (const { id, name, sheet } of fight.combatants) {
      combatants.push({
        id,
        character: (await staff.create('/v1/characters', { name, ruleset: fight.ruleset, sheet })).id,
      });
    }
    const logs = [{ text: thread.toString().replaceAll('Post by Lucan Grey', 'Post by greyhound') }];
    const speakers = [{ speaker: 'greyhound', role: 'fighter', fighter: 'lucan' }];
    const { state } = await staff.create('/v1/imports', { logs, fight: { ...fight, combatants }, speakers });
    expect(state).toMatchObject({ winner: 'lucan', combatants: { lucan: { character: combatants[0].character } } });
    expect((await staff.get('/v1/imports/speakers')).body.speakers).toMatchObject([
      { character: combatants[0].character },
    ]);
    await staff.delete('/v1/imports/speakers/greyhound');
  });

  it('remembers the matches that staff chose, until they are forgotten', async () => {
    const logs = [{ text: thread.toString().replaceAll('Post by Odile', 'Post by nightjar') }];
    await staff.create('/v1/imports', {
      logs,
      fight,
      speakers: [{ speaker: 'nightjar', role: 'fighter', fighter: 'odile' }],
    });
    const nightjar = async () => (await staff.post('/v1/imports/drafts', { logs, fight })).body.speakers[1];
    expect(await nightjar()).toMatchObject({ speaker: 'nightjar', fighter: 'odile', how: 'remembered' });
    expect((await staff.delete('/v1/imports/speakers/nightjar')).body).toEqual({ speakers: [] });
    expect((await nightjar()).how).not.toBe('remembered');
  });

  it.each([
    [{ logs: [{}] }, 'either its id or its text'],
    [{ logs: [{ text: thread.toString(), from: 900 }] }, 'hold no message'],
    [{ logs: [{ text: '[21:00] <Odile> hello' }] }, 'No action was found'],
    [{ edits: { '0:5': 'void' } }, 'edits must be an object'],
    [{ fight: { ...fight, ruleset: 'chess' } }, 'chess'],
  ])('refuses a bad request with its cause', async (change, cause) => {
    const { status, body } = await staff.post('/v1/imports', { logs: [{ text: thread.toString() }], fight, ...change });
    expect([status, body.detail]).toEqual([400, expect.stringContaining(cause)]);
  });
});
