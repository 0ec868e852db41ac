import { replayedAndReversed, voidedAndPlayedOn, wonByASlip } from '../support/played-on';
import { describeInBrowser, expectAccessible, follow, see } from './support';

describeInBrowser('a fight that went on after a ruling', (site) => {
  it('says what became of its first result', async () => {
    const page = await site.visit((await voidedAndPlayedOn(site.service.admin)).page);
    await see(page, /Ruling r1 changed an earlier result to unfinished.*it was a win for A/);
    await follow(page, /^Audit/);
    await see(page, 'Decided it until ruling r1');
    await follow(page, 'Compare');
    await see(page.locator('.side-by-side').first().locator('> div').nth(1), 'Ruling r1 voided this action.');
    await see(page.locator('.side-by-side').nth(3).locator('> div').first(), 'Ruling r1 came before this action.');
    await expectAccessible(page);
  });

  it('says which views a reversal leaves alone, and in which the breach decides', async () => {
    const page = await site.visit((await replayedAndReversed(site.service.admin)).page);
    await see(page, 'A breach at action 3 decides this fight as ruled.');
    await see(page, 'Reversing it changed only the fight as ruled.');
    await follow(page, /^Audit/);
    await see(page, 'Decisive as ruled');
    await follow(page, 'Compare');
    await see(page, 'Ruling r1 (since reversed) took back this action.');
  });

  it('gives the turn to the same fighter on Replay and Play, and keeps the view by the rules up to date', async () => {
    const fight = await wonByASlip(site.service.admin);
    await fight.rule({ type: 'retract', action: 3 });
    const page = await site.visit(fight.page, site.service.admin);
    const a = page.getByRole('listitem', { name: 'A', exact: true });
    await see(a, 'Turn');
    await page.goto(`${fight.page}/play`);
    await see(a, 'Turn');

    await page.goto(`${fight.page}?action=3&view=by-rules`);
    await see(page, 'This view puts right a breach.');
    await fight.act({ type: 'end-turn', actor: 'a' });
    await see(page, 'Ruling r1 took back this action. Play went on');
  });
});
