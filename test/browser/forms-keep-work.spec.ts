import type { Page } from 'playwright-core';
import { duel, exchange } from '../support/duels';
import { describeInBrowser, follow, press, see } from './support';
import { addUnregistered, cardOf } from './support/playing';

describeInBrowser('work in a form', (site) => {
  let admin, fight, dispute, character;
  beforeAll(async () => {
    admin = site.service.admin;
    fight = (await admin.create('/v1/encounters', duel({ actions: exchange(99, 99) }))).id;
    dispute = (await admin.create(`/v1/encounters/${fight}/disputes`, { action: 1, reason: 'Not so.' })).id;
    const { sheet } = duel().combatants[0];
    character = (await admin.create('/v1/characters', { name: 'Ash', ruleset: 'trait-challenge', sheet })).id;
  });

  async function leaveAndReturn(page: Page): Promise<void> {
    await page.keyboard.press('Escape');
    await follow(page.getByRole('banner'), 'Leaderboards');
    await page.waitForURL(/leaderboards/);
    await page.goBack();
    await page.reload();
  }

  it.each([
    ['a complaint', () => `/fights/${fight}?action=2`, 'Contest this action', 'What went wrong?'],
    ['a reply', () => `/disputes/${dispute}`, 'Reply', 'Message'],
    ['a reason', () => `/disputes/${dispute}`, 'Reject', 'Reason'],
    ['a sheet', () => `/characters/${character}`, 'Change the sheet', 'Health'],
    ['a season', () => '/admin/seasons', 'New season', 'Name'],
    ['an invitation', () => '/admin/members', 'Invite a member', 'Name'],
    ['house rules', () => '/admin/house-rules?ruleset=foe-journeys', undefined, 'Reinforcement rounds'],
    ['the settings', () => '/admin/community', undefined, 'Name'],
  ])('outlasts a link, Back and a reload: %s', async (_, path, button, label) => {
    const page = await site.visit(path(), admin);
    const field = async () => {
      if (button) await press(page, button);
      return (button ? page.getByRole('dialog') : page).getByLabel(label, { exact: true }).first();
    };
    await (await field()).fill('77');
    await leaveAndReturn(page);
    expect(await (await field()).inputValue()).toBe('77');
  });

  it('keeps a new fight until it is opened, and opens it once though the first answer was lost', async () => {
    const page = await site.visit('/fights/new', admin);
    await page.getByLabel('Game').selectOption('imarel');
    await addUnregistered(page, 1, 'Ash');
    const card = await addUnregistered(page, 2, 'Bo');
    await card.getByLabel('Side').selectOption('A side with a name');
    await card.getByLabel('Name of the side').pressSequentially('ashen host');
    await page.getByLabel('Title').fill('Kept');
    await leaveAndReturn(page);
    await see(page, 'Sides: Ash vs ashen host (Bo)');

    await page.route('**/v1/encounters', async (route) => {
      await route.fetch();
      await route.abort();
    });
    await press(page, 'Open the fight');
    await see(page.getByRole('alert'), 'cannot be reached');
    await page.unroute('**/v1/encounters');
    await page.reload();
    await press(page, 'Open the fight');
    await page.waitForURL(/\/play$/);
    expect((await admin.get('/v1/encounters?q=Kept')).body.encounters).toHaveLength(1);
    await page.goBack();
    await see(page, 'Add someone unregistered');
    expect(await cardOf(page, 1).count()).toBe(0);
  });

  it('keeps a ruling in draft', async () => {
    const page = await site.visit(`/fights/${fight}?action=2`, admin);
    await press(page, 'Void');
    await leaveAndReturn(page);
    await see(page.getByRole('region', { name: 'Ruling in draft' }), /Void/);
  });

  it('is gone once it is discarded, or its member signs out', async () => {
    const page = await site.visit('/characters/new', await site.service.member('player'));
    const name = page.getByLabel("Character's name");
    await page.getByLabel('Game').selectOption('imarel');
    await name.fill('Private');
    await press(page, 'Discard');
    expect(await name.inputValue()).toBe('');

    await name.fill('Private');
    await page.goto('/account');
    expect(await page.evaluate('JSON.stringify(localStorage)')).toContain('Private');
    await press(page, 'Sign out');
    await see(page, 'Sign in');
    expect(await page.evaluate('JSON.stringify(localStorage)')).not.toContain('Private');
  });
});
