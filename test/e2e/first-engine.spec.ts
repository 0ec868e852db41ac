// What the first engine wrote is frozen, false findings and all. If this fails, mend the code.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { verifyBundle } from '#encounters';
import { audit, ENGINE_VERSION, parseFightFile, playFile } from '#engine';
import { EVENTS_FILE } from '#event-store';
import { registry } from '#rulesets';
import { reportText } from '../../apps/cli/src/audit/report-text';
import { TestService, testSettings } from '../support';

const fixture = (name: string) => gunzipSync(readFileSync(join(__dirname, '../fixtures/engine-1', `${name}.gz`)));
const { SECRET_KEY: secretKey, fights } = JSON.parse(fixture('expected.json').toString());

/** The actions whose findings the newest rules clear. */
const CLEARED = {
  'A turn with only a move': [4],
  'Closing up': [4, 5],
  'A late defence': [1, 3],
  'A second class': [1],
  'The last move of a period': [5],
  'Passed over': [3, 4],
};

let service: TestService;
beforeAll(async () => {
  const settings = testSettings({ secretKey, eventStoreUrl: undefined, streamPrefix: undefined });
  writeFileSync(join(settings.dataDir, EVENTS_FILE), fixture(EVENTS_FILE));
  service = await new TestService(settings).start();
});
afterAll(() => service.stop());

describe.each(fights)('a fight of the first engine: $title', ({ title, path, bundle, file, then, audit: audited }) => {
  it('has a bundle that verifies, with every action judged again', () => {
    expect(verifyBundle(bundle, { registry })).toMatchObject({ sound: true, actions: audited.actions });
  });

  it('keeps its audit, with what the newest rules clear', async () => {
    const { body } = await service.admin.get(`${path}/audit`);
    expect(body).toMatchObject({ ...audited, engineVersion: 1 });
    expect(body.findings.filter(({ cleared }) => cleared).map(({ action }) => action)).toEqual(CLEARED[title] ?? []);
    expect(body.newest?.engineVersion).toBe(CLEARED[title] && ENGINE_VERSION);
  });

  it('keeps its pins in an export of then or of now, and takes the newest without them', async () => {
    const { rulesetVersion, ...unpinned } = file;
    const { body: exported } = await service.admin.get(`${path}/file?format=json`);
    const pins = [file, exported, unpinned].map((each) => parseFightFile(each, registry).setup);
    expect(pins).toMatchObject([
      { version: 1, engineVersion: 1 },
      { version: 1, engineVersion: 1 },
      { version: registry.find(file.ruleset).version, engineVersion: ENGINE_VERSION },
    ]);
  });

  it('plays on as it would have, and still verifies', async () => {
    for (const { action, answer } of then)
      expect(await service.admin.create(`${path}/actions`, action)).toMatchObject(answer);
    expect((await service.admin.get(`${path}/verification`)).body).toMatchObject({
      sound: true,
      actions: audited.actions + then.length,
    });
  });
});

it('tells an old false finding for what it is on the command line', () => {
  const file = parseFightFile(fights[0].file, registry);
  const { history } = playFile(file);
  const report = audit(file.ruleset, history, registry.find(file.ruleset.id));
  const text = reportText('old.yaml', { file, fight: history.fight, steps: history.steps, report });
  expect(text).toContain('Action 4 [core.turn] CLEARED');
  expect(text).toMatch(/older rules \(engine 1, ruleset 1\)\. By the newest .*:\n {2}1 finding/);
});

it('opens a new fight under the newest, where a GM may overrule a knockout by the server’s dice', async () => {
  const combatants = ['wren', 'tor'].map((id) => ({ id, sheet: { traits: { physical: 5, social: 5, mental: 5 } } }));
  const { id } = await service.admin.create('/v1/encounters', {
    ruleset: 'trait-challenge',
    mode: 'record',
    combatants,
  });
  const send = (action: object) => service.admin.create(`/v1/encounters/${id}/actions`, action);
  const adjust = (hp: number) => send({ type: 'adjust', target: 'tor', hp, reason: 'A call.' });
  const view = async (part = '') => (await service.admin.get(`/v1/encounters/${id}${part}`)).body;

  expect((await adjust(-8)).state.winner).toBe('wren');
  expect((await adjust(3)).state).toMatchObject({ over: false, turn: 'wren' });
  expect((await send({ type: 'challenge', actor: 'wren', target: 'tor' })).findings).toEqual([]);
  expect((await send({ type: 'yield', actor: 'wren' })).state.winner).toBe('tor');
  expect(await view()).toMatchObject({ engineVersion: ENGINE_VERSION, seeds: [{ drawn: 0 }, { drawn: 1 }] });
  expect(await view('/verification')).toMatchObject({ sound: true, dice: { checked: 1 } });
});
