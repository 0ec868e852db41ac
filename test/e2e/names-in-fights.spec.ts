import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { verifyBundle } from '#encounters';
import { audit, parseFightFile, playFile } from '#engine';
import { EVENTS_FILE } from '#event-store';
import { registry } from '#rulesets';
import { TestService, testSettings } from '../support';
import { sheetOf } from '../support/characters';

// Written by the first engine, to which a curly and a straight apostrophe made two names.
const fixture = (name: string) =>
  gunzipSync(readFileSync(join(__dirname, '../fixtures/look-alike-names', `${name}.gz`)));
const { SECRET_KEY: secretKey, fights } = JSON.parse(fixture('expected.json').toString());

let service: TestService;
beforeAll(async () => {
  const settings = testSettings({ secretKey, eventStoreUrl: undefined, streamPrefix: undefined });
  writeFileSync(join(settings.dataDir, EVENTS_FILE), fixture(EVENTS_FILE));
  service = await new TestService(settings).start();
});
afterAll(() => service.stop());

function audited(input: object) {
  const file = parseFightFile(input, registry);
  return audit(file.ruleset, playFile(file).history);
}

function unpinned(title: string) {
  const { rulesetVersion, ...file } = fights.find((fight) => fight.title === title).file;
  return file;
}

describe.each(fights)('a fight of the first engine: $title', ({ path, bundle, file, audit: then }) => {
  it('verifies in its store and as a bundle', async () => {
    expect((await service.admin.get(`${path}/verification`)).body).toMatchObject({ sound: true });
    expect(verifyBundle(bundle, { registry })).toMatchObject({ sound: true });
  });

  it('keeps its audit, in its store and as a file, which can be stored again', async () => {
    expect((await service.admin.get(`${path}/audit`)).body).toMatchObject(then);
    expect(audited(file)).toMatchObject(then);
    expect((await service.admin.post('/v1/encounters', file)).status).toBe(201);
  });
});

describe('the newest engine', () => {
  const open = (...combatants: object[]) =>
    service.admin.post('/v1/encounters', {
      ruleset: 'trait-challenge',
      combatants: combatants.map((each) => ({ sheet: sheetOf(), ...each })),
    });

  it('still reads a file with ids that look alike or cannot be seen', () => {
    expect(audited(unpinned('Look-alike ids')).asPlayed.winner).toBe("o'dorn");
  });

  it('finds a skill and a guessed negative, whichever apostrophe was typed', () => {
    expect(audited(unpinned('A skill')).findings).toEqual([]);
    const { steps } = playFile(parseFightFile(unpinned('A guess'), registry)).history;
    expect(JSON.stringify(steps[0])).toMatch(/Won't Listen\W*: right, for 2/);
  });

  it('takes sides and ids that look alike for one, and asks about a near one', async () => {
    const { body } = await open({ id: 'o’dorn', side: 'King’s' }, { id: 'søren', side: "king's" }, { id: 'c' });
    expect(body.state.combatants['søren'].side).toBe('King’s');
    const yielding = (actor: string) =>
      service.admin.post(`/v1/encounters/${body.id}/actions`, { type: 'yield', actor });
    expect((await yielding("O'Dorn")).body.state.combatants['o’dorn'].status).toBe('yielded');
    expect((await yielding('soren')).body.detail).toContain('Did you mean "søren"?');
  });

  it('stores no fight with ids that look alike, or a name that cannot be seen', async () => {
    const { id } = (await open({ id: 'a' }, { id: 'b' })).body;
    const combatant = { id: 'c', name: '\u2800', sheet: sheetOf() };
    const answers = [
      await open({ id: 'o’dorn' }, { id: "o'dorn" }),
      await open({ id: 'a' }, { id: 'b', name: '\u3164' }),
      await service.admin.post(`/v1/encounters/${id}/actions`, { type: 'join', combatant }),
    ];
    expect(answers.map(({ body }) => body.field)).toEqual(['combatants[1].id', 'combatants[1].name', 'combatant.name']);
  });
});
