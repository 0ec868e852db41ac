import { randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import { Client } from '../support';
import { viewsOf } from './harness/checks';
import { EVENTSTORE_KIND, eventStoreUrl } from './harness/databases';
import { RULESET } from './harness/load';
import { cleanUp, encounterLog } from './harness/processes';
import { ServiceNode } from './harness/service-node';

jest.setTimeout(300_000);

describe(`two service processes on ${EVENTSTORE_KIND}`, () => {
  let first: ServiceNode;
  let second: ServiceNode;

  beforeAll(async () => {
    const settings = { EVENTSTORE_URL: await eventStoreUrl(), STREAM_PREFIX: `nodes-${randomUUID()}` };
    const start = async () => (await new ServiceNode(settings).start()).ready();
    [first, second] = await Promise.all([start(), start()]);
  });
  afterAll(cleanUp);

  async function openDuel() {
    const combatants = [];
    for (const [id, physical] of Object.entries({ ash: 11, bo: 10 })) {
      const sheet = { traits: { physical, social: 5, mental: 5 }, health: 3 };
      const name = `${id} ${randomUUID()}`;
      combatants.push({
        id,
        character: (await first.admin.create('/v1/characters', { name, ruleset: RULESET, sheet })).id,
      });
    }
    return (await second.admin.create('/v1/encounters', { ruleset: RULESET, combatants })).id;
  }

  it('let exactly one take each turn when both are sent it, and agree on the fight and the board', async () => {
    const id = await openDuel();
    for (let turn = 0, over = false; !over; turn += 1) {
      const [actor, target] = turn % 2 ? ['bo', 'ash'] : ['ash', 'bo'];
      const action = { type: 'challenge', actor, target };
      const answers = await Promise.all(
        [first, second].map((node) => node.admin.post(`/v1/encounters/${id}/actions`, action)),
      );
      expect(answers.map(({ status }) => status).sort()).toEqual([201, 422]);
      over = answers.some(({ body }) => body.state?.over);
    }

    const views = await viewsOf(first.admin, [id]);
    expect(views[`/v1/leaderboards/${RULESET}`]).toMatchObject({ entries: { length: 2 } });
    expect(await viewsOf(second.admin, [id])).toEqual(views);
  });

  it('roll once for one Idempotency-Key that reaches both at once', async () => {
    const path = `/v1/encounters/${await openDuel()}/actions`;
    const action = { type: 'test', actor: 'ash', category: 'mental', difficulty: 40 };
    for (let number = 1; number <= 10; number += 1) {
      const send = (node: ServiceNode) => node.admin.post(path, action, { 'idempotency-key': `roll ${number}` });
      const [one, other] = await Promise.all([send(first), send(second)]);
      expect([one.status, one.body.action, one.body]).toEqual([201, number, other.body]);
    }
  });

  it('stop taking a key within 2 seconds of its being revoked on the other', async () => {
    const { id, invitation } = await first.admin.create('/v1/members', { name: 'Moss', role: 'staff' });
    const { key } = await new Client(() => first.url).create('/v1/invitations/accept', { token: invitation.token });
    const moss = new Client(() => second.url, key);
    expect((await moss.get('/v1/me')).status).toBe(200);

    expect((await first.admin.delete(`/v1/members/${id}`)).status).toBe(200);
    // One request at the deadline: a slow machine can only make it later, never make it fail.
    await delay(2000);
    expect((await moss.get('/v1/me')).status).toBe(401);
  });

  it('are not joined by a third with the wrong SECRET_KEY', async () => {
    const { settings } = new ServiceNode();
    const { EVENTSTORE_URL, STREAM_PREFIX } = first.settings;
    const SECRET_KEY = 'another-key-of-at-least-32-characters';
    const third = encounterLog(['serve'], { ...settings, EVENTSTORE_URL, STREAM_PREFIX, SECRET_KEY });

    expect(await third.ended).toBe(2);
    expect(third.output).toContain('SECRET_KEY is the wrong one');
  });
});

it('refuses a second service on one embedded DATA_DIR', async () => {
  const first = await new ServiceNode().start();
  const second = encounterLog(['serve'], first.settings);
  try {
    expect(await second.ended).toBe(2);
    expect(second.output).toContain('Another encounter-log is using');
    await first.ready();
  } finally {
    await cleanUp();
  }
});
