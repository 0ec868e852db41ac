import { describeInBrowser, expectAccessible, follow, press, see } from './support';
import { castOf, decisiveSlip } from './support/scenes';

describeInBrowser('parties, and disputes that meet', (site) => {
  it('tells staff why they are players here, and has the opponent confirm their fight', async () => {
    const cast = await castOf(site.service);
    await site.service.admin.patch(`/v1/members/${cast.bosPlayer.id}`, { role: 'staff' });
    const { id } = await cast.bosPlayer.create('/v1/encounters', decisiveSlip(cast, 'On their own word'));

    const own = await site.visit(`/fights/${id}`, cast.bosPlayer);
    await see(own, 'Your own character is in this fight');
    await see(own, 'It counts for nobody until');
    expect(await own.getByRole('button', { name: 'Confirm it' }).count()).toBe(0);
    await own.goto(`/characters/${cast.ash.id}`);
    await see(own, "you have a player's powers over this character");
    expect(await own.getByRole('button', { name: /^(Edit|Heal)$/ }).count()).toBe(0);

    const opponent = await site.visit('/fights', cast.ashsPlayer);
    await see(opponent, 'Awaits confirmation');
    await follow(opponent, 'On their own word');
    await press(opponent, 'Confirm it');
    await expectAccessible(opponent);
    await press(opponent.getByRole('dialog'), 'Confirm it');
    await opponent.getByText('It counts for nobody').waitFor({ state: 'detached' });
    expect((await cast.staff.get(`/v1/encounters/${id}/ratings`)).body.counted).toBe(true);
  });

  it('upholds the dispute that a ruling answers, once, though its answer is lost', async () => {
    const cast = await castOf(site.service);
    const { id } = await cast.staff.create('/v1/encounters', decisiveSlip(cast, 'Two complaints'));
    const fight = `/v1/encounters/${id}`;
    const older = await cast.bosPlayer.create(`${fight}/disputes`, { action: 5, reason: 'That was out of range.' });
    await cast.ashsPlayer.create(`${fight}/disputes`, { action: 3, reason: 'That hit did 3.' });

    const page = await site.visit(`/disputes/${older.id}`, cast.staff);
    await see(page, 'That hit did 3.');
    await page.goto(`/fights/${id}?action=3`);
    await see(page, `${(await cast.bosPlayer.get('/v1/me')).body.label}'s dispute about action 5`);
    await press(page.getByRole('article', { name: 'Action 3' }), 'Correct');
    await press(page, 'Preview');
    await page.getByLabel('Reason').fill('It did 3.');
    await page.route('**/rulings', async (route) => {
      if (route.request().method() !== 'POST') return route.continue();
      await route.fetch();
      await route.abort();
    });
    await press(page, 'Confirm the ruling');
    await see(page, 'the ruling may already be saved');
    await page.unroute('**/rulings');
    await press(page, 'Confirm the ruling');
    await see(page, 'Ruling r1 is on the record');

    expect((await cast.staff.get(fight)).body.rulings).toBe(1);
    const { disputes } = (await cast.staff.get(`${fight}/disputes`)).body;
    expect(disputes.map(({ state }) => state)).toEqual(['open', 'upheld']);
  });
});
