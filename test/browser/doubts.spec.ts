import { DOUBT, doubtedImport, TOWER_FIGHT } from '../support/logs';
import { describeInBrowser, expectAccessible, follow, PHONE, press, see } from './support';
import { card } from './support/importing';

describeInBrowser("a recorded fight's doubts", (site) => {
  async function doubted() {
    const [staff, rustysPlayer] = [await site.service.member('staff'), await site.service.member('staff')];
    const [cinder, rusty] = TOWER_FIGHT.combatants;
    const fight = { ...TOWER_FIGHT, combatants: [cinder, { ...rusty, owner: rustysPlayer.id }] };
    const { id } = await staff.create('/v1/imports', await doubtedImport(staff, fight));
    return { staff, rustysPlayer, id };
  }

  it('are shown with their question and lines, as no breach, and not for staff in the fight to answer', async () => {
    const { rustysPlayer, id } = await doubted();
    const page = await site.visit(`/fights/${id}?action=8`, rustysPlayer, PHONE);
    await see(page, /No finding so far\. 1 doubt is still open/);
    await see(card(page, 'Doubts').getByRole('group', { name: DOUBT }), 'staggers, one ear gone');
    await see(page.getByRole('article', { name: 'Action 8' }), /^In doubt/);
    expect(await page.locator('.step .tone-bad, .mark.tone-bad, .notice:is(.tone-bad, .tone-good)').count()).toBe(0);
    expect(await card(page, 'Doubts').getByRole('button').count()).toBe(0);
    await expectAccessible(page);

    await follow(page, /^Audit\s*1 doubt$/);
    await see(card(page, 'Findings'), 'Not settled.');
    await see(card(page, 'Doubts'), DOUBT);
    await expectAccessible(page);
  });

  it('become a finding with one press, which the history and the report tell of', async () => {
    const { staff, id } = await doubted();
    const page = await site.visit(`/fights/${id}?action=8&view=as-played`, staff);
    await press(page, 'Yes, to hit');
    await see(page, 'decided this fight');
    await see(page.getByRole('article', { name: 'Action 8' }), 'Decisive breach.');
    await follow(page, 'See or reverse it');
    await see(card(page, 'Ruling r1'), DOUBT);
    await see(card(page, 'Ruling r1'), 'staggers, one ear gone');
    await expectAccessible(page);
    await press(page, 'Report');
    await see(page.getByRole('dialog'), 'action 8 is now a finding');
    expect((await staff.get(`/v1/encounters/${id}/audit`)).body).toMatchObject({
      findings: [{ action: 8 }],
      doubts: [],
    });
  });

  it('are removed with one press, under a reason of staff’s own if they give one', async () => {
    const { staff, id } = await doubted();
    const page = await site.visit(`/fights/${id}/audit`, staff);
    await page.getByText('Give a reason of your own').click();
    await page.getByLabel('Reason for your next answer').fill('Both players say so.');
    await press(page, 'No, something else');
    await see(page, 'The doubt about action 8 is removed.');
    await see(card(page, 'Findings'), 'No breach of the rules.');
    expect((await staff.get(`/v1/encounters/${id}/rulings`)).body.rulings).toMatchObject([
      { reason: 'Both players say so.' },
    ]);
  });
});
