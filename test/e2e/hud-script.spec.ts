import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { registry } from '#rulesets';
import { startTestService } from '../support';
import { eagerest, GAMES, wornDuel } from '../support/hud';

// The interpreter is no part of the repository: docs/hud.md says how to make one.
const { LSL_VM } = process.env;
const [OWNER, STRANGER] = [randomUUID(), randomUUID()];
const NULL_KEY = '00000000-0000-0000-0000-000000000000';

let service;

/** The script in an interpreter, with this test as its simulator and its wearer. */
function wear({ key }) {
  const { parse, Script } = jest.requireActual(LSL_VM);
  const source = readFileSync(join(__dirname, '../../examples/hud.lsl'), 'utf8');
  const parsed = parse(source.replace('https://fights.example.org', service.url).replace('your key', key), 'hud.lsl');
  expect(parsed.diagnostics).toEqual([]);
  const script = new Script(parsed.script, { owner: OWNER });
  script.mock('llGenerateKey', () => randomUUID());
  let dialog;
  script.mock('llDialog', (_, [to, prompt, labels, channel]) => void (dialog = { to, prompt, labels, channel }));
  script.start();

  const hud = {
    script,
    dialog: () => dialog,
    said: (type) => script.chat.filter((line) => line.type === type).map(({ text }) => text),
    keys: () => script.httpRequests.flatMap(({ headers }) => new Map(headers).get('Idempotency-Key') ?? []),
    touch: (by = OWNER) => script.fire('touch_start', { num_detected: 1, detected: [{ key: by, name: '' }] }),
    press: (message, by = OWNER) => script.deliverChat({ channel: dialog.channel, name: '', key: by, message }),
    async send() {
      const { url, method, headers, mimetype, body } = script.httpRequests.at(-1);
      const all = [...headers, ['content-type', mimetype], ['accept', 'text/plain']];
      const response = await fetch(url, { method, headers: all, body: body || undefined });
      return { status: response.status, body: await response.text() };
    },
    async answer() {
      dialog = undefined;
      script.respondToLastHttp(await hud.send());
    },
    /** Up to the moment that the move's request has left. */
    async choose(move) {
      hud.press(move);
      while (script.httpRequests.at(-1).method === 'GET') {
        await hud.answer();
        // The top left button, which a dialog takes first in its last row.
        hud.press(dialog.labels[Math.floor((dialog.labels.length - 1) / 3) * 3]);
      }
    },
    async open() {
      hud.touch();
      await hud.answer();
    },
  };
  return hud;
}

(LSL_VM ? describe : describe.skip)('the HUD script', () => {
  beforeAll(async () => (service = await startTestService()));
  afterAll(() => service.stop());

  async function challenging() {
    const { ash, id } = await wornDuel(service, 'trait-challenge');
    const hud = wear(ash);
    await hud.open();
    await hud.choose('challenge');
    return { hud, actions: async () => (await ash.get(`/v1/encounters/${id}`)).body.actions };
  }

  it.each(GAMES)('plays %s to its end', async (game) => {
    const { ash, bo, isOver } = await wornDuel(service, game);
    const huds = [wear(ash), wear(bo)];
    for (let touches = 0; !(await isOver()); touches++) {
      const hud = huds[touches % 2];
      await hud.open();
      // Nobody falls in a game whose GM names the wounds, so there someone gives up.
      const move = registry.find(game).needsGm && touches > 10 ? 'yield' : eagerest(hud.dialog().labels);
      if (!move) continue;
      await hud.choose(move);
      await hud.answer();
    }
    const lines = huds.flatMap((hud) => hud.said('say'));
    expect(lines.filter((line) => /The fight is (won|a draw)/.test(line))).toHaveLength(1);
    expect(lines.filter((line) => Buffer.byteLength(line) > 1024)).toEqual([]);
    expect(huds.flatMap((hud) => hud.said('ownerSay'))).toEqual([]);
    await huds[0].open();
    expect(huds[0].said('ownerSay')).toEqual(['You are in no fight just now.']);
  });

  it('heeds only its owner, and only a button of the dialog on screen', async () => {
    const hud = wear((await wornDuel(service, 'trait-challenge')).ash);
    hud.touch(STRANGER);
    expect(hud.script.httpRequests).toHaveLength(0);
    await hud.open();
    hud.press('end-turn', STRANGER);
    hud.press('no such button');
    hud.script.advanceTime(120_000);
    hud.press('end-turn');
    expect(hud.script.httpRequests).toHaveLength(1);
  });

  it('keeps one key through lost answers and the next touch, and takes a new one after an answer', async () => {
    const { hud, actions } = await challenging();
    for (const status of [499, 503, 415, 429]) {
      await hud.send();
      hud.script.respondToLastHttp({ status, body: '' });
      hud.script.advanceTime(8000);
    }
    expect(hud.said('ownerSay')).toEqual([expect.stringContaining('Your move may have been made')]);
    await hud.open();
    expect([hud.keys().length, new Set(hud.keys()).size, await actions()]).toEqual([5, 1, 1]);
    expect(hud.said('say')).toEqual([expect.stringMatching(/^#1 Ash challenges Bo/)]);
    await hud.open();
    await hud.choose('yield');
    expect(new Set(hud.keys()).size).toBe(2);
  });

  it('tries again when no event comes at all, and is not deaf for good', async () => {
    const { hud, actions } = await challenging();
    hud.touch();
    for (let seconds = 0; seconds < 400; seconds++) hud.script.advanceTime(1000);
    expect(hud.said('ownerSay')).toEqual(['Waiting for the service.', expect.stringContaining('does not answer')]);
    await hud.open();
    expect([hud.keys().length, new Set(hud.keys()).size, await actions()]).toEqual([5, 1, 1]);
  });

  it('starts afresh on rez', async () => {
    const { hud } = await challenging();
    hud.script.fire('on_rez', { start_param: 0 });
    hud.touch();
    expect(hud.script.httpRequests.at(-1)).toMatchObject({ method: 'GET', url: `${service.url}/v1/hud` });
  });

  it('tells its owner alone of a refusal, and of a throttle', async () => {
    const hud = wear({ key: 'mistyped' });
    await hud.open();
    hud.script.mock('llHTTPRequest', () => NULL_KEY);
    hud.touch();
    expect(hud.said('ownerSay')).toEqual([
      expect.stringMatching(/^Refused \(401\)\. \w/),
      expect.stringContaining('too much'),
    ]);
    expect(hud.said('say')).toEqual([]);
  });
});
