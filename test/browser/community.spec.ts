import { describeInBrowser, expectAccessible, follow, PHONE, press, see } from './support';
import { castOf, decisiveSlip } from './support/scenes';

describeInBrowser('characters and administration', (site) => {
  let cast: Awaited<ReturnType<typeof castOf>>;
  beforeAll(async () => {
    cast = await castOf(site.service);
    await cast.staff.create('/v1/encounters', decisiveSlip(cast, 'Ambush at the bridge'));
  });

  it("takes a player's new character through approval", async () => {
    const player = await site.visit('/characters/new', cast.ashsPlayer, PHONE);
    await player.getByLabel('Game').selectOption('trait-challenge');
    await player.getByLabel("Character's name").fill('Vesna');
    await player.getByLabel('Physical', { exact: true }).fill('14');
    await press(player, 'Add to abilities');
    await player
      .getByRole('group', { name: /^Abilities/ })
      .getByLabel('Name')
      .last()
      .pressSequentially('brawling');
    await player.getByLabel('Brawling', { exact: true }).fill('4');
    await expectAccessible(player);
    await press(player, 'Register');
    await see(player, 'A sheet is waiting for staff');

    const staff = await site.visit('/characters', cast.staff);
    await press(staff, 'Awaiting approval');
    await expectAccessible(staff);
    await follow(staff, 'Vesna');
    await press(staff, 'Approve');
    await see(staff.getByRole('region', { name: 'Sheet', exact: true }), 'Physical');
    const { sheet } = (await cast.staff.get(`/v1${new URL(staff.url()).pathname}`)).body;
    expect(sheet).toMatchObject({ traits: { physical: 14 }, abilities: { brawl: 3, brawling: 4 } });
  });

  it("shows a character's rating, dice and wounds, heals them and changes their sheet", async () => {
    const page = await site.visit(`/characters/${cast.bo.id}`, cast.staff, { colorScheme: 'dark' });
    await page.getByRole('img', { name: /^Rating from 1000 to/ }).waitFor();
    await see(page, 'Too few rolls to judge');
    await see(page, '1/5 HP');
    await expectAccessible(page);

    await press(page, 'Heal');
    await page.getByLabel('HP').fill('3');
    await page.getByLabel('Reason').fill('A night at the clinic.');
    await press(page, 'Record it');
    await see(page, '4/5 HP');

    await press(page, 'Change the sheet');
    await page.getByLabel('Level', { exact: true }).fill('11');
    await press(page, 'Save the sheet');
    await page.getByText('History of the sheet').click();
    await see(page, /10\s+11/);
  });

  it('imports a roster only once its errors are mended', async () => {
    const page = await site.visit('/characters/import', cast.staff);
    const choose = (level: string) => {
      const buffer = Buffer.from(`\ufeffName;Level;Weapon Tier;Armor Tier\r\nCinder;12;4;2\r\nPip;${level};3;3\r\n`);
      return page.getByLabel('Choose a CSV file').setInputFiles({ name: 'roster.csv', mimeType: 'text/csv', buffer });
    };
    await page.getByLabel('Game').selectOption('foe-journeys');
    await choose('high');
    await see(page, 'Mend 1 row');
    expect(await page.getByRole('button', { name: 'Import them' }).isDisabled()).toBe(true);
    await expectAccessible(page);

    await choose('9');
    await press(page, 'Import them');
    await follow(page, 'See the characters');
    await see(page, 'Pip');
  });

  it('sets house rules, a season and the name of the community', async () => {
    const { admin } = site.service;
    const page = await site.visit('/admin/house-rules?ruleset=trait-challenge', admin, PHONE);
    await page.getByLabel('Base chance').fill('45');
    await page.getByLabel('Botches add up').selectOption('No');
    await press(page, 'Save the house rules');
    await see(page, 'Saved');
    await expectAccessible(page);

    await follow(page, 'Community');
    await page.getByLabel('Name').fill('The Crossroads');
    await press(page, 'Save');
    await see(page.getByRole('banner'), 'The Crossroads');
    await expectAccessible(page);
    expect((await admin.get('/v1/settings')).body.houseRules).toEqual({
      'trait-challenge': { baseChance: 45, botchesAddUp: false },
    });

    await follow(page, 'Seasons');
    await press(page, 'New season');
    await page.getByLabel('Name').fill('Long ago');
    await page.getByLabel('Starts').fill('2020-01-01T00:00');
    await page.getByLabel('Ends').fill('2020-04-01T00:00');
    await press(page, 'Save the season');
    await see(page, /From Jan 1, 2020.* until Apr 1, 2020/);
    await follow(page, 'Fair play');
    await press(page, 'Check every chain');
    await see(page, 'All sound');
    await expectAccessible(page);

    await page.goto('/leaderboards/foe-journeys');
    await press(page, 'Factions');
    await press(page, "Bo's own");
    await see(page.getByRole('dialog'), 'Provisional: too few');
    await press(page, 'Close');
    await page.getByLabel('Season').selectOption('Long ago');
    await see(page, 'Nobody is on this board yet');
  });

  it('says so when the service cannot be reached, and recovers', async () => {
    const page = await site.visit('/account', cast.staff);
    await page.route('/v1/encounters', (route) => route.abort());
    await follow(page, 'Fights');
    await see(page.getByRole('alert'), 'The service cannot be reached');
    await page.unrouteAll();
    await press(page, 'Try again');
    await see(page, 'Ambush at the bridge');
  });
});
