import { createServer } from 'node:http';
import { until } from '../support';
import { playersOf, TOWER } from '../support/logs';
import { describeInBrowser, expectAccessible, follow, PHONE, press, see } from './support';
import { SLIP } from './support/importing';

describeInBrowser('tags, embedded boards and histories', (site) => {
  let staff, cinder, rusty, id;
  beforeAll(async () => {
    const { players, fight } = await playersOf(site.service);
    [cinder, rusty] = players;
    staff = await site.service.member('staff');
    ({ id } = await staff.create('/v1/imports', { logs: [{ text: TOWER }], fight }));
  });

  it('tags a fight on a phone, and goes by its tag to a board whose code works on another site', async () => {
    const page = await site.visit(`/fights/${id}`, staff, PHONE);
    await press(page, 'Tags');
    for (const tag of ['Salt War', 'Typo']) {
      await page.getByLabel('Tag', { exact: true }).fill(tag);
      await press(page, 'Add the tag');
      await page.getByRole('button', { name: `Remove ${tag}` }).waitFor();
    }
    await press(page, 'Remove Typo');
    await page.getByRole('button', { name: 'Remove Typo' }).waitFor({ state: 'detached' });
    await expectAccessible(page);
    await press(page, 'Close');
    await follow(page, 'Salt War');
    await follow(page, "This tag's board");
    await see(page, 'Rusty Bolt');
    await press(page, 'Embed');
    // Not waitForFunction, which from its second try on needs an `eval` that the page's policy forbids.
    await until(() => page.locator('.embed-preview').evaluate((image) => image.naturalWidth === 520));
    await expectAccessible(page);
    await press(page, 'Copy the HTML');
    const code = await page.evaluate('navigator.clipboard.readText()');

    const forum = createServer((_, response) =>
      response
        .setHeader('content-type', 'text/html')
        .end(`${code}<iframe src="${site.service.url}/leaderboards"></iframe>`),
    );
    await new Promise((listening) => forum.listen(0, '127.0.0.1', listening));
    try {
      const reader = await (await site.browser.newContext(PHONE)).newPage();
      const refused = reader.waitForEvent('console', (line) => line.text().includes('frame-ancestors'));
      await reader.goto(`http://127.0.0.1:${forum.address().port}/`);
      const frame = reader.frameLocator('iframe[title=Leaderboard]');
      await frame.getByRole('heading', { name: 'Salt War' }).waitFor();
      expect(await frame.getByRole('rowheader').allTextContents()).toEqual(['Rusty Bolt', 'Cinder Vale']);
      await refused;
    } finally {
      forum.close().closeAllConnections();
    }
    await expectAccessible(await site.visit('/v1/leaderboards/foe-journeys/embed?theme=dark', undefined, PHONE));
  });

  it('keeps a tag that is typed while the last is on its way', async () => {
    const page = await site.visit(`/fights/${id}`, staff);
    const field = page.getByLabel('Tag', { exact: true });
    await page.route(`**/${id}/tags`, (route) => field.fill('Second').then(() => route.continue()), { times: 1 });
    await press(page, 'Tags');
    await field.fill('First');
    await press(page, 'Add the tag');
    await page.getByRole('button', { name: 'Remove First' }).waitFor();
    await press(page, 'Add the tag');
    await page.getByRole('button', { name: 'Remove Second' }).waitFor();
    await until(async () => (await field.inputValue()) === '');
  });

  it('shows a history to staff and to its player, and not to the opponent', async () => {
    const page = await site.visit(`/fights/${id}/audit`, staff);
    await follow(page, 'The player of Rusty Bolt');
    await see(page, 'Too few to show a pattern');
    await see(page, SLIP);
    await expectAccessible(page);

    const own = await site.visit('/account', rusty, PHONE);
    await follow(own, 'My findings');
    await see(own, SLIP);
    await expectAccessible(own);
    await see(await site.visit(`/members/${rusty.id}/findings`, cinder), 'is for staff and that player');
  });

  it('lets an admin keep the boards to members', async () => {
    const page = await site.visit('/admin/community', site.service.admin);
    await page.getByLabel('Anyone may see the leaderboards').uncheck();
    await press(page.getByRole('region', { name: 'Community' }), 'Save');
    await see(page, 'Saved');
    await page.goto('/leaderboards/foe-journeys');
    await see(page, 'Rusty Bolt');
    const [file] = await Promise.all([page.waitForEvent('download'), press(page, 'CSV')]);
    expect([await file.failure(), await page.getByRole('button', { name: 'Embed' }).count()]).toEqual([null, 0]);
    await see(await site.visit('/leaderboards/foe-journeys'), 'boards are for its members');
  });
});
