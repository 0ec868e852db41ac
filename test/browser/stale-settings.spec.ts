import { describeInBrowser, expectAccessible, PHONE, press, see } from './support';

describeInBrowser('a settings page that has gone stale', (site) => {
  const read = async (path) => (await site.service.admin.get(path)).body;

  it("keeps another's house rule, and asks before it replaces one", async () => {
    const { admin } = site.service;
    const page = await site.visit('/admin/house-rules?ruleset=trait-challenge', admin, PHONE);
    await page.getByLabel('Base chance').fill('40');
    await admin.put('/v1/settings/house-rules/trait-challenge', { baseChance: 45, botchesAddUp: false });
    await page.reload();
    await press(page, 'Save the house rules');
    await see(page.getByRole('alert'), 'Base chance: 45');
    await expectAccessible(page);
    expect((await read('/v1/settings')).houseRules['trait-challenge'].baseChance).toBe(45);

    await press(page, 'Save the house rules');
    await see(page, /^Saved$/);
    expect((await read('/v1/settings')).houseRules['trait-challenge']).toEqual({ baseChance: 40, botchesAddUp: false });
    await press(page, 'Back to the defaults');
    await press(page, 'Save the house rules');
    await see(page, /^Saved$/);
    expect((await read('/v1/settings')).houseRules['trait-challenge']).toEqual({});
  });

  it("keeps another's change to the community", async () => {
    const page = await site.visit('/admin/community', site.service.admin);
    await page.getByLabel('Days to contest').fill('10');
    await site.service.admin.patch('/v1/settings', { name: 'Theirs' });
    await press(page, 'Save');
    await see(page, /^Saved$/);
    expect(await read('/v1/settings')).toMatchObject({ name: 'Theirs', disputeWindowDays: 10 });
  });

  it("asks before it replaces another's webhook", async () => {
    const page = await site.visit('/admin/community', site.service.admin);
    await page.getByLabel('Webhook address').fill(`${site.service.url}/mine`);
    const { setAt } = (await site.service.admin.put('/v1/settings/webhook', { url: `${site.service.url}/theirs` }))
      .body;
    await press(page, 'Use this webhook');
    await see(page.getByRole('alert'), 'Someone else has just changed the webhook');
    expect((await read('/v1/settings/webhook')).setAt).toBe(setAt);
    await Promise.all([
      page.waitForResponse((answer) => answer.request().method() === 'PUT'),
      press(page, 'Use this webhook'),
    ]);
    expect((await read('/v1/settings/webhook')).setAt).not.toBe(setAt);
  });

  it.each([
    ['seasons', { startsAt: '2020-01-01' }, { endsAt: '2020-04-01T00:00:00.000Z' }, 'Save the season'],
    ['members', { role: 'admin' }, { role: 'player' }, 'Save'],
  ])("keeps another's change to one of the %s", async (kind, fields, theirs, save) => {
    const { admin } = site.service;
    const { id } = await admin.create(`/v1/${kind}`, { name: 'Old', ...fields });
    const page = await site.visit(`/admin/${kind}`, admin);
    await press(page, 'Edit');
    await page.getByLabel('Name').fill('Mine');
    await admin.patch(`/v1/${kind}/${id}`, theirs);
    await press(page, save);
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    expect((await read(`/v1/${kind}`))[kind]).toMatchObject([{ name: 'Mine', ...theirs }]);
  });
});
