import type { Page } from 'playwright-core';
import { TOWER, TOWER_FIGHT } from '../support/logs';
import { describeInBrowser, expectAccessible, follow, press, see } from './support';
import {
  addFighter,
  card,
  chooseGame,
  draft,
  editTheSlip,
  nameTheFighters,
  paste,
  record,
  SLIP,
} from './support/importing';

const seeTheEdit = (page: Page) => see(card(page, 'The verdict'), /\b31\b/);

describeInBrowser('what staff have typed into an import', (site) => {
  const restart = () => site.service.restart({ settings: { port: Number(new URL(site.service.url).port) } });

  async function editedDraft() {
    const staff = await site.service.member('staff');
    const page = await site.visit('/import', staff);
    await paste(page, TOWER);
    await nameTheFighters(page);
    await editTheSlip(page, '31');
    await press(page, 'Keep the edit');
    await seeTheEdit(page);
    return { page, staff };
  }

  it('outlasts a link, Back and a reload, down to a paste or an edit that is half done', async () => {
    const page = await site.visit('/import', await site.service.member('staff'));
    await page.getByLabel('Paste a log').fill(TOWER);
    await page.reload();
    await press(page, 'Read the log');
    await nameTheFighters(page);
    await editTheSlip(page, '31');
    await page.reload();
    await press(page, 'Keep the edit');
    await seeTheEdit(page);

    await page.goBack();
    expect(await page.getByLabel('Name', { exact: true }).first().inputValue()).toBe('Cinder Vale');
    await page.goForward();
    await follow(page, 'Characters');
    await follow(page, 'Import a log');
    await seeTheEdit(page);
    expect(await page.getByText('Edited').count()).toBe(1);
  });

  it('outlasts adding and renaming a fighter, and a look at another game', async () => {
    const { page } = await editedDraft();
    await press(page, '2. Fighters');
    await page.getByLabel('Game').selectOption('sonder');
    await page.getByLabel('Game').selectOption('foe-journeys');
    await page.getByLabel('Name', { exact: true }).nth(1).fill('Rusty Bolt II');
    await addFighter(page, 3, { Name: 'Latecomer', Level: '5', 'Weapon tier': '1', 'Armor tier': '1' });
    await draft(page);
    await see(page.getByRole('article').filter({ hasText: 'Edited' }), /Rusty Bolt II/);
    expect(await page.getByText('Edited').count()).toBe(1);
  });

  it('lists a speaker as a fighter from the registered characters, and Undo takes that back', async () => {
    const { ruleset, combatants } = TOWER_FIGHT;
    await site.service.admin.create('/v1/characters', { name: 'Minty', ruleset, sheet: combatants[0].sheet });
    const { page } = await editedDraft();
    const pepper = page.getByLabel('Pepper Mint', { exact: true });
    await pepper.selectOption({ label: 'A fighter who is not listed…' });
    await expectAccessible(page);
    await press(page.getByRole('dialog'), 'Minty');
    await pepper.locator('option:checked', { hasText: 'Minty' }).waitFor({ state: 'attached' });
    expect(await page.getByRole('alert').count()).toBe(0);
    await press(page, 'Undo');
    await pepper.locator('option:checked', { hasText: 'A bystander' }).waitFor({ state: 'attached' });
    await seeTheEdit(page);
  });

  it('keeps the last good draft on show beside an error, also after a reload, and Undo recovers', async () => {
    const { page } = await editedDraft();
    await press(page, '1. Log');
    await page.getByLabel('From line').fill('900');
    await press(page, '3. Draft');
    await page.reload();
    await see(page.getByRole('alert'), 'hold no message');
    await seeTheEdit(page);
    expect(await page.getByRole('button', { name: 'Record the fight' }).isDisabled()).toBe(true);
    await expectAccessible(page);

    await press(page, 'Undo');
    await page.getByRole('alert').waitFor({ state: 'detached' });
    await seeTheEdit(page);
    await press(page, 'Undo');
    await see(card(page, 'The verdict'), SLIP);
  });

  it('outlasts a restart of the service, with or without a reload', async () => {
    const { page, staff } = await editedDraft();
    await restart();
    await page.reload();
    await seeTheEdit(page);
    await restart();
    const id = await record(page);
    expect((await staff.get(`/v1/encounters/${id}/audit`)).body.findings).toMatchObject([{ action: 8, claimed: 31 }]);
  });

  it('is recorded once, though the answer was lost and the service and the page began again', async () => {
    const { page } = await editedDraft();
    const recorded = new Set<string>();
    await page.route('**/v1/imports', async (route) => {
      recorded.add((await (await route.fetch()).json()).id);
      await route.abort();
    });
    await press(page, 'Record the fight');
    await see(page, 'The service cannot be reached');
    await page.unrouteAll();
    await restart();
    await page.reload();

    const id = await record(page);
    expect([...recorded]).toEqual([id]);
    await see(page, 'A breach at');
  });

  it('is not left in the browser after signing out', async () => {
    const page = await site.visit('/import', await site.service.member('staff'));
    await paste(page, TOWER);
    await chooseGame(page, 'foe-journeys');
    const kept = async () =>
      JSON.stringify(await page.context().storageState({ indexedDB: true })).match(/kept\.|"key":/g);
    expect(await kept()).toEqual(expect.arrayContaining(['kept.', '"key":']));
    await page.goto('/account');
    await press(page, 'Sign out');
    await page.waitForURL(/sign-in/);
    expect(await kept()).toBeNull();
  });
});
