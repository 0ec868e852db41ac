import type { Page } from 'playwright-core';
import { describeInBrowser, expectAccessible, follow, PHONE, press, see } from './support';
import { castOf, decisiveSlip } from './support/scenes';

const leader = (page: Page, name: string) => page.getByRole('row', { name: new RegExp(`^1 ${name} `) }).waitFor();
const action = (page: Page, number: number) => page.getByRole('article', { name: `Action ${number}` });

describeInBrowser('settling a dispute', (site) => {
  let cast: Awaited<ReturnType<typeof castOf>>;
  beforeAll(async () => {
    cast = await castOf(site.service);
  });

  it('goes from a complaint to a ruling, and the leaderboard changes', async () => {
    const { id } = await cast.staff.create('/v1/encounters', decisiveSlip(cast, 'Ambush at the bridge'));
    const board = await site.visit('/leaderboards/foe-journeys');
    await leader(board, 'Bo');
    await expectAccessible(board);

    const player = await site.visit(`/fights/${id}?action=3`, cast.ashsPlayer, PHONE);
    await press(player, 'Contest this action');
    await player.getByLabel('What went wrong?').fill('That hit should have done 3.');
    await press(player, 'Open the dispute');
    await see(player, 'Wren contests action 3');
    await expectAccessible(player);
    expect(await player.getByRole('button', { name: /^(Correct|Void|Reject)$/ }).count()).toBe(0);
    await see(board, 'Nobody is on this board yet');

    const page = await site.visit(`/sign-in#key=${cast.staff.key}`);
    await page.getByRole('heading', { name: 'Home' }).waitFor();
    await follow(page, 'Fights');
    await press(page, 'Filters');
    await page.getByLabel('Dispute').selectOption('open');
    await see(page, 'Dispute: Open');
    await expectAccessible(page);
    await follow(page, 'Disputes');
    await see(page, 'That hit should have done 3.');
    await expectAccessible(page);
    await follow(page, 'Ambush at the bridge');

    await press(page, 'To the start');
    for (const number of [1, 2, 3]) {
      await page.keyboard.press('ArrowRight');
      await action(page, number).waitFor();
    }
    await see(action(page, 3), 'Decisive breach.');
    await press(action(page, 3), 'Correct');
    await expectAccessible(page);

    await press(page, 'Preview');
    const preview = page.getByRole('dialog');
    await see(preview, /Won by Bo\s+Won by Ash/);
    await see(preview.getByRole('row', { name: /^Ash/ }), /#2\s+#1/);
    await expectAccessible(page);
    expect((await cast.staff.get(`/v1/encounters/${id}`)).body.rulings).toBe(0);

    await preview.getByLabel('Reason').fill('The hit did 3, so Bo fell first.');
    await press(preview, 'Confirm the ruling');
    await press(page, 'Copy the report');
    await see(page, 'Copied');
    expect(await page.evaluate('navigator.clipboard.readText()')).toContain('so Bo fell first');
    await press(page, 'Close');
    await see(page, 'upheld it');

    await leader(board, 'Ash');
    await see(player, 'Ruling r1: Action 3 (Ash attacks Bo) is corrected');
  });

  it('amends a roll, settles the fight that this leaves open, and reverses it all', async () => {
    const { id } = await cast.staff.create('/v1/encounters', decisiveSlip(cast, 'The rematch'));
    const page = await site.visit(`/fights/${id}`, cast.staff, { colorScheme: 'dark' });
    await press(action(page, 6), 'Amend');
    await page.getByLabel('Hit (d100)').fill('12');
    await expectAccessible(page);
    await press(page, 'Add to the ruling');
    await press(page, 'Preview');
    await see(page, 'This leaves the fight open');
    await press(page.getByRole('dialog'), 'Draw');
    await see(page, /Won by Bo\s+A draw/);
    await page.getByLabel('Reason').fill('The log shows a 12.');
    await press(page, 'Confirm the ruling');
    await see(page, 'Ruling r1 is on the record');
    await press(page, 'Close');

    await follow(page, 'Compare');
    await see(page, 'They part at action 3');
    expect(await page.locator('.outcomes dd').allInnerTexts()).toEqual(['Won by Bo', 'Won by Ash', 'A draw']);
    await expectAccessible(page);

    await follow(page, /^Rulings/);
    await press(page, 'Reverse');
    await expectAccessible(page);
    await press(page, 'Preview');
    await page.getByLabel('Reason').fill('That was another log.');
    await press(page, 'Confirm the ruling');
    await see(page, 'Ruling r2 is on the record');
    expect((await cast.staff.get(`/v1/encounters/${id}`)).body.state.winner).toBe('bo');
  });

  it('rejects a dispute, which its player then appeals', async () => {
    const { id } = await cast.staff.create('/v1/encounters', decisiveSlip(cast, 'A third time'));
    const dispute = await cast.bosPlayer.create(`/v1/encounters/${id}/disputes`, { reason: 'I did not like it.' });
    const desk = await site.visit(`/disputes/${dispute.id}`, cast.staff, PHONE);
    await press(desk, 'Take it');
    await see(desk, 'with Moss');
    await press(desk, 'Reject');
    await desk.getByLabel('Reason').fill('That is not a breach.');
    await press(desk.getByRole('dialog'), 'Reject');
    await see(desk, 'rejected it');

    const player = await site.visit(`/disputes/${dispute.id}`, cast.bosPlayer);
    await press(player, 'Appeal');
    await player.getByLabel('Why the decision is wrong').fill('Look at action 3.');
    await press(player.getByRole('dialog'), 'Appeal');
    await see(player, 'Rejected, under appeal');
  });
});
