import type { Route } from 'playwright-core';
import { openLive, register } from '../support/characters';
import { describeInBrowser, expectAccessible, follow, PHONE, press, see } from './support';

describeInBrowser('knowing who is signed in', (site) => {
  const invite = async (name) => (await site.service.admin.create('/v1/members', { name })).invitation.link;
  const remove = ({ id }) => site.service.admin.delete(`/v1/members/${id}`);

  it('signs out when a write finds the key revoked, and says why', async () => {
    const member = await site.service.member('player');
    const page = await site.visit('/account', member, PHONE);
    await press(page, 'New key');
    await page.getByLabel('What it is for').fill('Laptop');
    await remove(member);
    await press(page, 'Make the key');
    await see(page, 'your key was revoked or replaced');
    await page.getByLabel('Your key').waitFor();
    await expectAccessible(page);
  });

  it('takes a private fight off an idle page when the key is revoked', async () => {
    const { admin } = site.service;
    const member = await site.service.member('player');
    await openLive(admin, [await register(admin, 'Ash', { owner: member.id }), await register(admin, 'Bo')], {
      title: 'Hush',
    });
    const page = await site.visit('/verify', member);
    await page.clock.install();
    await page.goto('/fights');
    await see(page, 'Hush');
    await remove(member);
    await page.clock.fastForward('01:00');
    await see(page, 'your key was revoked or replaced');
    await page.getByText('Hush').waitFor({ state: 'detached' });
  });

  it('takes an invitation that is pasted into Sign in', async () => {
    const page = await site.visit('/sign-in');
    await page.getByLabel('Your key').fill(`<${await invite('Tam')}>`);
    await press(page, 'Sign in');
    await press(page, 'Accept the invitation');
    await see(page, 'Welcome, Tam');
  });

  it('offers a newcomer their home page only once it would know them', async () => {
    const page = await site.visit(await invite('Oriel'));
    const held = new Promise<Route>((resolve) => void page.route('/v1/me', resolve, { times: 1 }));
    await press(page, 'Accept the invitation');
    await see(page, 'Welcome, Oriel');
    expect(await page.getByRole('link', { name: 'Go to your home page' }).count()).toBe(0);
    await (await held).continue();
    await follow(page, 'Go to your home page');
    await page.getByRole('heading', { name: 'Home' }).waitFor();
  });

  it('asks before an invitation or a sign-in link signs the present member out', async () => {
    const [staff, link] = [await site.service.member('staff', 'Fern'), await invite('Pip')];
    const page = await site.visit(link, staff, PHONE);
    await see(page, 'You are signed in as Fern');
    await expectAccessible(page);
    await follow(page, 'Stay as Fern');
    await page.goto(link);
    await press(page, 'Sign out and accept');
    await page.locator('.account-link', { hasText: 'Pip' }).waitFor({ state: 'attached' });

    await page.goto(`/sign-in#key=${staff.key}`);
    await see(page, 'You are signed in as Pip');
    await press(page, 'Sign out and use the link');
    await page.locator('.account-link', { hasText: 'Fern' }).waitFor({ state: 'attached' });
  });

  it('tells members with one name apart, where they are picked and where they are named', async () => {
    const { admin } = site.service;
    const [, second] = [await site.service.member('player', 'Wren'), await site.service.member('recorder', 'Wren')];
    const page = await site.visit('/admin/members', admin);
    await see(page, 'Wren (2)');
    for (const path of ['/characters/new', '/fights']) {
      await page.goto(path);
      await (path === '/fights' ? press(page, 'Filters') : page.getByLabel('Game').selectOption('trait-challenge'));
      await page.locator(`option[value="${second.id}"]`).waitFor({ state: 'attached' });
      expect(await page.locator('option', { hasText: 'Wren' }).allTextContents()).toEqual([
        expect.stringMatching(/^Wren, player, added /),
        expect.stringMatching(/^Wren \(2\), recorder, added /),
      ]);
    }
    await page.goto(`/characters/${await register(admin, 'Cinder', { owner: second.id })}`);
    await see(page, 'Wren (2)');
    await (await site.visit('/account', second)).getByRole('heading', { name: 'Wren (2)' }).waitFor();
  });
});
