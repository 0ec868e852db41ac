import { startTestService } from '../support';
import { castOf, decisiveSlip } from '../browser/support/scenes';
import { contestedDuel } from '../support/contested-duel';
import { duel, opened, SECRET } from '../support/duels';

let service, cast, staff, second;
beforeAll(async () => {
  service = await startTestService({ rateLimitPerKey: 0 });
  cast = await castOf(service);
  [staff, second] = [cast.staff, await service.member('staff', 'Fern')];
});
afterAll(() => service.stop());

const read = async (path, who = staff) => (await who.get(path)).body;
const rule = (fight, ...changes) => staff.create(`${fight}/rulings`, { reason: 'So it was.', changes });
const unregistered = [
  { id: 'ash', name: 'Ash', at: [0, 0], sheet: { level: 10, weaponTier: 5, armorTier: 3 } },
  { id: 'bo', name: 'Bo', at: [1, 0], sheet: { level: 10, weaponTier: 5, armorTier: 3 } },
];
/** Bo wins by a slip at action 3. */
const slip = (more = {}) => opened(staff, { ...decisiveSlip(cast, 'A slip'), combatants: unregistered, ...more });

describe('a result that staff give', () => {
  it.each([
    [{ type: 'declare', winner: 'ash' }, 'A ruling makes the fight a win for Ash.', { winner: 'ash' }],
    [{ type: 'declare', winner: null }, 'A ruling makes the fight a draw.', { draw: true }],
    [{ type: 'annul' }, 'The fight is annulled.', { annulled: true }],
  ])('takes the place of the old ending in the replay as ruled: %j', async (change, ending, outcome) => {
    const fight = await slip();
    await staff.create(`${fight}/actions`, { type: 'post', actor: 'bo', text: 'Bo walks away.' });
    await rule(fight, change);
    const { steps, recap } = await read(`${fight}/replay?states=true`);
    expect(steps[5].text).toContain(ending);
    expect(steps[5].state).toMatchObject(outcome);
    expect(JSON.stringify([steps, recap])).not.toContain('won by');
    expect((await read(`${fight}/replay?view=as-played`)).steps[5].text).toContain('The fight is won by Bo.');

    await rule(fight, { type: 'reverse', ruling: 'r1' });
    expect((await read(`${fight}/replay`)).steps[5].text).toContain('The fight is won by Bo.');
  });

  it('parts the views at the opening of a fight with no actions', async () => {
    const fight = await slip({ actions: [] });
    expect((await read(`${fight}/comparison`)).partsAt).toBeNull();
    const { text } = await rule(fight, { type: 'declare', winner: 'bo' });
    expect(text).toBe('Ruling r1. Result: a win for Bo (it was unfinished). The fight is awarded to Bo.');
    expect(await read(`${fight}/comparison`)).toMatchObject({ partsAt: 0, asRuled: { winner: 'bo' } });
  });
});

describe('an amendment', () => {
  it('of a die parts the views, though nothing else changes, and is told with both faces', async () => {
    const [ash, bo, attack] = decisiveSlip(cast, '').actions;
    const fight = await slip({ actions: [ash, bo, { ...attack, claims: undefined }] });
    await rule(fight, { type: 'amend', action: 3, rolls: { hit: 75 } });
    expect((await read(`${fight}/comparison`)).partsAt).toBe(3);
    const { decided } = await rule(fight, { type: 'amend', action: 3, rolls: { hit: 76 }, values: { damage: 2 } });
    const text = 'Action 3 (Ash attacks Bo) is amended: hit roll from 75 to 76; damage from 3 to 2.';
    expect(decided).toEqual([{ action: 3, text }]);
  });

  it('of a sheet is told by its fields, alike in the preview, the list, the chat line and the report', async () => {
    const fight = await slip();
    const changes = [{ type: 'amend', combatant: 'bo', sheet: { armorTier: 4 } }];
    const text = "Bo's sheet is amended: armor tier from 3 to 4.";
    const preview = await staff.create(`${fight}/rulings/preview`, { changes });
    expect(preview.decided).toEqual([{ combatant: 'bo', text }]);
    expect((await rule(fight, ...changes)).text).toContain(text);
    expect((await read(`${fight}/rulings`)).rulings[0].decided).toEqual(preview.decided);
    expect(await read(`${fight}/rulings/r1/report`)).toContain(text);
    expect((await rule(fight, { type: 'reverse', ruling: 'r1' })).text).toContain('armor tier from 4 to 3');
  });

  it('of a secret is told only to those who may know it, and never in a line or a report', async () => {
    const fight = await opened(staff, duel({ public: true }));
    const negatives = [{ name: SECRET, category: 'physical', count: 1 }];
    const made = await rule(fight, { type: 'amend', combatant: 'corvin', sheet: { negatives } });
    expect(made.decided[0].text).toBe(`Corvin's sheet is amended: negatives "${SECRET}" count from 2 to 1.`);
    const told = [
      made.text,
      await read(`${fight}/rulings/r1/report`),
      await read(`${fight}/rulings`, service.anonymous),
    ];
    for (const each of told) expect(JSON.stringify(each)).toContain("Corvin's sheet is amended.");
    expect(JSON.stringify(told)).not.toContain(SECRET);
  });
});

describe('a breach', () => {
  const standing = async (fight) => {
    const [{ findings }, { breaches }] = [await read(`${fight}/audit`), await read(`${fight}/verification`)];
    return { audit: findings.filter(({ ruled }) => !ruled).map(({ action }) => action), breaches };
  };

  it.each([
    ['its sheet is mended', { type: 'amend', combatant: 'ash', sheet: { traits: { physical: 12 } } }],
    ['the fight is annulled', { type: 'annul' }],
  ])('counts neither in the audit nor in verify once %s, and in both once that is reversed', async (_, change) => {
    const fight = await opened(staff, contestedDuel());
    await rule(fight, change);
    expect(await standing(fight)).toEqual({ audit: [], breaches: [] });
    await rule(fight, { type: 'reverse', ruling: 'r1' });
    expect(await standing(fight)).toEqual({ audit: [1], breaches: [1] });
  });

  it('still counts under a declared result, but no longer decides the fight', async () => {
    const fight = await slip();
    await rule(fight, { type: 'declare', winner: 'ash' });
    expect(await standing(fight)).toEqual({ audit: [3], breaches: [3] });
    expect((await read(`${fight}/audit`)).findings).toMatchObject([{ decisive: true, decisiveAsRuled: false }]);
  });
});

describe('an appeal', () => {
  const decide = (outcome) => (who, _fight, id) =>
    who.create(`/v1/disputes/${id}/decision`, { outcome, reason: 'As I see it.' });
  const by = (change) => (who, fight, dispute) =>
    who.create(`${fight}/rulings`, { reason: 'As I see it.', dispute, changes: [change] });
  const [correct, reverse] = [by({ type: 'correct', action: 1 }), by({ type: 'reverse', ruling: 'r1' })];
  const withdraw = (_who, _fight, id) => cast.ashsPlayer.create(`/v1/disputes/${id}/withdrawal`, {});

  it.each([
    ['Overturned on appeal', 'overturned', correct, reverse],
    ['Overturned on appeal', 'overturned', decide('upheld'), decide('upheld')],
    ['Appeal rejected: complaint still upheld', 'upheld', correct, decide('rejected')],
    ['Appeal rejected: complaint still rejected', 'rejected', decide('rejected'), decide('rejected')],
    ['Appeal upheld: first ruling stands', 'upheld', correct, decide('upheld')],
    ['Upheld on appeal', 'upheld', decide('rejected'), correct],
    ['Appeal withdrawn: complaint still upheld', 'upheld', correct, withdraw],
  ])('leaves a row that reads "%s"', async (standing, complaint, first, then) => {
    const fight = await opened(staff, contestedDuel(cast.ashsPlayer.id, cast.bosPlayer.id));
    const { id } = await cast.bosPlayer.create(`${fight}/disputes`, { reason: 'The chance was 50.' });
    await first(staff, fight, id);
    await cast.ashsPlayer.create(`/v1/disputes/${id}/appeal`, { reason: 'It was 60.' });
    await then(second, fight, id);
    const row = (await read('/v1/disputes?state=all')).disputes.find((each) => each.id === id);
    expect(row).toMatchObject({ standing, complaint, appeal: { text: 'It was 60.' } });
    const listed = (await read('/v1/encounters')).encounters.find((each) => fight.endsWith(each.id));
    expect(listed.ofAppeal).toBe(then === withdraw ? undefined : true);
  });
});

it('previews no change of rating for a ruling that leaves a disputed result as it is', async () => {
  const fight = await opened(staff, decisiveSlip(cast, 'For the board'));
  const board = (await read('/v1/leaderboards/foe-journeys')).entries;
  await cast.ashsPlayer.create(`${fight}/disputes`, { reason: 'Look at it.' });
  const preview = async (change) => (await staff.create(`${fight}/rulings/preview`, { changes: [change] })).ratings;
  expect((await preview({ type: 'void', action: 5 })).affected).toBe(0);
  const { changes } = await preview({ type: 'annul' });
  expect(changes.map(({ name, before, after }) => [name, before.rank, after])).toEqual([
    ['Ash', 2, null],
    ['Bo', 1, null],
  ]);
  expect(changes[1].before.rating).toBeCloseTo(board[0].rating, 0);
});

it('flags in the tracker only those who have a bounty', async () => {
  const fight = await slip({ actions: [] });
  await staff.create(`${fight}/actions`, { type: 'adjust', target: 'bo', startStatus: 'bounty', reason: 'Wanted.' });
  expect((await read(`${fight}/tracker`)).combatants.map(({ flags }) => flags)).toEqual([[], ['bounty']]);
});
