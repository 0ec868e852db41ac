import { describeInBrowser, expectAccessible, follow, PHONE, press, see } from './support';

describeInBrowser('signing in and managing members', (site) => {
  it('signs in from the printed link, and takes the key out of the address', async () => {
    const page = await site.visit(`/sign-in#key=${site.service.admin.key}`);
    await page.getByRole('link', { name: 'Administrator' }).waitFor();
    expect(page.url()).not.toContain('key=');
  });

  it('refuses a wrong key, then goes on to the page that was asked for', async () => {
    const page = await site.visit('/admin/projections');
    await page.getByLabel('Your key').fill('not-a-key');
    await press(page, 'Sign in');
    await page.getByRole('alert').waitFor();
    await expectAccessible(page);

    await page.getByLabel('Your key').fill(` ${site.service.admin.key} `);
    await press(page, 'Sign in');
    await press(page, 'Rebuild from the log');
    await see(page, /Rebuilt from \d+ events?/);
    await expectAccessible(page);
  });

  it('invites a player, who joins on a phone and is signed out when the key is revoked', async () => {
    const admin = await site.visit('/admin/members', site.service.admin);
    await press(admin, 'Invite a member');
    await admin.getByLabel('Name').fill('Wren');
    await press(admin, 'Make the invitation');
    const link = await admin.locator('[data-secret]').innerText();
    await expectAccessible(admin);

    const phone = await site.visit(link, undefined, PHONE);
    await press(phone, 'Accept the invitation');
    await see(phone, 'Welcome, Wren');
    await phone.locator('.account-link', { hasText: 'Wren' }).waitFor({ state: 'attached' });
    await press(phone, 'Menu');
    await follow(phone, 'Wren');
    await see(phone, 'Signed in with the player role.');
    await expectAccessible(phone);
    await phone.goto('/admin/members');
    await see(phone, 'This page needs the staff role');

    await admin.reload();
    await press(admin, 'Edit');
    await press(admin, 'Revoke');
    await press(admin.getByRole('dialog', { name: /^Revoke/ }), 'Revoke');
    await see(admin, 'No keys.');
    await phone.reload();
    await phone.getByLabel('Your key').waitFor();
  });

  it('stores a write once when its answer is lost on the way back', async () => {
    const page = await site.visit('/admin/members', site.service.admin);
    await press(page, 'Invite a member');
    await page.route('/v1/members', (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await page.getByLabel('Name').fill('Only Once');
    await press(page, 'Make the invitation');
    await see(page, 'Send this link to Only Once');

    const { members } = (await site.service.admin.get('/v1/members')).body;
    expect(members.filter(({ name }) => name === 'Only Once')).toHaveLength(1);
  });
});
