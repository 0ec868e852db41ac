import { readFileSync } from 'node:fs';
import { DiscordOAuth } from '../support/discord-oauth';
import { describeInBrowser, expectAccessible, follow, PHONE, press, see } from './support';

const MODS = '300000000000000003';

describeInBrowser('joining a community', (site) => {
  const discord = new DiscordOAuth();
  let staff;
  beforeAll(async () => {
    site.standIns.push((await discord.start()).url);
    await site.service.restart({ settings: discord.settings });
    staff = await site.service.member('staff', 'Fern');
  });
  afterAll(() => discord.stop());

  it('invites a pasted list, and hands over a file of links that work', async () => {
    const page = await site.visit('/admin/members', staff, PHONE);
    await press(page, 'Invite a list');
    await page.getByLabel('Names').fill('Ash\nBo, Cy');
    await press(page, 'Check the list');
    await see(page.getByRole('alert'), 'Row 2');
    await page.getByLabel('Names').fill('Ash\nBo\nfern');
    await press(page, 'Check the list');
    await see(page, 'Already a member');
    await expectAccessible(page);
    const [file] = await Promise.all([page.waitForEvent('download'), press(page, 'Invite 2 people')]);
    await see(page, 'saved as invitations.csv');
    await expectAccessible(page);

    const bo = await site.visit(/"Bo","player","(.*?)"/.exec(readFileSync(await file.path(), 'utf8'))[1]);
    await press(bo, 'Accept the invitation');
    await see(bo, 'Welcome, Bo');
  });

  it('lets in someone who used the joining link, once staff approve', async () => {
    const page = await site.visit('/admin/joining', staff);
    await press(page, 'Make a joining link');
    const link = await page.locator('[data-secret]').innerText();

    const phone = await site.visit(link, undefined, PHONE);
    await phone.getByLabel('Your name').fill('Tam');
    await phone.getByLabel('A word for staff').fill('I play Pip.');
    await expectAccessible(phone);
    await press(phone, 'Ask to join');
    await see(phone, 'Staff have been asked to let Tam in');

    await page.reload();
    await see(page, 'I play Pip.');
    await expectAccessible(page);
    await press(page, 'Approve');
    await see(page, 'Nobody is waiting');

    await phone.goto('/fights');
    await phone.goto(link);
    await press(phone, 'Accept the invitation');
    await see(phone, 'Welcome, Tam');
  });

  it("has staff replace a player's lost key", async () => {
    const player = await site.service.member('player', 'Forgetful');
    const page = await site.visit('/admin/members', staff);
    await page.getByLabel('Find a member').fill('forget');
    await press(page, 'Replace key');
    await press(page, 'Make the link');
    const phone = await site.visit(await page.locator('[data-secret]').innerText(), undefined, PHONE);
    await see(phone, 'Your earlier keys stop working');
    await press(phone, 'Accept the invitation');
    await see(phone, 'Welcome, Forgetful');
    expect((await player.get('/v1/me')).status).toBe(401);
  });

  it('signs a newcomer in with Discord, in the role that the admin mapped, on the page that they wanted', async () => {
    const admin = await site.visit('/admin/joining', site.service.admin, PHONE);
    await press(admin, 'Add a role');
    await admin.getByLabel("Discord role's ID").fill(MODS);
    await admin.getByLabel('Gives').selectOption('staff');
    await press(admin, 'Save the roles');
    await see(admin, 'Saved');
    await expectAccessible(admin);

    const page = await site.visit('/account', undefined, PHONE);
    discord.user = undefined;
    await press(page, 'Sign in with Discord');
    await see(page, 'Discord was not given your consent');
    await expectAccessible(page);

    discord.user = { id: '900000000000000001', username: 'moss', nick: 'Moss', roles: [MODS] };
    await page.goto('/account');
    await press(page, 'Sign in with Discord');
    await see(page, 'Signed in with the staff role.');
  });

  it("links and unlinks a member's Discord account", async () => {
    const page = await site.visit('/account', await site.service.member('player', 'Wren'), PHONE);
    discord.user = { id: '900000000000000002', username: 'wren_writes' };
    await press(page, 'Link Discord');
    await see(page, 'wren_writes');
    await expectAccessible(page);
    await press(page, 'Unlink');
    await press(page.getByRole('dialog'), 'Unlink');
    await see(page, 'None yet');
  });

  it('ignores an answer from Discord that this browser did not ask for', async () => {
    const { authorizeUrl } = (await staff.get('/v1/sign-in')).body.discord;
    const code = await discord.codeFor({ id: '900000000000000003', username: 'other' }, authorizeUrl);
    const page = await site.visit('/sign-in');
    await page.route(`${discord.url}/**`, (route) => route.fulfill({ contentType: 'text/html', body: 'Consent?' }));
    await press(page, 'Sign in with Discord');
    await see(page, 'Consent?');
    discord.requests.length = 0;
    await page.goto(`/sign-in/discord?code=${code}&state=another`);
    await see(page, 'not begun in this browser');
    expect(discord.requests).toEqual([]);
    await follow(page, 'Back to signing in');
  });
});
