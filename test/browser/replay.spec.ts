import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { challenge, duel, exchange, SECRET } from '../support/duels';
import { describeInBrowser, expectAccessible, follow, PHONE, press, see } from './support';
import { castOf, decisiveSlip, FORGERY } from './support/scenes';

const action = (page: Page, number: number) => page.getByRole('article', { name: `Action ${number}`, exact: true });
const combatant = (page: Page, name: string) => page.getByRole('listitem', { name, exact: true });

describeInBrowser('the replay', (site) => {
  let cast: Awaited<ReturnType<typeof castOf>>;
  let slip: string;
  beforeAll(async () => {
    cast = await castOf(site.service);
    slip = `/fights/${(await cast.staff.create('/v1/encounters', decisiveSlip(cast, 'Ambush at the bridge'))).id}`;
  });

  it('steps, plays and jumps to a finding by keyboard, and gives each moment a link', async () => {
    const page = await site.visit(slip, cast.staff);
    await see(page, 'decided this fight');
    await see(combatant(page, 'Ash'), 'Down');
    await page.keyboard.press('n');
    await see(action(page, 3), 'Reported roll');
    await see(combatant(page, 'Bo'), '4/5 HP');
    await page.getByRole('img', { name: 'Map: Ash at 0, 0; Bo at 1, 0' }).waitFor();
    await expectAccessible(page);

    await press(page, 'By the rules');
    await see(combatant(page, 'Bo'), '2/5 HP');
    await page.waitForURL(/action=3&view=by-rules/);
    await page.reload();
    await see(combatant(page, 'Bo'), '2/5 HP');

    await page.keyboard.press('Space');
    await see(action(page, 6), 'Moot.');
    await page.getByRole('button', { name: 'Play', exact: true }).waitFor();
    await follow(page, 'action 3');
    await action(page, 3).getByRole('button', { name: 'Rule: Damage' }).first().click();
    await see(page.getByRole('dialog'), 'foe-journeys.damage');
  });

  it("shows a post as the writer's words and nothing else, until staff hide it", async () => {
    const reader = await site.visit(`${slip}?action=4`, cast.ashsPlayer);
    expect(await action(reader, 4).locator('blockquote').innerText()).toBe(FORGERY);
    expect(await action(reader, 4).locator('.die').allInnerTexts()).toEqual(['64']);
    expect(await reader.locator('main img').count()).toBe(0);

    const page = await site.visit(`${slip}?action=4`, cast.staff);
    await press(page, 'Hide the post');
    await page.getByLabel(/^Why/).fill('It poses as a roll.');
    await press(page.getByRole('dialog'), 'Hide the post');
    await see(reader, 'Staff have hidden this post.');
    expect(await reader.content()).not.toContain('Ruling r9');
  });

  it('follows a live fight, but stays where a reader has gone back to', async () => {
    const { id } = await cast.staff.create('/v1/encounters', duel({ dice: 'reported', public: true }));
    const act = (actor: string) => cast.staff.create(`/v1/encounters/${id}/actions`, challenge(actor, 30));
    const page = await site.visit(`/fights/${id}`, undefined, PHONE);
    await see(page, 'In progress · live');
    await act('vesna');
    await action(page, 1).waitFor();
    await act('corvin');
    await action(page, 2).waitFor();
    await expectAccessible(page);

    await press(page, 'Previous action');
    await act('vesna');
    await see(page, '1 / 3');
  });

  it("says who acted for another member's fighter", async () => {
    const player = await site.service.member('player', 'Lark');
    const gm = await site.service.member('staff', 'Bracken');
    const { id } = await gm.create('/v1/encounters', duel({}, [player.id]));
    await gm.create(`/v1/encounters/${id}/actions`, { type: 'yield', actor: 'vesna' });
    await see(action(await site.visit(`/fights/${id}?action=1`, gm), 1), 'Sent for Vesna by Bracken.');
    await see(action(await site.visit(`/fights/${id}?action=1`, player), 1), 'Sent for Vesna by a GM.');
  });

  it('opens a share link with no key, is sent no secret, and closes when the link is revoked', async () => {
    const { id } = await cast.staff.create('/v1/encounters', duel({ actions: exchange(30, 80, 30, 80, 30) }));
    const staff = await site.visit(`/fights/${id}/sheets`, cast.staff);
    await see(staff, SECRET);
    await press(staff, 'Share');
    await press(staff, 'Make a share link');
    const link = await staff.locator('[data-secret]').innerText();

    const page = await site.visit(`/fights/${id}`);
    await see(page, 'This fight cannot be shown');
    const answers: Promise<string>[] = [];
    page.on('requestfinished', (request) => {
      if (request.url().includes('/v1/')) answers.push(request.response().then((response) => response!.text()));
    });
    await page.goto(link);
    await action(page, 5).waitFor();
    for (const tab of ['Audit', 'Compare', 'Rulings', 'Dice', 'Sheets']) {
      await follow(page, tab);
      await page.locator('.tabs [aria-current]', { hasText: tab }).waitFor();
      await expectAccessible(page);
      expect(await page.getByRole('alert').count()).toBe(0);
    }
    await see(page, 'Secret: for the owner and staff');
    await press(page, 'Record verified');
    const [bundle] = await Promise.all([page.waitForEvent('download'), press(page, 'Download the bundle')]);
    const saved = readFileSync(await bundle.path(), 'utf8');
    expect(JSON.parse(saved).events.length).toBeGreaterThan(5);

    const everything = [saved, await page.content(), ...(await Promise.all(answers))].join();
    expect(everything).toContain('Corvin');
    expect(everything).not.toContain(SECRET);

    await press(staff, 'Revoke the link');
    await see(staff, 'Make a share link');
    await page.reload();
    await see(page, 'This fight cannot be shown');
  });

  it('checks the record again as a fight goes on, and says when that fails', async () => {
    const { id } = await cast.staff.create('/v1/encounters', duel());
    const page = await site.visit(`/fights/${id}`, cast.staff);
    await see(page, 'Record verified');
    const json = { sound: false, failure: { revision: 4, reason: 'Its hash does not match.' } };
    await page.route('**/verification', (route) => route.fulfill({ json }));
    await cast.staff.create(`/v1/encounters/${id}/actions`, challenge('vesna'));
    await press(page, 'Record fails its check');
    await see(page, 'Event 4 fails: Its hash does not match.');
  });

  it('keeps the longest names within a phone screen', async () => {
    const file = duel({ title: 'T'.repeat(200), actions: exchange(30, 80) });
    file.combatants[0]!.name = 'W'.repeat(100);
    const { id } = await cast.staff.create('/v1/encounters', file);
    const page = await site.visit(`/fights/${id}`, cast.staff, PHONE);
    await action(page, 2).waitFor();
    await expectAccessible(page);
    for (const path of [`/fights/${id}/play`, '/fights']) {
      await page.goto(path);
      await expectAccessible(page);
    }
  });

  it('loads a fight of several pages, and draws only the rows in sight', async () => {
    const actions = Array.from({ length: 1_200 }, () => challenge('vesna', 30, { category: 'social' }));
    const { id } = await cast.staff.create('/v1/encounters', duel({ actions }));
    const page = await site.visit(`/fights/${id}`, cast.staff);
    await action(page, 1_200).waitFor();
    await page.getByRole('slider').fill('1001');
    const timeline = page.getByRole('region', { name: 'Timeline' });
    await timeline.locator('[aria-current=true]', { hasText: '1001' }).waitFor();
    expect(await timeline.getByRole('button').count()).toBeLessThan(40);
  });
});
