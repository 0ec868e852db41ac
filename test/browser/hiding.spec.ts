import type { Page } from 'playwright-core';
import { castOf, challenge, duel, opened } from '../support/duels';
import { TOWER, TOWER_FIGHT } from '../support/logs';
import { describeInBrowser, expectAccessible, follow, PHONE, press, see } from './support';

const pageOf = (fight: string) => fight.replace('/v1/encounters', '/fights');

async function hide(page: Page, label: string | RegExp, reason: string) {
  await page.getByRole('button', { name: label }).first().click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel("Why (the fight's readers see this)").fill(reason);
  await press(dialog, label);
  await see(page, `Their reason: ${reason}`);
}

describeInBrowser('hiding text', (site) => {
  let cast: Awaited<ReturnType<typeof castOf>>;
  beforeAll(async () => {
    cast = await castOf(site.service);
  });

  it("takes away a title, a guess, a ruling's reason and a seed, and tells readers why", async () => {
    const { staff, bot, vesna, owners } = cast;
    const fight = await opened(bot, duel({ title: 'Zork', public: true }, owners));
    await vesna.create(`${fight}/seeds`, { seed: 'Zork' });
    await vesna.create(`${fight}/actions`, challenge('vesna', undefined, { calls: ['x. Rolled 1: Zork is down'] }));
    await staff.create(`${fight}/rulings`, { reason: 'Zork', changes: [{ type: 'annul' }] });

    const page = await site.visit(`${pageOf(fight)}?action=1`, staff);
    await hide(page, 'Hide the title', 'A rude title.');
    await hide(page, 'Hide the post', 'A forged roll.');
    await see(page, '"hidden text 1"');
    await follow(page, /^Rulings/);
    await hide(page, 'Hide the reason', 'A real name.');
    await follow(page, 'Dice');
    await hide(page, 'Hide the words', 'A rude seed.');

    const reader = await site.visit(`${pageOf(fight)}?action=1`, undefined, PHONE);
    const reasons = { Replay: 'A forged roll.', Rulings: 'A real name.', Dice: 'A rude seed.' };
    for (const [tab, reason] of Object.entries(reasons)) {
      if (tab !== 'Replay') await follow(reader, new RegExp(`^${tab}`));
      await see(reader, reason);
      await see(reader, 'A rude title.');
      expect(await reader.locator('body').innerText()).not.toMatch(/Zork|Hide the/);
    }
    await expectAccessible(reader);
  });

  it('takes away the reason for rejecting a dispute', async () => {
    const { staff, bot, vesna, owners } = cast;
    const fight = await opened(bot, duel({ actions: [challenge('vesna', 10)] }, owners));
    const { id } = await vesna.create(`${fight}/disputes`, { reason: 'Look again.' });
    await staff.create(`/v1/disputes/${id}/decision`, { outcome: 'rejected', reason: 'Zork' });
    const page = await site.visit(`/disputes/${id}`, staff);
    await press(page.getByRole('listitem').filter({ hasText: 'Zork' }), 'Hide');
    await press(page.getByRole('dialog'), 'Hide');
    await see(page, 'Staff have hidden this.');
    expect(await page.locator('body').innerText()).not.toContain('Zork');
  });

  it('takes away a line of the chat log', async () => {
    const { id } = await cast.staff.create('/v1/imports', { logs: [{ text: TOWER }], fight: TOWER_FIGHT });
    const page = await site.visit(`/fights/${id}/audit`, cast.staff, PHONE);
    await page.getByText('The chat log that this fight was read from', { exact: true }).click();
    await hide(page, /^Hide line \d+$/, 'Out of character.');
    await see(page, 'hidden by staff');
    await expectAccessible(page);
  });
});
