import type { Client } from '../support';
import { dayOf, recordWin, register } from '../support/characters';
import { contestedDuel } from '../support/contested-duel';
import { wonByASlip } from '../support/played-on';
import { describeInBrowser, press, see } from './support';

const reason = { reason: 'So it was.' };

describeInBrowser('lists and badges after a ruling', (site) => {
  let first: Client, second: Client, ash: Client, bo: Client;
  beforeAll(async () => {
    [first, second] = [await site.service.member('staff', 'Fern'), await site.service.member('staff', 'Gale')];
    [ash, bo] = [await site.service.member('player', 'Pia'), await site.service.member('player', 'Quin')];
  });

  async function contested(title: string) {
    const fight = `/v1/encounters/${(await first.create('/v1/encounters', contestedDuel(ash.id, bo.id, title))).id}`;
    return { fight, dispute: (await bo.create(`${fight}/disputes`, reason)).id };
  }

  it('file a complaint that was overturned as that, and not under the upheld appeal', async () => {
    const { fight, dispute } = await contested('Turned over');
    await first.create(`${fight}/rulings`, { ...reason, dispute, changes: [{ type: 'correct', action: 1 }] });
    const page = await site.visit('/fights?q=Turned', second);
    await see(page, 'Dispute: Upheld');
    expect(await page.locator('main').innerText()).not.toContain('1 finding');

    await ash.create(`/v1/disputes/${dispute}/appeal`, reason);
    await second.create(`${fight}/rulings`, { ...reason, dispute, changes: [{ type: 'reverse', ruling: 'r1' }] });
    await page.goto('/fights?complaint=overturned');
    await see(page, 'Dispute: Overturned on appeal');
    await see(page, '1 finding');
    await page.goto('/disputes?state=overturned');
    await see(page, 'Turned over');
    expect((await second.get('/v1/disputes?complaint=upheld')).body.disputes).toEqual([]);
  });

  it('promise no return to the ratings while another dispute is open', async () => {
    const { fight, dispute } = await contested('Twice');
    await ash.create(`${fight}/disputes`, reason);
    const page = await site.visit(`/disputes/${dispute}`, first);
    await press(page, 'Reject');
    await see(page, 'another dispute or appeal is still open');
  });

  it('call a fight that a ruling left open neither live nor anyone’s move', async () => {
    const fight = await wonByASlip(first);
    await fight.rule({ type: 'void', action: 1 });
    const page = await site.visit(fight.page, second);
    await see(page, 'Left open by a ruling');
    await page.goto('/fights');
    await see(page, 'Left open by a ruling');
    await fight.rule({ type: 'resume' });
    await page.goto(fight.page);
    await see(page, /^In progress/);
    expect(await page.locator('main').innerText()).not.toContain('Result by ruling');
  });

  it('offer staff no say on their own fight, and tell a character’s page why a fight does not count yet', async () => {
    await second.create('/v1/encounters', contestedDuel(first.id, bo.id, 'Her own'));
    const page = await site.visit('/admin/fair-play', first);
    await see(page, 'Your own character is in this fight, so it is for someone else on staff.');

    const { admin } = site.service;
    const pair = [await register(admin, 'Ash', { owner: first.id }), await register(admin, 'Bo', { owner: bo.id })];
    await recordWin(first, pair, dayOf(1));
    await page.goto(`/characters/${pair[0]}`);
    await see(page, /Ash vs Bo does not count yet\. .*confirm/);
  });
});
