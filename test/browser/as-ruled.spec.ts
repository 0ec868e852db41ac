import type { Page } from 'playwright-core';
import type { Client } from '../support';
import { contestedDuel } from '../support/contested-duel';
import { duel, fightToTheEnd } from '../support/duels';
import { describeInBrowser, expectAccessible, follow, PHONE, press, see } from './support';
import { castOf, decisiveSlip } from './support/scenes';

const textOf = (page: Page) => page.locator('main').innerText();

describeInBrowser('a fight as ruled', (site) => {
  let cast: Awaited<ReturnType<typeof castOf>>;
  let staff: Client;
  beforeAll(async () => {
    cast = await castOf(site.service);
    staff = cast.staff;
  });

  async function ruled(file: object, ...changes: object[]): Promise<string> {
    const { id } = await staff.create('/v1/encounters', { ...file, public: true });
    await staff.create(`/v1/encounters/${id}/rulings`, { reason: 'So it was.', changes });
    return `/fights/${id}`;
  }

  it('ends as staff ruled, in the replay, the banner and Compare', async () => {
    const page = await site.visit(await ruled(decisiveSlip(cast, 'Forfeited'), { type: 'declare', winner: 'ash' }));
    await see(page, 'A ruling makes the fight a win for Ash');
    await see(page, 'Result by ruling r1: a win for Ash (it was a win for Bo).');
    await see(page, /^A breach at action 3\.$/);
    expect(await textOf(page)).not.toMatch(/won by Bo|decided this fight/i);
    await follow(page, 'Compare');
    await see(page.locator('.side-by-side').last().locator('> div').last(), 'A ruling makes the fight a win for Ash');
    await expectAccessible(page);

    await page.goto(`${await ruled({ ...contestedDuel(), actions: [] }, { type: 'declare', winner: 'bo' })}/compare`);
    await see(page, 'They part at the opening');
    await see(page, 'The fight is awarded to Bo.');

    await page.goto('/fights');
    await see(page, 'Forfeited');
    expect(await page.locator('.chips').allInnerTexts()).not.toContainEqual(expect.stringContaining('Dispute'));
  });

  it('says what was mended in a sheet, and no longer blames the breach that this did away with', async () => {
    const mend = { type: 'amend', combatant: 'ash', sheet: { traits: { physical: 12 } } };
    const page = await site.visit(await ruled(contestedDuel(), mend), undefined, PHONE);
    await see(page, 'This view puts right a breach.');
    expect(await textOf(page)).not.toContain('A breach at');
    for (const tab of ['Compare', /^Rulings/, 'Sheets']) {
      await follow(page, tab);
      await see(page, "Ash's sheet is amended: traits physical from 10 to 12.");
      await expectAccessible(page);
    }
  });

  it('is reversed from the page of its appeal, whose row then says that it was overturned', async () => {
    const { id } = await staff.create(
      '/v1/encounters',
      contestedDuel(cast.ashsPlayer.id, cast.bosPlayer.id, 'Appealed'),
    );
    const { id: dispute } = await cast.bosPlayer.create(`/v1/encounters/${id}/disputes`, { reason: 'It was 50.' });
    const changes = [{ type: 'correct', action: 1 }];
    await staff.create(`/v1/encounters/${id}/rulings`, { reason: 'So it was.', dispute, changes });
    await cast.ashsPlayer.create(`/v1/disputes/${dispute}/appeal`, { reason: 'I had a bonus.' });

    const page = await site.visit('/disputes', await site.service.member('staff', 'Fern'));
    await see(page, 'Upheld, under appeal');
    await see(page, 'I had a bonus.');
    await follow(page, 'Appealed');
    await press(page, 'Reverse');
    await press(page, 'Preview');
    await page.getByLabel('Reason').fill('The bonus was agreed.');
    await press(page, 'Confirm the ruling');
    await see(page, 'Ruling r2 is on the record');
    await press(page, 'Close');
    await see(page, 'upheld the appeal');
    await expectAccessible(page);
    await page.goto('/disputes?state=all');
    await see(page, 'Overturned on appeal');
  });

  it('is verified by a stranger in their own browser, which also catches a changed die and another key', async () => {
    const { id } = await staff.create('/v1/encounters', duel({ dice: 'server' }));
    const path = `/v1/encounters/${id}`;
    const { length } = await fightToTheEnd(staff, path);
    await staff.create(`${path}/rulings`, { reason: 'Trop tôt 🎲', changes: [{ type: 'annul' }] });
    const { token } = await staff.create(`${path}/share`, {});
    const page = await site.visit(`/fights/${id}#share=${token}`, undefined, PHONE);
    await press(page, 'Record verified');
    await press(page, 'Check it in this browser');
    await see(page, 'Checked in this browser');
    await see(page, `${length} checked against the seed`);
    await see(page, 'It is annulled');
    await expectAccessible(page);

    await follow(page, 'verify it independently');
    const bundle = JSON.stringify((await staff.get(`${path}/bundle`)).body);
    const verify = async (text: string, verdict: string | RegExp) => {
      const file = { name: 'duel.bundle.json', mimeType: 'application/json', buffer: Buffer.from(text) };
      await page.locator('input[type=file]').setInputFiles(file);
      await press(page, 'Verify');
      await see(page, verdict);
    };
    await verify(bundle, `${length} actions and 1 ruling`);
    await expectAccessible(page);
    await verify(bundle.replace(/"faces":\[\d+/, '"faces":[101'), /Not sound: event \d+ fails/);
    await verify(
      bundle.replace(/("signature":")(.)/, (_, name, digit) => name + (digit === '0' ? 1 : 0)),
      /^Not sound/,
    );
    await verify(bundle.slice(0, 500), 'its download was cut short');
    await page.getByLabel("The community's public key").fill('ab'.repeat(32));
    await verify(bundle, /^Not sound/);
    const format = await page.getByRole('link', { name: "the format's description" }).getAttribute('href');
    expect(await (await page.request.get(format ?? '')).text()).toContain('## The format');
  });

  it('waits for staff under Fair play if a breach decided it, and can be held out until then', async () => {
    await staff.create('/v1/encounters', contestedDuel(undefined, undefined, 'Unseen'));
    const page = await site.visit('/admin/community', site.service.admin);
    await page.getByLabel('Hold fights that a breach decided').check();
    await press(page, 'Save');
    await see(page, 'Saved');
    expect((await staff.get('/v1/settings')).body.holdUnreviewed).toBe(true);
    await page.goto('/admin/fair-play');
    await see(page, 'Unseen');
    await expectAccessible(page);
    await press(page, 'Let it stand');
    await page.getByLabel('Reason').fill('Both agreed to it.');
    await press(page.getByRole('dialog'), 'Let it stand');
    await see(page, 'No such fight waits for staff.');
  });
});
