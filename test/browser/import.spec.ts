import {
  BARLEY,
  BARLEY_FIGHT,
  TOWER,
  TOWER_FIGHT,
  TOWER_WITH_JOINER,
  TOWER_WITH_UNREAD_ROLL,
  withCharacters,
  woundFirst,
} from '../support/logs';
import { describeInBrowser, expectAccessible, PHONE, press, see } from './support';
import { card, editTheSlip, nameTheFighters, paste, pickTheFighters, record, SLIP } from './support/importing';

describeInBrowser('importing a chat log', (site) => {
  it('goes from paste to the one finding, with the verdict on the first screen', async () => {
    const staff = await site.service.member('staff');
    await withCharacters(staff, TOWER_FIGHT);
    const page = await site.visit('/import', staff);
    await paste(page, TOWER);
    await see(page, 'Every line read');
    await expectAccessible(page);
    await pickTheFighters(page, 'foe-journeys', 'Cinder Vale', 'Rusty Bolt');
    const decisive = await card(page, 'The verdict').getByText('Decisive').boundingBox();
    expect(decisive?.y).toBeLessThan(450);
    await see(page.getByRole('article', { name: 'Action 8' }), SLIP);
    await expectAccessible(page);

    const id = await record(page);
    await see(page, SLIP);
    expect((await staff.get(`/v1/encounters/${id}/audit`)).body.findings).toMatchObject([{ action: 8, claimed: 32 }]);
    await page.goBack();
    await page.getByLabel('Paste a log').waitFor();
  });

  it('asks whether someone came in hurt, and gives no verdict until it is told', async () => {
    const staff = await site.service.member('staff');
    const fight = await withCharacters(staff, BARLEY_FIGHT);
    await woundFirst(staff, fight, 12, '2026-01-10');
    const page = await site.visit('/import', staff, PHONE);
    await paste(page, BARLEY);
    await pickTheFighters(page, 'sonder', 'Edda Thorn', 'Fenn Harrow');
    await see(page, 'There is none until you say');
    await see(page, "The log gives no date, so it is judged by today's sheets");
    expect(await page.getByRole('button', { name: 'Record the fight' }).isDisabled()).toBe(true);
    await expectAccessible(page);

    await press(page, 'Hurt, at 12 of 24');
    await see(card(page, 'The verdict'), 'Won by Edda Thorn');
    await record(page);
    expect((await staff.get(`/v1/characters/${fight.combatants[0].character}`)).body.condition.hp).toBe(10);
  });

  it('calls a fight clean only when every roll was read, before recording and after', async () => {
    const staff = await site.service.member('staff');
    const page = await site.visit('/import', staff);
    await paste(page, TOWER_WITH_UNREAD_ROLL);
    await see(page, '1 likely roll not read');
    expect(await page.getByText('Every line read').count()).toBe(0);
    await nameTheFighters(page);
    await editTheSlip(page, '37');
    await page.getByRole('group', { name: 'Dice as rolled' }).getByLabel(/^Hit/).fill('44');
    await press(page, 'Keep the edit');
    const unsettled = /No finding so far.*1 line looks like a roll but was not read/;
    await see(card(page, 'The verdict'), unsettled);
    await see(card(page, 'The verdict'), 'wobbled about');
    await record(page);
    await see(page, unsettled);
    expect(await page.getByText('No breach').count()).toBe(0);
  });

  it('shows a doubt as a question, and one press makes it a finding, on the record', async () => {
    const staff = await site.service.member('staff');
    const page = await site.visit('/import', staff, PHONE);
    await paste(page, TOWER.replace('(( just made it. 2 damage ))', '(( 1d100 wobbled about and fell on 77 ))'));
    await nameTheFighters(page);
    const question = card(page, 'Questions').getByRole('group').filter({ hasText: 'In doubt: action 8' });
    await see(question, 'wobbled about');
    await see(card(page, 'The verdict'), /No finding so far\. 1 doubt is still open/);
    await see(page.getByRole('article', { name: 'Action 8' }), /^In doubt/);
    expect(await page.locator('.tone-bad').count()).toBe(0);
    await expectAccessible(page);

    await press(question, /^Yes/);
    await see(card(page, 'The verdict'), 'Decisive');
    await expectAccessible(page);
    const id = await record(page);
    expect((await staff.get(`/v1/encounters/${id}/audit`)).body).toMatchObject({
      findings: [{ action: 8 }],
      doubts: [],
    });
    await page.goto(`/fights/${id}?action=8`);
    await see(page, /^Answered before recording/);
  });

  it('takes a late joiner from the registered characters, under "Who is who"', async () => {
    const staff = await site.service.member('staff');
    const { ruleset, combatants } = TOWER_FIGHT;
    const clover = await staff.create('/v1/characters', { name: 'Clover', ruleset, sheet: combatants[0].sheet });
    const page = await site.visit('/import', staff);
    await paste(page, TOWER_WITH_JOINER);
    await nameTheFighters(page);
    await page.getByLabel('Mints77', { exact: true }).selectOption({ label: 'A fighter who is not listed…' });
    await page.getByLabel('On the side of').selectOption({ label: 'Cinder Vale' });
    await expectAccessible(page);
    await press(page.getByRole('dialog'), 'Clover');
    await see(page, /Clover attacks Rusty Bolt/);

    const { actions } = (await staff.get(`/v1/encounters/${await record(page)}/file`)).body;
    const joins = actions.filter(({ type }) => type === 'join');
    expect(joins).toMatchObject([{ combatant: { character: clover.id, side: 'cinder-vale' } }]);
  });

  it('does not call a draft with no actions clean', async () => {
    const page = await site.visit('/import', await site.service.member('staff'));
    await paste(page, '[21:00] <Odile> hello\n[21:01] <Lucan> good evening\n');
    expect(await page.getByText('Every line read').count()).toBe(0);
    await nameTheFighters(page);
    await see(card(page, 'The verdict'), 'There is no action to check.');
    expect(await page.getByRole('button', { name: 'Record the fight' }).isDisabled()).toBe(true);
  });

  it('takes a roll wording, a match and an edit, on a phone', async () => {
    const fished = TOWER.replace(/.*rolls 40 out of 100\n/, (line) => line + line.replace('40', '93'));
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
    await expectAccessible(page);

    await editTheSlip(page, '31');
    await press(page, 'Keep the edit');
    await see(card(page, 'The verdict'), /\b31\b/);
    await press(page, 'Undo');
    await see(page, SLIP);
  });
});
