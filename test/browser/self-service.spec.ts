import type { Page } from 'playwright-core';
import { TOWER } from '../support/logs';
import { describeInBrowser, expectAccessible, follow, PHONE, press, see } from './support';
import { card, paste, pickTheFighters } from './support/importing';
import { send } from './support/playing';

const MOST_ACTIONS = 200;
const DUEL = '“Cinder Vale against Rusty Bolt”';
/** The sheets with which the tower's log was played. */
const SHEETS = {
  'Cinder Vale': { Level: '12', 'Weapon tier': '3', 'Armor tier': '1' },
  'Rusty Bolt': { Level: '15', 'Weapon tier': '2', 'Armor tier': '2' },
};

/** Finds an item in the inbox, and goes where it leads. */
async function hears(page: Page, words: string | RegExp) {
  await page.goto('/inbox');
  await page.getByRole('main').getByRole('link', { name: words }).first().click();
  await page.waitForURL((url) => url.pathname !== '/inbox');
}

async function waitsFor(page: Page): Promise<string> {
  await page.goto('/');
  const waiting = card(page, 'Waiting for you');
  await see(waiting, /your turn|No fight waits/);
  return waiting.innerText();
}

describeInBrowser('a community that starts empty', (site) => {
  it('needs its admin only to let two players in and approve their sheets', async () => {
    const admin = await site.visit(`/sign-in#key=${site.service.admin.key}`);
    await admin.getByRole('heading', { name: 'Home' }).waitFor();
    await follow(admin, 'Manage');
    await follow(admin, 'Joining');
    await press(admin, 'Make a joining link');
    const link = await admin.locator('[data-secret]').innerText();

    async function join(name: string, character: string, options = {}) {
      const page = await site.visit(link, undefined, options);
      await page.getByLabel('Your name').fill(name);
      await press(page, 'Ask to join');
      await see(page, `Staff have been asked to let ${name} in`);
      await hears(admin, '” asks to join');
      await press(admin, 'Approve');
      await see(admin, 'Nobody is waiting');
      await page.reload();
      await press(page, 'Accept the invitation');
      await follow(page, 'Go to your home page');

      await follow(page, 'New character');
      await page.getByLabel('Game').selectOption('foe-journeys');
      await page.getByLabel("Character's name").fill(character);
      for (const [label, value] of Object.entries<string>(SHEETS[character])) {
        await page.getByLabel(label, { exact: true }).first().fill(value);
      }
      await press(page, 'Register');
      await page.getByRole('heading', { name: character, level: 1 }).waitFor();
      await hears(admin, `A sheet for ${character} waits for approval.`);
      await press(admin, 'Approve');
      await admin.getByRole('button', { name: 'Approve' }).waitFor({ state: 'detached' });
      await hears(page, `Administrator approved a sheet for ${character}.`);
      return page;
    }
    const [wren, bram] = [await join('Wren', 'Cinder Vale'), await join('Bram', 'Rusty Bolt', PHONE)];
    await admin.context().close();

    await follow(wren, 'Home');
    await follow(wren, 'Challenge someone');
    await press(wren, 'Rusty Bolt');
    await press(wren, 'Send the challenge');
    await see(wren, 'It waits for Bram');
    await hears(bram, 'Wren challenged Rusty Bolt to a duel with Cinder Vale.');
    await press(bram, 'Accept');
    await bram.waitForURL(/\/play$/);
    await hears(wren, `Bram accepted the challenge ${DUEL}.`);
    await hears(wren, `Your fight ${DUEL} has begun.`);

    // At first, as in a forum, each comes back when their inbox calls them. Then they stay at the Play screen.
    const moves = `/v1/encounters/${bram.url().split('/').at(-2)}/moves`;
    for (let number = 1; number <= MOST_ACTIONS; number += 1) {
      const [due, alsoDue] = (await site.service.admin.get(moves)).body.due;
      if (due === undefined) break;
      const page = due === 'cinder-vale' ? wren : bram;
      if (number <= 4 || alsoDue) await hears(page, 'It is your turn as');
      await see(page, 'It is your move.');
      await send(page, number);
    }
    for (const page of [wren, bram]) {
      expect(await waitsFor(page)).toContain('No fight waits for you.');
      await hears(page, new RegExp(`${DUEL} is over: .* won\\.`));
    }

    await follow(wren, 'Home');
    await follow(wren, 'Submit a log');
    await paste(wren, TOWER);
    await pickTheFighters(wren, 'foe-journeys', 'Cinder Vale', 'Rusty Bolt');
    await press(wren, 'Submit the fight');
    await see(wren, "You submitted this fight's log.");
    await hears(bram, /^Wren submitted the log of your fight .* Confirm it, or contest it\.$/);
    await press(bram, 'Confirm it');
    await press(bram.getByRole('dialog'), 'Confirm it');
    await bram.getByText('It counts for nobody').waitFor({ state: 'detached' });
    const { entries } = (await site.service.anonymous.get('/v1/leaderboards/foe-journeys')).body;
    expect(entries.map(({ wins, losses }) => wins + losses)).toEqual([2, 2]);

    await hears(wren, 'Bram confirmed the record of');
    await wren
      .getByRole('button', { name: /^Contest/ })
      .first()
      .click();
    await wren.getByLabel('What went wrong?').fill('He needed 37, not 32.');
    await press(wren, 'Open the dispute');
    await wren.waitForURL(/disputes/);
    await hears(bram, /^Wren contested /);
    await see(bram, 'He needed 37, not 32.');
    await press(bram, 'Reply');
    await bram.getByLabel('Message').fill('We both thought that it was 32.');
    await press(bram, 'Send');
    await bram.getByRole('dialog').waitFor({ state: 'detached' });
    await hears(wren, 'Bram replied in the dispute');
    await see(wren, 'We both thought that it was 32.');

    await bram.goto('/');
    await see(card(bram, 'Your disputes'), "Wren's dispute");
    await expectAccessible(bram);
  });
});
