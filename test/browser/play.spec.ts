import type { Page } from 'playwright-core';
import { duel } from '../support/duels';
import { describeInBrowser, expectAccessible, follow, PHONE, press, see } from './support';
import { addUnregistered, send } from './support/playing';

const MOST_ACTIONS = 300;

/** Changes to each game's example sheet that keep a fight short, by the label of their field. */
const FRAIL: Record<string, Record<string, string>> = {
  'foe-journeys': { Level: '1', 'Weapon tier': '6' },
  'fighting-level': { HP: '20' },
  'trait-challenge': { Health: '2' },
  sonder: { Melee: '9', Athletics: '0', Dexterity: '0' },
  imarel: {},
};

async function openFight(page: Page, game: string): Promise<void> {
  await page.getByLabel('Game').selectOption(game);
  for (const [index, name] of ['Ash', 'Bo'].entries()) {
    const card = await addUnregistered(page, index + 1, name);
    await card.getByText('Sheet, filled in').click();
    for (const [label, value] of Object.entries(FRAIL[game]!))
      await card.getByLabel(label, { exact: true }).first().fill(value);
  }
  await expectAccessible(page);
  await press(page, /^(Open the fight|Go on to its actions)$/);
  await page.waitForURL(/\/play$/);
}

describeInBrowser('running a fight', (site) => {
  const auditOf = async (page: Page) =>
    (await site.service.admin.get(`/v1/encounters/${page.url().split('/')[4]}/audit`)).body;

  it.each(['foe-journeys', 'fighting-level', 'trait-challenge', 'sonder'])(
    'plays %s to a knock-out by taking what is offered',
    async (game) => {
      const page = await site.visit('/fights/new', site.service.admin);
      await openFight(page, game);
      await see(page.getByRole('region', { name: 'Odds' }), /\d/);
      await expectAccessible(page);

      const over = page.getByText('The fight is over');
      for (let number = 1; number <= MOST_ACTIONS && !(await over.isVisible()); number++) await send(page, number);

      const { findings, asPlayed } = await auditOf(page);
      expect({ findings, endedBy: asPlayed.endedBy }).toEqual({ findings: [], endedBy: 'fought' });
      await follow(page, 'Watch the replay');
      await see(page, 'The opening');
      await see(page, 'Record verified');
    },
  );

  it('plays imarel, which has no hit points, on a phone until someone yields', async () => {
    const page = await site.visit('/fights/new', site.service.admin, PHONE);
    await openFight(page, 'imarel');
    await see(page.getByRole('region', { name: 'Odds' }), /hit: \d+%/);
    await page.getByLabel('Post').fill('Ash lunges.');
    await send(page, 1);
    await see(page, 'Server roll');
    await see(page.getByRole('article'), 'Ash lunges.');
    await send(page, 2);
    await see(page, 'Bo attacks Ash');
    await expectAccessible(page);

    await press(page, 'Bo');
    await press(page, 'Yield');
    await send(page, 3);
    await see(page, 'The fight is over');
    expect(await auditOf(page)).toMatchObject({ findings: [], asPlayed: { winner: 'ash' } });
  });

  it('enters a fight from elsewhere, naming a mistyped field and then a wrong claim', async () => {
    const page = await site.visit('/fights/new?way=enter', site.service.admin);
    await openFight(page, 'trait-challenge');
    const roll = page.getByLabel('Challenge (d100)');
    await roll.fill('forty');
    await page.getByLabel('Chance').fill('95');
    await press(page, 'Record it');
    await roll.and(page.locator('[aria-invalid=true]')).waitFor();
    await expectAccessible(page);

    await roll.fill('40');
    await press(page, 'Record it');
    await see(page, /Breach\./i);
    expect((await auditOf(page)).findings).toMatchObject([{ action: 1, value: 'chance', claimed: 95 }]);
  });

  it('lets a player act for their own combatant alone, and keeps their post while another acts', async () => {
    const [vesna, corvin] = [await site.service.member('player'), await site.service.member('player')];
    const { id } = await site.service.admin.create('/v1/encounters', duel({}, [vesna.id, corvin.id]));
    const page = await site.visit(`/fights/${id}/play`, corvin);
    await page.getByLabel('Post').fill('Corvin bides his time.');
    expect(await page.getByRole('group', { name: 'Who acts' }).count()).toBe(0);

    await vesna.create(`/v1/encounters/${id}/actions`, { type: 'challenge', actor: 'vesna', target: 'corvin' });
    await see(page, 'Vesna challenges Corvin');
    await press(page, 'Challenge');
    await page.getByLabel('Category').locator('option:checked', { hasText: 'Physical' }).waitFor({ state: 'attached' });
    await send(page, 2);
    await see(page.getByRole('article'), 'Corvin bides his time.');
  });

  it('lets the GM bring in a latecomer', async () => {
    const { id } = await site.service.admin.create('/v1/encounters', duel());
    const page = await site.visit(`/fights/${id}/play`, site.service.admin);
    await press(page, 'The GM');
    await press(page, 'Join');
    await press(page, 'Add someone unregistered');
    await page.getByLabel('Name', { exact: true }).first().fill('Vesna');
    await page.getByRole('region', { name: 'Next action' }).getByLabel('Side').selectOption('Corvin');
    await send(page, 1);
    expect(Object.keys((await auditOf(page)).asPlayed.combatants)).toEqual(['vesna', 'corvin', 'vesna-2']);
  });

  it('uploads a fight file as an editor saved it, after saying what is wrong with another', async () => {
    const page = await site.visit('/fights/new?way=upload', site.service.admin);
    const upload = (file: object) => {
      const buffer = Buffer.from(`\ufeff${JSON.stringify(file, null, 2).replaceAll('\n', '\r\n')}`, 'utf16le');
      return page
        .getByLabel('Choose a fight file')
        .setInputFiles({ name: 'fight.json', mimeType: 'application/json', buffer });
    };
    await upload(duel({ titel: 'Oops' }));
    await see(page.getByRole('alert'), /titel.*title/s);
    await upload(duel({ actions: [] }));
    await page.getByRole('heading', { name: 'Duel in the crypt' }).waitFor();
  });
});
