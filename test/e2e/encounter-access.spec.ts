import { startTestService } from '../support';
import { castOf, challenge, duel, everythingAbout, opened, READS, SECRET } from '../support/duels';

let service, staff, bot, vesna, corvin, stranger, owners;
beforeAll(async () => {
  service = await startTestService();
  ({ staff, bot, vesna, corvin, stranger, owners } = await castOf(service));
});
afterAll(() => service.stop());

const statusesOf = async (client, fight, headers) => [
  ...new Set(await Promise.all(READS.map(async (read) => (await client.get(fight + read, headers)).status))),
];

describe('reading a fight', () => {
  it('is for staff, its recorder and its players', async () => {
    const fight = await opened(bot, duel({}, owners));
    for (const reader of [staff, bot, vesna, corvin]) expect(await statusesOf(reader, fight)).toEqual([200]);
    expect(await statusesOf(stranger, fight)).toEqual([404]);
    expect(await statusesOf(await service.member('recorder', 'Another bot'), fight)).toEqual([404]);
    expect(await statusesOf(service.anonymous, fight)).toEqual([401]);
    expect((await stranger.get(`${fight}/live`)).status).toBe(404);
  });

  it('is for anyone while it is public', async () => {
    const fight = await opened(bot, duel({}, owners));
    expect((await vesna.patch(fight, { public: true })).status).toBe(403);
    await bot.patch(fight, { public: true });
    expect(await statusesOf(service.anonymous, fight)).toEqual([200]);
    await staff.patch(fight, { public: false });
    expect(await statusesOf(service.anonymous, fight)).toEqual([401]);
  });

  it('is for anyone with its share link, until that is revoked', async () => {
    const fight = await opened(bot, duel({}, owners));
    const { token, link } = await vesna.create(`${fight}/share`);
    const shared = { 'x-share-token': token };
    expect(link).toContain(`#share=${token}`);
    expect((await corvin.create(`${fight}/share`)).token).toBe(token);
    expect(await statusesOf(service.anonymous, fight, shared)).toEqual([200]);
    expect(await statusesOf(service.anonymous, await opened(bot, duel()), shared)).toEqual([401]);
    expect(await everythingAbout(staff, fight)).not.toContain(token);
    expect((await stranger.post(`${fight}/actions`, challenge('vesna'), shared)).status).toBe(404);
    expect((await stranger.delete(`${fight}/share`, shared)).status).toBe(403);

    const live = await service.anonymous.listen(`${fight}/live?share=${token}`);
    await live.next();
    await vesna.delete(`${fight}/share`);
    expect(await live.next()).toBeUndefined();
    expect(await statusesOf(service.anonymous, fight, shared)).toEqual([401]);
  });
});

describe('writing to a fight', () => {
  const joiner = { id: 'wolf', sheet: { traits: { physical: 30, social: 1, mental: 1 } } };

  it.each([
    ['act for the opponent', challenge('corvin')],
    ['adjust', { type: 'adjust', target: 'corvin', hp: -3, reason: 'because' }],
    ['end it', { type: 'end', actor: 'vesna', winner: 'vesna' }],
    ['bring someone in', { type: 'join', actor: 'vesna', combatant: joiner }],
    ['grant themselves a modifier', challenge('vesna', undefined, { modifiers: [{ name: 'luck', amount: 40 }] })],
    ['post as the GM', { type: 'post', text: 'Corvin is struck by lightning.' }],
  ])('does not let a player %s', async (_, action) => {
    const fight = await opened(bot, duel({ mode: 'record' }, owners));
    expect((await vesna.post(`${fight}/actions`, action)).status).toBe(403);
    expect((await bot.post(`${fight}/actions`, action)).status).toBe(201);
  });

  it('lets a player act for their own combatant, but not open a fight', async () => {
    const fight = await opened(bot, duel({ public: true }, owners));
    expect((await stranger.post(`${fight}/actions`, challenge('vesna'))).status).toBe(403);
    expect((await vesna.post(`${fight}/actions`, challenge('vesna'))).status).toBe(201);
    expect((await vesna.post('/v1/encounters', duel())).status).toBe(403);
  });

  it('makes staff a player in their own fight', async () => {
    const fight = await opened(staff, duel({}, [staff.id, corvin.id]));
    const ruling = { reason: 'I say so.', changes: [{ type: 'declare', winner: 'vesna' }] };
    expect((await staff.post(`${fight}/actions`, { type: 'end', winner: 'vesna' })).status).toBe(403);
    for (const route of ['rulings', 'rulings/preview']) {
      expect((await staff.post(`${fight}/${route}`, ruling)).body).toMatchObject({
        status: 403,
        rule: 'staff.own-fight',
      });
    }
    expect(await everythingAbout(staff, fight)).not.toContain(SECRET);
    expect((await service.admin.post(`${fight}/rulings`, ruling)).status).toBe(201);
  });
});

describe('a negative that nobody has called', () => {
  const negatives = (name) => [{ name, category: 'physical' }];
  let fight;
  beforeAll(async () => {
    fight = await opened(bot, duel({ public: true }, owners));
    const sheet = { traits: { physical: 5, social: 5, mental: 5 }, negatives: negatives(`${SECRET} hound`) };
    await vesna.create(`${fight}/actions`, challenge('vesna', undefined, { calls: ['Clumsy'] }));
    await bot.create(`${fight}/actions`, {
      type: 'join',
      combatant: { id: 'hound', side: 'corvin', owner: corvin.id, sheet },
    });
    const changes = [
      { type: 'amend', combatant: 'corvin', sheet: { negatives: negatives(`${SECRET} leg`) } },
      { type: 'amend', action: 2, combatant: { name: 'Hound' } },
    ];
    await staff.create(`${fight}/rulings`, { reason: 'The sheets were mistyped.', changes });
  });

  it('is seen by its owner and by staff', async () => {
    for (const reader of [corvin, staff]) {
      const everything = await everythingAbout(reader, fight);
      for (const name of [`"${SECRET}"`, `${SECRET} hound`, `${SECRET} leg`]) expect(everything).toContain(name);
    }
  });

  it('is absent from everything that the opponent, the recorder or the public can fetch', async () => {
    for (const reader of [vesna, bot, service.anonymous]) {
      expect(await everythingAbout(reader, fight)).not.toContain(SECRET);
      expect(JSON.stringify((await reader.get(`${fight}/rulings/r1`)).body)).not.toContain(SECRET);
    }
  });

  it('cannot be probed through odds or refusals', async () => {
    const fresh = await opened(bot, duel({}, owners));
    const probe = async (guess) => {
      const asked = challenge('vesna', undefined, { calls: [guess] });
      const odds = await vesna.post(`${fresh}/odds`, asked);
      const { requestId, ...refusal } = (await vesna.post(`${fresh}/actions`, { ...asked, claims: { chance: 70 } }))
        .body;
      return { odds: odds.body, refusal };
    };
    expect(await probe(SECRET)).toEqual(await probe('Clumsy'));
    expect((await probe(SECRET)).refusal).toMatchObject({ status: 422, rule: 'core.no-peeking' });
  });
});
