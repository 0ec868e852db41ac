import { audit, movesOf, parseFightFile, playFile } from '#engine';
import { registry } from '#rulesets';
import { startTestService, type TestService, until } from '../support';
import { Piscina } from '../support/piscina-in-thread';

const sheet = { level: 20, weaponTier: 3, armorTier: 2, bonusHp: 100_000 };
const attack = (actor: string, target: string, hit = 50) => ({ type: 'attack', actor, target, rolls: { hit } });
const asJson = (value: unknown) => JSON.parse(JSON.stringify(value));

/** Everyone attacks the next in turn, and the fifth blow claims too much. */
function fightOf(fighters: number, blows: number) {
  const ids = Array.from({ length: fighters }, (_, index) => `f${index}`);
  const blow = (index: number) => attack(ids[index % fighters], ids[(index + 1) % fighters]);
  const actions = [
    ...ids.map((actor, index) => ({ type: 'initiative', actor, rolls: { initiative: 99 - index } })),
    ...Array.from({ length: blows }, (_, index) => ({
      ...blow(index),
      ...(index === 4 && { claims: { damage: 77 } }),
    })),
  ];
  return { ruleset: 'foe-journeys', public: true, combatants: ids.map((id) => ({ id, sheet })), actions };
}

describe('heavy work', () => {
  let service: TestService;
  const { run } = Piscina.prototype;
  const threads = jest.spyOn(Piscina.prototype, 'run');
  // The embedded store's commits come this way too, and have no name.
  const nameOf = (task: unknown) => (task as { name?: string }).name;
  const jobs = () => threads.mock.calls.flatMap(([task]) => nameOf(task) ?? []);
  const open = async (file: object) => `/v1/encounters/${(await service.admin.create('/v1/encounters', file)).id}`;

  /** Jobs take their threads, and then wait to be let go. */
  function holdThreads() {
    let release = () => {};
    const held = new Promise<void>((resolve) => (release = resolve));
    threads.mockImplementation(async function (this: Piscina, task) {
      if (nameOf(task)) await held;
      return run.call(this, task);
    });
    return release;
  }

  beforeAll(async () => void (service = await startTestService()));
  beforeEach(() => void threads.mockClear().mockImplementation(run));
  afterAll(() => service.stop());

  it('leaves a small fight on the fast path', async () => {
    const path = await open(fightOf(2, 20));
    for (const part of ['audit', 'moves', 'comparison', 'verification'])
      expect((await service.anonymous.get(`${path}/${part}`)).status).toBe(200);
    await service.admin.create(`${path}/undo`);
    expect(jobs()).toEqual([]);
  });

  it('audits, rules on and verifies a long fight in the pool, as the engine would', async () => {
    const fight = fightOf(2, 2_200);
    const path = await open(fight);
    const file = parseFightFile(fight, registry);
    const expected = asJson(audit(file.ruleset, playFile(file).history));
    const audited = async () => (await service.anonymous.get(`${path}/audit`)).body;
    expect(await Promise.all([audited(), audited()])).toEqual([expected, expected]);
    expect(jobs()).toEqual(['document', 'audit']);
    expect((await service.anonymous.get(`${path}/replay?view=by-rules&limit=1`)).body.state).toEqual(expected.byRules);

    const ruling = { changes: [{ type: 'correct', action: 7 }], reason: 'Too much damage.' };
    const { state } = await service.admin.create(`${path}/rulings`, ruling);
    expect(state).toEqual(expected.byRules);
    expect(await audited()).toMatchObject({ findings: [{ action: 7, ruled: true }], asRuled: state });
    expect((await service.anonymous.get(`${path}/comparison`)).body).toMatchObject({ partsAt: 7, asRuled: state });
    expect((await service.anonymous.get(`${path}/verification`)).body).toMatchObject({ sound: true, rulings: 1 });
    expect(jobs().slice(2)).toEqual(['ruling', 'audit', 'comparison', 'verification']);
  });

  it('writes a long fight as YAML, and reads it again, in the pool', async () => {
    const path = await open(fightOf(2, 300));
    const { body: yaml } = await service.anonymous.get(`${path}/file?format=yaml`);
    const { state } = (await service.admin.get(path)).body;
    expect((await service.admin.create('/v1/encounters', yaml)).state).toEqual(state);
    const broken = await service.admin.post('/v1/encounters', `${yaml}actions: []`);
    expect(broken).toMatchObject({ status: 400, body: { detail: expect.stringContaining('keys must be unique') } });
    expect(jobs()).toEqual(['yaml', 'document', 'document']);
  });

  it('lets a fight go on while its moves are worked out, and answers for the moment at which it was asked', async () => {
    const fight = fightOf(13, 0);
    const path = await open(fight);
    const { revision } = (await service.admin.get(path)).body;
    const release = holdThreads();
    const asking = service.anonymous.get(`${path}/moves`);
    await until(async () => jobs().includes('moves'));
    await service.admin.create(`${path}/actions`, attack('f0', 'f1'));
    release();

    const file = parseFightFile(fight, registry);
    const moves = asJson(movesOf(file.ruleset, playFile(file).history, () => false));
    expect((await asking).body).toMatchObject({ revision, turn: 'f0', moves });
  });

  it('answers a caller past their share with 429 and Retry-After, and still serves others', async () => {
    const path = await open(fightOf(2, 0));
    const question = (amount: number) => ({ ...attack('f0', 'f1'), modifiers: [{ name: 'light', amount }] });
    const release = holdThreads();
    const flood = Array.from({ length: 18 }, (_, amount) => service.anonymous.post(`${path}/odds`, question(amount)));
    const refused = await Promise.race(flood);
    expect([refused.status, refused.headers.get('retry-after')]).toEqual([429, '2']);

    threads.mockImplementation(run);
    expect((await service.admin.post(`${path}/odds`, question(30))).status).toBe(200);
    release();
    expect((await Promise.all(flood)).filter(({ status }) => status === 200)).toHaveLength(17);
  });

  it("shortens a crowded fight's pages of states, and `next` leads through them all", async () => {
    const path = await open(fightOf(50, 150));
    const page = async (query: string) => (await service.anonymous.get(`${path}/replay?limit=1000&${query}`)).body;
    const first = await page('states=true');
    const pages = [first];
    while (pages.at(-1).next !== null) pages.push(await page(`states=true&after=${pages.at(-1).next}`));
    expect(pages.map(({ steps, next }) => `${steps.length} ${next}`)).toEqual(['60 60', '60 120', '60 180', '20 null']);
    expect(pages[1].start).toEqual(first.steps.at(-1).state);
    expect((await page('states=false')).steps).toHaveLength(200);
  });
});
