import { describeInBrowser, expectAccessible, follow, PHONE, press, see } from './support';
import { castOf } from './support/scenes';

const NEW_YORK = { timezoneId: 'America/New_York', locale: 'en-US' };

describeInBrowser('sheets, healing and dates', (site) => {
  let cast: Awaited<ReturnType<typeof castOf>>;
  beforeAll(async () => {
    cast = await castOf(site.service);
  });

  it("keeps a player's changes apart from staff's, and tells the player of a rejection", async () => {
    const { ash, ashsPlayer, staff } = cast;
    await ashsPlayer.create(`/v1/characters/${ash.id}/sheets`, { sheet: { ...ash.sheet, level: 30 } });
    const page = await site.visit(`/characters/${ash.id}`, staff);
    await press(page, 'Change the sheet');
    await see(page.getByRole('dialog'), 'These changes from Wren go on waiting');
    await page.getByLabel('Armor tier', { exact: true }).fill('4');
    await see(page.getByRole('region', { name: 'What this changes' }), /3\s+4/);
    await expectAccessible(page);
    await press(page, 'Save the sheet');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    expect((await staff.get(`/v1/characters/${ash.id}`)).body).toMatchObject({
      pending: true,
      sheet: { level: 10, armorTier: 4 },
    });

    await press(page, 'Reject');
    await page.getByLabel('Reason').fill('Not earned yet.');
    await press(page.getByRole('dialog'), 'Reject');
    await see(page, 'The latest sheet was rejected');

    const player = await site.visit('/fights', ashsPlayer, PHONE);
    await see(player, 'Staff rejected the new sheet for Ash');
    await expectAccessible(player);
    await follow(player, 'See why');
    await see(player, 'Not earned yet.');
    await player.goto('/characters');
    await see(player, 'Sheet rejected');
    expect(await player.getByText('Staff rejected').count()).toBe(0);
  });

  it('asks for the game of a roster, and shows what each row would change and undo', async () => {
    const { bo, staff } = cast;
    await staff.create(`/v1/characters/${bo.id}/sheets`, { sheet: { ...bo.sheet, weaponTier: 7 } });
    const page = await site.visit('/characters/import', staff, PHONE);
    const file = { name: 'roster.csv', mimeType: 'text/csv', buffer: Buffer.from('Name,Weapon Tier\nBo,5') };
    await page.getByLabel('Choose a CSV file').setInputFiles(file);
    await see(page, 'Choose the game above');
    await page.getByLabel('Game').selectOption('foe-journeys');
    await see(page.getByRole('row', { name: /Weapon tier 7 becomes 5/ }), 'Undoes an approved change');
    await expectAccessible(page);
  });

  it("finds a fight, and heals the dead, by dates in the viewer's zone", async () => {
    const { staff } = cast;
    const { id } = await staff.create('/v1/characters', { name: 'Kit', ruleset: 'imarel', sheet: {} });
    await staff.create('/v1/encounters', {
      title: 'The rockfall',
      ruleset: 'imarel',
      playedAt: '2025-11-07T21:14-05:00',
      combatants: [
        { id: 'kit', character: id },
        { id: 'ogre', sheet: {} },
      ],
      actions: [{ type: 'catastrophe', actor: 'kit', rolls: { survival: 50 } }],
    });
    const page = await site.visit('/fights?from=2025-11-08&to=2025-11-08', staff, NEW_YORK);
    await see(page, 'No fight matches');
    await page.getByLabel('From', { exact: true }).fill('2025-11-07');
    await page.getByLabel('To', { exact: true }).fill('2025-11-07');
    await see(page, 'Nov 7, 2025');

    await page.goto(`/characters/${id}`);
    const condition = page.getByRole('region', { name: 'Condition' });
    await see(condition, 'Dead');
    expect(await condition.getByText('Unhurt').count()).toBe(0);

    await press(page, 'Heal');
    await page.getByLabel('When it happened').fill('2025-11-08T20:00');
    await see(page, 'Their condition then');
    await page.getByRole('dialog').getByLabel('Dead').check();
    await page.getByLabel('Reason').fill('Raised at the temple.');
    await expectAccessible(page);
    await press(page, 'Record it');
    await see(condition, 'Unhurt');
    const { entries } = (await staff.get(`/v1/characters/${id}/timeline`)).body;
    expect(entries[0]).toMatchObject({ type: 'healing', at: '2025-11-09T01:00:00.000Z' });
  });
});
