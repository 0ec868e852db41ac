import { boutWithASlip, changed, fencing } from '../support/own-games';
import { describeInBrowser, expectAccessible, follow, PHONE, press, see } from './support';

const MARKUP = '<img src=x onerror=alert(1)>';

describeInBrowser("a community's own game", (site) => {
  it('is mended, tried and published on a phone, and its bundle verifies in the browser', async () => {
    const { admin } = site.service;
    const page = await site.visit('/admin/games', admin, PHONE);
    await follow(page, 'Add a game');
    await press(page, 'Start from an example');
    const editor = page.getByLabel('Game file');
    const text = changed(await editor.inputValue(), 'name: First Blood', `name: ${MARKUP}`);
    await editor.fill(changed(text, 'target.guard', 'target.gaurd'));
    await press(page, 'Check');
    await see(page, /Did you mean "guard"/);
    await press(page, /^Line \d+$/);
    const selected = (area) => area.value.slice(area.selectionStart, area.selectionEnd);
    expect(await editor.evaluate(selected)).toContain('target.gaurd');
    await expectAccessible(page);

    await editor.fill(text);
    await page.reload();
    await press(page, 'Check');
    await see(page, `${MARKUP} is sound`);
    await press(page, 'Try a fight');
    await see(page, /First lunges at Second/);
    await expectAccessible(page);
    await press(page, 'Publish');
    await see(page, /^Version 1/);
    await expectAccessible(page);

    await admin.create('/v1/characters', { name: 'Marlowe', ruleset: 'first-blood', sheet: { skill: 9, guard: 2 } });
    const { id } = await admin.create('/v1/encounters', boutWithASlip('first-blood'));
    await follow(page, MARKUP);
    await editor.fill(changed(text, 'skill: { min: 0, max: 10 }', 'skill: { min: 0, max: 5 }'));
    await press(page, 'Check');
    await see(page.getByRole('list', { name: 'Who is affected' }), 'Marlowe');
    expect(await page.getByRole('button', { name: 'Publish version 2' }).isDisabled()).toBe(true);
    await expectAccessible(page);

    await page.goto(`/fights/${id}/audit`);
    await see(page, /rolled 10: a miss/);
    await page.goto('/verify');
    const buffer = Buffer.from(JSON.stringify((await admin.get(`/v1/encounters/${id}/bundle`)).body));
    await page.locator('input[type=file]').setInputFiles({ name: 'bundle.json', mimeType: 'application/json', buffer });
    await press(page, 'Verify');
    await see(page, '1 action and 0 rulings');
    await see(page, /first-blood, version 1/);
  });

  it('gives a fight its forms', async () => {
    const { admin } = site.service;
    await admin.create('/v1/games', { definition: changed(fencing('forms'), 'name: First Blood', 'name: Sabres') });
    const page = await site.visit('/characters/new', admin);
    await page.getByLabel('Game').selectOption({ label: 'Sabres' });
    await page.getByLabel("Character's name").fill('Isaude');
    await page.getByLabel('Guard').fill('7');
    await press(page, 'Register');
    await page.getByRole('heading', { name: 'Isaude' }).waitFor();
    const { actions, ...file } = boutWithASlip('forms');
    await page.goto(`/fights/${(await admin.create('/v1/encounters', file)).id}/play`);
    await see(page, 'Try for a touch.');
    await expectAccessible(page);
  });

  it('shows staff what a house rule would change', async () => {
    await site.service.admin.create('/v1/games', { definition: fencing('balanced') });
    const page = await site.visit('/admin/balance?ruleset=balanced', await site.service.member('staff'), PHONE);
    await page.getByRole('group', { name: 'First fighter' }).getByLabel('Skill').fill('6');
    await page.getByText('Propose house rules').click();
    await page.getByLabel('Base needed').fill('20');
    await page.getByLabel('Fights', { exact: true }).selectOption('500');
    await press(page, 'Play the fights');
    await see(page, /Base needed from 11 to 20\. First's chance rises by/);
    expect(await page.getByRole('row', { name: /First wins/ }).innerText()).toMatch(/% ± \d.*% ± \d/s);
    expect(await page.getByRole('img', { name: /by rounds/ }).count()).toBe(2);
    await expectAccessible(page);
  });
});
