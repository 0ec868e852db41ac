import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { exportStatement, verifyBundle } from '#encounters';
import { Registry } from '#engine';
import { StoreUnavailable } from '#event-store';
import { EMPTY_HEAD, Keyring, readPortable, seal, toPortable, writeEvent } from '#evidence';
import { registry } from '#rulesets';
import { startTestService } from '../support';
import { castOf, challenge, duel, exchange, fightToTheEnd, opened, SECRET } from '../support/duels';
import { verifyIndependently } from '../support/own-verifier';
import { overriding, SECRET_KEY } from '../support/test-service';

const copyOf = (value) => JSON.parse(JSON.stringify(value));

let service, staff, bot, vesna, owners, publicKey, fight, receipt, bundle;
const verified = (given, options = {}) => verifyBundle(given, { registry, publicKeys: [publicKey], ...options });

// A fight with a bit of everything: a side's seed, a post, a called secret, a result, a retraction and a second seed.
beforeAll(async () => {
  service = await startTestService();
  ({ staff, bot, vesna, owners } = await castOf(service));
  ({ publicKey } = (await service.anonymous.get('/v1/evidence/keys')).body.keys[0]);
  fight = await opened(bot, duel({}, owners));
  await vesna.create(`${fight}/seeds`, { seed: 'owls' });
  receipt = (await vesna.create(`${fight}/actions`, challenge('vesna', undefined, { text: 'Lunge!', calls: ['Slow'] })))
    .hash;
  const { action } = (await fightToTheEnd(bot, fight)).at(-1);
  const { actor } = (await staff.get(`${fight}/replay`)).body.steps.at(-1);
  await staff.create(`${fight}/rulings`, { reason: 'Posted by mistake.', changes: [{ type: 'retract', action }] });
  await bot.create(`${fight}/actions`, challenge(actor));
  await fightToTheEnd(bot, fight);
  bundle = (await staff.get(`${fight}/bundle`)).body;
});
afterAll(() => service.stop());

describe('a bundle', () => {
  it('verifies in full, here and in a verifier that shares no code with the product', async () => {
    const { actions } = (await staff.get(fight)).body;
    const dice = { checked: actions, unrevealed: 0 };
    expect(verified(bundle, { receipts: [receipt] })).toMatchObject({
      sound: true,
      dice,
      actions,
      rulings: 1,
      unchecked: [],
    });
    expect(verifyIndependently(bundle, publicKey)).toBe(actions);
    expect((await staff.get(`${fight}/verification`)).body).toEqual(verified(bundle));
  });

  it('verifies without the secrets and the text, and lists what it could not check', async () => {
    const { body } = await vesna.get(`${fight}/bundle?text=false`);
    expect(JSON.stringify(body)).not.toMatch(new RegExp(`${SECRET}|Lunge|crypt|mistake`));
    expect(verified(body).unchecked).toEqual([
      'The secret sheet parts of corvin are left out.',
      'Actions that rest on those secrets: 1.',
      'Rulings that rest on those secrets: r1.',
      'Pieces of free text that are left out: 4.',
    ]);
    expect(verifyIndependently(body, publicKey)).toBeGreaterThan(0);
    expect(JSON.stringify((await staff.get(`${fight}/bundle?secrets=false`)).body)).not.toContain(SECRET);
  });

  it('is one JSON document even when it takes several pages of the store', async () => {
    const long = await opened(bot, duel({ actions: Array(2_100).fill({ type: 'post', text: 'Wait.' }) }));
    const { body } = await bot.get(`${long}/bundle`);
    expect(body.events.length).toBeGreaterThan(4_096);
    expect(verified(body)).toMatchObject({ sound: true, actions: 2_100 });
  });

  it('names the breaches that still count, until a ruling puts them right', async () => {
    const actions = [challenge('vesna', 70, { claims: { chance: 75 } }), challenge('vesna', 10)];
    const slip = await opened(bot, duel({ actions }));
    const breaches = async () => verified((await staff.get(`${slip}/bundle`)).body).breaches;
    expect(await breaches()).toEqual([1, 2]);
    await staff.create(`${slip}/rulings`, { reason: 'It was 60.', changes: [{ type: 'correct', action: 1 }] });
    expect(await breaches()).toEqual([2]);
    await staff.create(`${slip}/rulings`, { reason: 'Twice running.', changes: [{ type: 'void', action: 2 }] });
    expect(await breaches()).toEqual([]);
  });

  it('says so when the fight is unfinished, or its game unknown', async () => {
    const live = await opened(bot, duel());
    await bot.create(`${live}/actions`, challenge('vesna'));
    expect(verified((await bot.get(`${live}/bundle`)).body)).toMatchObject({ sound: true, dice: { unrevealed: 1 } });
    expect(verified(bundle, { registry: new Registry([]) })).toMatchObject({
      actions: 0,
      unchecked: [expect.stringContaining('The rules')],
    });
  });

  it('fails against another key or a receipt that it does not hold', () => {
    expect(verified(bundle, { publicKeys: ['ab'.repeat(32)] }).failure.reason).toContain('not a key that you gave');
    expect(verified(bundle, { receipts: ['ab'.repeat(32)] }).failure).toEqual({
      reason: expect.stringContaining('receipt'),
    });
  });

  it('fails, at the first event touched, when any event is changed, removed, inserted or swapped, or its end is cut off', () => {
    const leavesOf = (value, path = []) =>
      typeof value === 'object' && value !== null
        ? Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, [...path, key]))
        : [path];
    const changed = (value) =>
      typeof value === 'number' ? value + 1 : typeof value === 'boolean' ? !value : `${value}x`;
    const tamperings = {
      change(events, at, pick) {
        const leaves = leavesOf(events[at]);
        const path = leaves[pick % leaves.length];
        const parent = path.slice(0, -1).reduce((value, key) => value[key], events[at]);
        parent[path.at(-1)] = changed(parent[path.at(-1)]);
      },
      add: (events, at, pick) => void ([events[at], events[at].data, events[at].envelope][pick % 3].extra = 1),
      remove: (events, at) => void events.splice(at, 1),
      insert: (events, at, pick) =>
        void events.splice(at, 0, events[(at + 1 + (pick % (events.length - 1))) % events.length]),
      swap: (events, at) => void events.splice(at, 2, events[at + 1] ?? events[0], events[at]),
      cut: (events, at) => void events.splice(at),
    };
    const place = fc.nat(bundle.events.length - 1);
    const caught = fc.property(fc.constantFrom(...Object.keys(tamperings)), place, fc.nat(), (how, at, pick) => {
      const tampered = copyOf(bundle);
      tamperings[how](tampered.events, at, pick);
      expect(verified(tampered, { publicKeys: [] })).toMatchObject({ sound: false, failure: { revision: at } });
      expect(() => verifyIndependently(tampered, publicKey)).toThrow();
    });
    fc.assert(caught, { seed: 5, numRuns: 300 });
  });

  it('cannot be cut back to an earlier seal, to lose a ruling', () => {
    const length = bundle.events.findIndex(({ type }) => type === 'Sealed') + 1;
    const cut = { ...bundle, length, hash: bundle.events[length - 1].hash, events: bundle.events.slice(0, length) };
    expect(verified(cut).failure.reason).toContain("the bundle's own seal");
  });
});

describe('a bundle forged by someone who holds the server key', () => {
  /** Edits the events, then chains and signs them all afresh. */
  function forged(edit) {
    const key = new Keyring(SECRET_KEY).current;
    const { stream } = bundle;
    const events = bundle.events.map((event) => readPortable(stream, copyOf(event)));
    const revision = edit((type) => events.find((event) => event.type === type), events)?.revision;
    let head = EMPTY_HEAD;
    const chained = events.map(({ type, data, envelope: { digests = [], ...header } }) => {
      const signed = type === 'Sealed' ? seal(key, { purpose: 'seal', stream, ...head }) : data;
      const place = { stream, type, revision: head.revision + 1 };
      const raw = writeEvent(
        place,
        signed,
        { ...header, previous: head.hash },
        digests.map(({ path }) => path),
      );
      head = { revision: raw.revision, hash: raw.hash };
      return toPortable(raw, () => true);
    });
    const forgery = { ...bundle, hash: head.hash, events: chained };
    return { revision, forgery: { ...forgery, seal: seal(key, exportStatement(forgery)) } };
  }
  const set = (event, fields, blamed = event) => Object.assign(event.data, fields) && blamed;
  // A face with the same outcome, so that only the dice can give it away.
  const nearby = ([face]) => [face === 100 ? face : face % 2 ? Math.min(face + 1, 98) : face - 1];

  it('passes if nothing is changed, but not against a receipt from the real chain', () => {
    const { forgery } = forged(() => undefined);
    expect(verified(forgery).sound).toBe(true);
    expect(verified(forgery, { receipts: [receipt] }).sound).toBe(false);
  });

  it.each([
    ['a skipped draw', 'was due', (find) => set(find('DiceRolled'), { counter: 1 })],
    ['another seed', 'not the one that was committed', (find) => set(find('SeedRevealed'), { seed: 'ab' })],
    ['a seed kept back', 'left out', (find) => set(find('SeedRevealed'), { seed: undefined })],
    ['a wrong sheet', 'opening', (find) => set(find('CombatantJoined'), { side: 'other' }, find('EncounterOpened'))],
    ['a wrong sum', 'action 1', (find) => set(find('ActionJudged'), { workings: [] }, find('ActionDeclared'))],
    ['a wrong winner', 'recorded result', (find) => set(find('ResultRecorded'), { winner: 'nobody' })],
    ['a wrong ruling', 'consequences', (find) => set(find('ActionRejudged'), { standing: 'void' }, find('RulingMade'))],
  ])('fails for %s', (_, reason, edit) => {
    const { revision, forgery } = forged(edit);
    expect(verified(forgery).failure).toEqual({ revision, reason: expect.stringContaining(reason) });
  });

  it('fails for a seed that is given up before the result', () => {
    const { revision, forgery } = forged((find) => {
      const [result, reveal] = [find('ResultRecorded'), find('SeedRevealed')];
      const { type, data } = result;
      Object.assign(result, { type: reveal.type, data: reveal.data });
      Object.assign(reveal, { type, data });
      return result;
    });
    expect(verified(forgery).failure).toEqual({
      revision,
      reason: expect.stringContaining('before the fight is over'),
    });
    expect(() => verifyIndependently(forgery, publicKey)).toThrow('too soon');
  });

  it('fails for a die that the seed does not give', () => {
    const { revision, forgery } = forged((_, events) => {
      const roll = events.find(({ type, data }) => type === 'DiceRolled' && data.during > 1 && data.faces[0] < 100);
      return set(roll, { faces: nearby(roll.data.faces) });
    });
    expect(verified(forgery).failure).toEqual({ revision, reason: expect.stringContaining('where the seed gives') });
    expect(() => verifyIndependently(forgery, publicKey)).toThrow('not what the seed gives');
  });
});

describe('encounter-log verify', () => {
  it('exits with 0 if sound, 1 if not, and 2 for bad input', () => {
    const directory = mkdtempSync(join(tmpdir(), 'verify-'));
    const run = (content, ...flags) => {
      writeFileSync(join(directory, 'bundle.json'), content);
      const words = [join(__dirname, '../../bin/encounter-log.js'), 'verify', 'bundle.json', ...flags];
      const { status, stdout, stderr } = spawnSync(process.execPath, words, { cwd: directory, encoding: 'utf8' });
      return `${status} ${stdout}${stderr}`;
    };
    const resaved = Buffer.from(`\ufeff${JSON.stringify(bundle, null, 2).replaceAll('\n', '\r\n')}`, 'utf16le');
    expect(run(resaved, '--public-key', publicKey, '--receipt', receipt.toUpperCase())).toMatch(/^0 SOUND: a /);
    expect(run(JSON.stringify(bundle).replace('Lunge!', 'Parry!'))).toMatch(
      /^1 NOT SOUND: event \d+ fails: its declaration.text/,
    );
    expect(run('{"title": "a fight file"}')).toMatch(/^2 .*not an evidence bundle/);
    rmSync(directory, { recursive: true });
  });
});

describe('a store with trouble in it', () => {
  let other;
  afterEach(() => other.stop());

  it('has its damaged event named by a sweep, which stops that fight and no other', async () => {
    const victims = [];
    const spoil = (event) =>
      victims.includes(event.stream) && event.type === 'DiceRolled'
        ? { ...event, data: event.data.replace('[10]', '[90]') }
        : event;
    const wrapStore = (store) =>
      overriding(store, {
        read: async (...request) => (await store.read(...request)).map(spoil),
        async *scan(options) {
          for await (const page of store.scan(options)) yield page.map(spoil);
        },
      });
    other = await startTestService({}, { wrapStore });
    const [damaged, sound] = [
      await opened(other.admin, duel({ actions: exchange(10) })),
      await opened(other.admin, duel()),
    ];
    expect((await other.admin.post('/v1/evidence/sweep')).body.damage).toEqual([]);

    victims.push(`encounter-${damaged.split('/').at(-1)}`);
    const { damage } = (await other.admin.post('/v1/evidence/sweep')).body;
    expect(damage).toEqual([
      { stream: victims[0], revision: expect.any(Number), reason: 'its content does not match its hash' },
    ]);
    expect((await other.admin.get(`${damaged}/verification`)).body.failure.revision).toBe(damage[0].revision);
    await other.restart();
    expect((await other.admin.get(damaged)).body).toMatchObject({
      status: 500,
      detail: expect.stringContaining('damaged'),
    });
    expect((await other.admin.get(sound)).status).toBe(200);
  });

  it('shows nothing of a long command that was cut off, and its bundle still verifies', async () => {
    let appendsLeft = Infinity;
    const wrapStore = (store) =>
      overriding(store, {
        append: (...request) =>
          appendsLeft-- > 0 ? store.append(...request) : Promise.reject(new StoreUnavailable('down')),
      });
    other = await startTestService({}, { wrapStore });
    const file = duel({ actions: Array(200).fill({ type: 'post', text: 'x'.repeat(8_000) }) });
    const send = () => other.admin.post('/v1/encounters', file, { 'idempotency-key': 'import' });
    appendsLeft = 1;
    expect((await send()).status).toBe(503);
    appendsLeft = Infinity;
    const path = `/v1/encounters/${(await send()).body.id}`;

    const { events } = (await other.admin.get(`${path}/events`)).body;
    expect(events.filter(({ type }) => type === 'EncounterOpened')).toMatchObject([{ revision: events[0].revision }]);
    const { body } = await other.admin.get(`${path}/bundle`);
    expect(body.events.slice(0, events[0].revision).flatMap(({ parts }) => parts)).toContain(null);
    expect(verified(body)).toMatchObject({ sound: true, actions: 200 });
    expect(verifyIndependently(body, publicKey)).toBe(0);
  });

  it('carries a fight through a change of key', async () => {
    other = await startTestService();
    const path = await opened(other.admin, duel());
    await other.admin.create(`${path}/actions`, challenge('vesna'));
    await other.restart({ settings: { secretKey: 'a-new-secret-key-of-32-characters', oldSecretKeys: [SECRET_KEY] } });
    await fightToTheEnd(other.admin, path);
    const [current] = (await other.anonymous.get('/v1/evidence/keys')).body.keys;
    expect(current.publicKey).not.toBe(publicKey);
    const { body } = await other.admin.get(`${path}/bundle`);
    expect(verified(body, { publicKeys: [current.publicKey] })).toMatchObject({ sound: true, unchecked: [] });
  });
});
