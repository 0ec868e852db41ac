import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { StoreUnavailable } from '#event-store';
import { overriding, startTestService } from '../support';

const example = (name) => join(__dirname, '../../examples', name);

let service;
afterEach(() => service.stop());

it('the Node bot plays a duel to its end, and rolls nothing twice when an answer is lost', async () => {
  let lost = 0;
  const losingOneAnswer = (store) =>
    overriding(store, {
      async append(stream, revision, events) {
        const appended = await store.append(stream, revision, events);
        if (events[0].type === 'ActionDeclared' && lost++ === 0) throw new StoreUnavailable('The reply was lost.');
        return appended;
      },
    });
  service = await startTestService({}, { wrapStore: losingOneAnswer });
  const env = { ENCOUNTER_LOG_URL: service.url, ENCOUNTER_LOG_KEY: (await service.member('recorder')).key };
  const { stdout } = await promisify(execFile)(process.execPath, [example('duel-bot.mjs')], { env });

  const { body } = await service.admin.get(/^Fight: (.*)$/m.exec(stdout)[1]);
  expect(body.state.over).toBe(true);
  expect(stdout.match(/^#\d+/gm)).toEqual(Array.from({ length: body.actions }, (_, index) => `#${index + 1}`));
  expect(stdout).toContain(`Receipt: ${body.revision}:${body.hash}`);
});

/** LSL runs only in Second Life, so this reads the request out of the script and sends it as a simulator would. */
function hudRequest(variables) {
  const script = readFileSync(example('hud.lsl'), 'utf8');
  const constants = Object.fromEntries(
    [...script.matchAll(/^string (\w+) = "(.*)";/gm)].map((match) => match.slice(1)),
  );
  const valueOf = (expression) =>
    expression
      .split('+')
      .map((term) => /"(.*)"/.exec(term)?.[1] ?? { ...constants, ...variables }[term.trim()])
      .join('');
  const parts = (pattern) => [...script.matchAll(pattern)].map((match) => match.slice(1).map(valueOf));
  const option = (name) => parts(new RegExp(`${name}, (".*")`, 'g'))[0][0];
  const fields = parts(/("(?:type|actor|target)"), ("\w+"|\w+)/g);
  const headers = [
    ['content-type', option('HTTP_MIMETYPE')],
    ['accept', option('HTTP_ACCEPT')],
    ...parts(/HTTP_CUSTOM_HEADER, (".*?"), ([^,\n]+)/g),
  ];
  const [[url]] = parts(/llHTTPRequest\((.*), \[/g);
  return fetch(url, { method: option('HTTP_METHOD'), headers, body: JSON.stringify(Object.fromEntries(fields)) });
}

it("the HUD's request gets a line that a script can hold, the same on a retry, and a refusal as a line too", async () => {
  service = await startTestService();
  const wearer = await service.member('player');
  const sheet = { level: 20, weaponTier: 1, armorTier: 1 };
  const { id } = await service.admin.create('/v1/encounters', {
    ruleset: 'foe-journeys',
    mode: 'enforce',
    combatants: [
      { id: 'ash', name: 'Ash', owner: wearer.id, sheet },
      { id: 'bo', name: 'Bo', sheet },
    ],
  });
  const touch = async (idempotencyKey, more = {}) => {
    const response = await hudRequest({ SERVICE: service.url, KEY: wearer.key, FIGHT: id, idempotencyKey, ...more });
    return { status: response.status, type: response.headers.get('content-type'), line: await response.text() };
  };
  expect(await touch('too early')).toMatchObject({
    status: 422,
    line: expect.stringMatching(/^[^{\n]*initiative.*$/i),
  });

  for (;;) {
    const { moves } = (await service.admin.get(`/v1/encounters/${id}/moves`)).body;
    const next = (type, actor) => moves.find((move) => move.type === type && (actor ?? move.actor) === move.actor);
    if (next('attack', 'ash')) break;
    await service.admin.create(`/v1/encounters/${id}/actions`, (next('initiative') ?? next('end-turn')).examples[0]);
  }
  const first = await touch('attack');
  expect(first).toEqual({
    status: 201,
    type: 'text/plain; charset=utf-8',
    line: expect.stringMatching(/^#\d+ Ash attacks Bo.*$/),
  });
  expect(Buffer.byteLength(first.line)).toBeLessThanOrEqual(2048);
  expect(await touch('attack')).toEqual(first);
  expect((await touch('for another', { ME: 'bo', TARGET: 'ash' })).status).toBe(403);
});
