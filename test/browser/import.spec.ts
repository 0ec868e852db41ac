import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { describeInBrowser, expectAccessible, PHONE, press, see } from './support';

const LOG = readFileSync(join(__dirname, '../../examples/logs/foe-journeys.second-life.txt'), 'utf8');
const SLIP = /needed was given as 32\. The rules give 37/;
const FIGHTERS = [
  { Name: 'Cinder Vale', Level: '12', 'Weapon tier': '3', 'Armor tier': '1' },
  { Name: 'Rusty Bolt', Level: '15', 'Weapon tier': '2', 'Armor tier': '2' },
];

async function paste(page: Page, log: string) {
  await page.getByLabel('Paste a log').fill(log);
  await press(page, 'Read the log');
  await see(page, 'Every line read');
}

async function nameTheFighters(page: Page) {
  await press(page, 'Name the fighters');
  await page.getByLabel('Game').selectOption('foe-journeys');
  for (const [index, fields] of FIGHTERS.entries()) {
    await press(page, 'Add someone unregistered');
    const card = page.getByRole('group', { name: `Combatant ${index + 1}` });
    await card.getByText(/^Sheet/).click();
    for (const [label, value] of Object.entries(fields))
      await card.getByLabel(label, { exact: true }).first().fill(value);
  }
  await expectAccessible(page);
  await press(page, 'Draft the fight');
  await see(page, 'Who is who');
}

describeInBrowser('importing a chat log', (site) => {
  it('goes from paste to the one finding', async () => {
    const staff = await site.service.member('staff');
    const page = await site.visit('/import', staff);
    await paste(page, LOG);
    await expectAccessible(page);
    await nameTheFighters(page);
    await see(page.getByRole('listitem').filter({ hasText: 'rolls 34 out of 100' }), SLIP);
    await expectAccessible(page);

    await press(page, 'Record the fight');
    await page.waitForURL(/\/fights\/[\da-f-]{36}/);
    await see(page, SLIP);
    const id = /fights\/([\da-f-]{36})/.exec(page.url())?.[1];
    expect((await staff.get(`/v1/encounters/${id}/audit`)).body.findings).toMatchObject([{ action: 8, claimed: 32 }]);
  });

  it('takes a roll wording, a match, an answer and an edit, on a phone', async () => {
    const fished = LOG.replace(/.*rolls 40 out of 100\n/, (line) => line + line.replace('40', '93'));
    const log = fished.replace(/ rolls (\d+) out of /g, ' draws $1 from ').replaceAll('Rusty Bolt', 'Wrench');
    const page = await site.visit('/import', await site.service.member('staff'), PHONE);
    await paste(page, log);
    await see(page, 'No rolls were found');

    await page.getByText('Read it another way', { exact: true }).click();
    await press(page, 'Roll wordings');
    await page.getByLabel('Wording', { exact: true }).fill('{roller} draws {faces} from {sides}');
    await page.getByLabel('Sample lines').fill('Wrench draws 28 from 100');
    await press(page, 'Try it');
    await see(page, 'Wrench: 28 on a d100');
    await press(page, 'Save, and read the log again');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    await page.getByText('11 rolls', { exact: true }).waitFor();
    await expectAccessible(page);

    await nameTheFighters(page);
    await page.getByLabel('Wrench', { exact: true }).selectOption({ label: 'Rusty Bolt' });
    await see(page, SLIP);
    await see(page, 'more rolls than actions: 40, then 93');
    await press(page.getByRole('group', { name: /Does this roll count/ }), 'No');
    await see(page, /^Answered/);
    await expectAccessible(page);

    await press(page.getByRole('article', { name: 'Action 8' }), 'Edit');
    await page.getByRole('dialog').getByLabel('Needed', { exact: true }).fill('31');
    await press(page, 'Keep the edit');
    await see(page, 'needed was given as 31');
    await press(page, 'Undo my edits');
    await see(page, SLIP);
  });
});
