import { join } from 'node:path';
import { describeInBrowser, expectAccessible, follow, PHONE, press, see } from './support';

const EXAMPLE = join(__dirname, '../../examples/tables/foe-journeys.skills.example.csv');
const SHEET = { level: 20, weaponTier: 3, armorTier: 2 };

describeInBrowser("a community's tables", (site) => {
  it('are imported, picked from, fought with and changed, and the fight stays as it was', async () => {
    const [staff, player] = [await site.service.member('staff', 'Moss'), await site.service.member('player', 'Wren')];
    const desk = await site.visit('/characters', staff);
    await follow(desk, 'Tables');
    await see(desk, 'This table is empty');
    await follow(desk, 'Import');
    await desk.getByLabel('Choose a CSV file').setInputFiles(EXAMPLE);
    await see(desk, 'AP 2 · Needed 30');
    await expectAccessible(desk);
    await press(desk, 'Import them');
    await follow(desk, 'See the table');
    await see(desk, 'Pocket Sand');

    const phone = await site.visit('/characters/new', player, PHONE);
    await phone.getByLabel('Game').selectOption('foe-journeys');
    await phone.getByLabel("Character's name").fill('Ash');
    for (const name of ['Aim', 'Curb Stomp'])
      await phone.getByLabel('Pick from the table of skills').selectOption(name);
    await see(phone.getByRole('group', { name: 'Aim' }), 'Hit bonus 10');
    await expectAccessible(phone);
    await press(phone, 'Register');
    await see(phone, 'A sheet is waiting for staff');
    const character = phone.url().split('/').at(-1);
    await desk.goto(`/characters/${character}`);
    await press(desk, 'Approve');
    await see(desk, /Aim: .*Hit bonus 10/);

    const fightWithAim = async () => {
      const { id } = await staff.create('/v1/encounters', {
        ruleset: 'foe-journeys',
        combatants: [
          { id: 'ash', character },
          { id: 'bo', name: 'Bo', sheet: SHEET },
        ],
        actions: [
          { type: 'initiative', actor: 'ash', rolls: { initiative: 71 } },
          { type: 'initiative', actor: 'bo', rolls: { initiative: 12 } },
          {
            type: 'attack',
            actor: 'ash',
            target: 'bo',
            skill: 'Aim',
            rolls: { skill: 55, hit: 32 },
            claims: { needed: 30 },
          },
          { type: 'yield', actor: 'bo' },
        ],
      });
      return id;
    };
    const evidenceOf = async (id) => ({
      audit: (await staff.get(`/v1/encounters/${id}/audit`)).body,
      bundle: (await staff.get(`/v1/encounters/${id}/bundle`)).body,
    });
    const fight = await fightWithAim();
    const before = await evidenceOf(fight);
    expect(before.audit).toMatchObject({ findings: [], values: { 3: { needed: 30, hit: true } } });

    await desk.goto('/tables/foe-journeys/skills');
    await desk.setViewportSize({ width: 1280, height: 900 });
    await press(desk, 'Edit Aim');
    await desk.getByLabel('Hit bonus').fill('5');
    await press(desk, 'Preview');
    await see(desk.getByRole('region', { name: 'What this changes' }), 'Touches 1 sheet: Ash');
    const save = await desk.getByRole('button', { name: 'Save it' }).elementHandle();
    await desk.waitForFunction(
      (button) => button.getBoundingClientRect().bottom <= button.closest('dialog').getBoundingClientRect().bottom,
      save,
    );
    await expectAccessible(desk);
    await press(desk, 'Save it');
    await see(desk, 'Hit bonus 5');
    await press(desk, 'History');
    await see(desk.getByRole('list', { name: 'History' }), /10\s+5/);

    const after = await evidenceOf(fight);
    expect(after.audit).toEqual(before.audit);
    expect(after.bundle.events).toEqual(before.bundle.events);
    expect((await evidenceOf(await fightWithAim())).audit.findings).toMatchObject([{ claimed: 30, expected: 35 }]);
    await phone.goto(`/fights/${fight}/sheets`);
    await see(phone, /Aim: .*Hit bonus 10/);
    await phone.goto('/verify');
    const file = {
      name: 'bundle.json',
      mimeType: 'application/json',
      buffer: Buffer.from(JSON.stringify(after.bundle)),
    };
    await phone.locator('input[type=file]').setInputFiles(file);
    await press(phone, 'Verify');
    await see(phone, /is unbroken/);
  });

  it('show on a phone who differs, and who keeps an entry that is removed', async () => {
    const staff = await site.service.member('staff', 'Fern');
    const salve = { name: 'Salve', kind: 'healing', amount: 3 };
    await staff.create('/v1/tables/foe-journeys/items/changes', { set: [{ entry: salve }] });
    const sheet = { ...SHEET, items: [{ ...salve, amount: 30, count: 2 }] };
    const { id } = await staff.create('/v1/characters', { name: 'Cy', ruleset: 'foe-journeys', sheet });

    const page = await site.visit('/tables/foe-journeys/items?view=sheets', staff, PHONE);
    await see(page, 'Differs from the table');
    await expectAccessible(page);
    await follow(page, 'Cy');
    await press(page, 'Change the sheet');
    await press(page, "Use the table's Salve");
    await press(page, 'Save the sheet');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    expect((await staff.get(`/v1/characters/${id}`)).body.sheet.items).toEqual([{ entry: 'Salve', count: 2 }]);

    await page.goto('/tables/foe-journeys/items');
    await press(page, 'Remove Salve');
    await see(page, 'Stays as it is on 1 sheet: Cy');
    await press(page, 'Remove it');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    await expectAccessible(page);
    await page.goto(`/characters/${id}`);
    await see(page, 'It stays on this sheet as it last stood');
  });
});
