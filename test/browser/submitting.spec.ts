import { playersOf, TOWER } from '../support/logs';
import { describeInBrowser, expectAccessible, follow, PHONE, press, see } from './support';
import { card, editTheSlip, paste, pickTheFighters, SLIP } from './support/importing';

describeInBrowser('submitting a log', (site) => {
  let cinder, rusty;
  beforeAll(async () => {
    [cinder, rusty] = (await playersOf(site.service)).players;
  });

  async function drafted(who, options = {}) {
    const page = await site.visit('/fights', who, options);
    await follow(page, 'Submit a log');
    await paste(page, TOWER);
    await expectAccessible(page);
    await pickTheFighters(page, 'foe-journeys', 'Cinder Vale', 'Rusty Bolt');
    return page;
  }

  it("shows the opponent what was the submitter's own word, and lets them contest it", async () => {
    const page = await drafted(rusty);
    await editTheSlip(page, '37');
    await press(page, 'Keep the edit');
    await see(card(page, 'What your opponent will see'), 'The submitter wrote action 8 by hand.');
    await press(page, 'Submit the fight');
    await see(page, "You submitted this fight's log.");

    const opponent = await site.visit(new URL(page.url()).pathname, cinder);
    await see(opponent, "Read without the submitter's changes");
    await expectAccessible(opponent);
    await press(opponent, 'Contest it');
    await opponent.getByLabel('What went wrong?').fill('He wrote 32.');
    await press(opponent, 'Open the dispute');
    await opponent.waitForURL(/disputes/);
    await see(opponent, 'He wrote 32.');
  });

  it('sends a complaint with it, and the opponent adds a copy and confirms, on phones', async () => {
    const page = await drafted(cinder, PHONE);
    await see(page, SLIP);
    await page.getByText('Add a complaint for staff').click();
    await page.getByLabel('What went wrong?').fill('He needed 37.');
    await page.getByLabel('It is about').selectOption('8');
    await page.reload();
    await expectAccessible(page);
    await press(page, 'Submit it with the complaint');
    await see(page, "You submitted this fight's log.");
    const fight = new URL(page.url()).pathname;
    const path = fight.replace('/fights', '/v1/encounters');
    expect((await rusty.get(`${path}/disputes`)).body.disputes).toMatchObject([{ action: 8, state: 'open' }]);

    const opponent = await site.visit(fight, rusty, PHONE);
    await see(opponent, "The player of Cinder Vale submitted this fight's log.");
    await follow(opponent, 'Add my own copy');
    const buffer = Buffer.from(
      `\ufeff${TOWER.replace('rolls 34 out', 'rolls 43 out').replaceAll('\n', '\r\n')}`,
      'utf16le',
    );
    await opponent.getByLabel('Or choose a file').setInputFiles({ name: 'chat.txt', mimeType: 'text/plain', buffer });
    await see(opponent, 'differ in 1 place');
    await expectAccessible(opponent);
    await press(opponent, 'Add this copy');
    await see(opponent, 'It is evidence only');

    await follow(page, 'Compare it with 1 other copy');
    await see(page.getByRole('group', { name: "The fight's log" }), 'rolls 34 out of 100');
    await see(page.getByRole('group', { name: 'This copy' }), 'rolls 43 out of 100');
    await expectAccessible(page);

    await press(opponent, 'Confirm it');
    await press(opponent.getByRole('dialog'), 'Confirm it');
    await opponent.getByText('It counts for nobody').waitFor({ state: 'detached' });
    expect((await rusty.get(path)).body.confirmation).toBe('confirmed');
  });
});
