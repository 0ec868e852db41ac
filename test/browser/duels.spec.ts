import { fightOf, HIT, strike } from '../support/characters';
import { challenged, playerOf } from '../support/players';
import { describeInBrowser, expectAccessible, follow, PHONE, press, see } from './support';

describeInBrowser('duels and the inbox', (site) => {
  const players = (names, options?) => Promise.all(names.map((name) => playerOf(site.service, name, options)));

  it('keeps a half-made challenge, sends it, and lets it be withdrawn', async () => {
    const [ash] = await players(['Ash', 'Bo']);
    const page = await site.visit('/', ash, PHONE);
    await expectAccessible(page);
    await follow(page, 'Challenge someone');
    await press(page, 'Bo');
    expect(await page.getByRole('button', { name: 'Ash', exact: true }).count()).toBe(0);
    await press(page, 'A spar');
    await page.reload();
    await see(page, "played by Bo's player");
    await expectAccessible(page);
    await press(page, 'Send the challenge');
    await see(page, "It waits for Bo's player");
    await expectAccessible(page);
    await press(page, 'Withdraw');
    await press(page.getByRole('dialog'), 'Withdraw');
    await see(page, 'Withdrawn');
    expect((await ash.get('/v1/duels?state=all')).body.duels).toMatchObject([{ kind: 'sparring', state: 'withdrawn' }]);
  });

  it('counts the unread on a badge, and declines, blocks and unblocks from an item', async () => {
    const [cy, dee] = await players(['Cy', 'Dee']);
    await challenged(cy, [dee]);
    await challenged(cy, [dee]);
    const page = await site.visit('/fights', dee, PHONE);
    await follow(page, 'Inbox, 3 unread');
    await see(page, 'approved a sheet for Dee');
    await expectAccessible(page);
    await page
      .getByRole('link', { name: /challenged Dee/ })
      .first()
      .click();
    await page.getByRole('link', { name: 'Inbox, 2 unread' }).waitFor();
    await press(page, 'Decline');
    await press(page.getByRole('dialog'), 'Decline');
    await see(page, "Dee's player declined.");
    await press(page, 'Block');
    await press(page.getByRole('dialog'), 'Block');
    await follow(page, 'Inbox, 1 unread');
    await press(page, 'Mark all as read');
    await page.getByRole('link', { name: 'Inbox', exact: true }).waitFor();

    const blocked = await site.visit(`/characters/${dee.character}`, cy);
    await follow(blocked, 'Challenge');
    await press(blocked, 'Send the challenge');
    await see(blocked, "Dee's player does not take your challenges.");

    await page.goto('/duels');
    await expectAccessible(page);
    await press(page, "Unblock Cy's player");
    await see(page, 'Only you see this list');
    await press(blocked, 'Send the challenge');
    await see(blocked, "It waits for Dee's player");
    await press(page, 'Block a player');
    await press(page, 'Cy');
    await press(page.getByRole('dialog'), 'Block');
    await see(blocked, "Dee's player declined.");
  });

  it('says before sending that an opponent is down, and does not keep them for the next challenge', async () => {
    const [eve, fen] = await players(['Eve', 'Fen']);
    const actions = [strike('a', HIT), strike('a', HIT), { type: 'end', winner: 'a' }];
    await site.service.admin.create('/v1/encounters', fightOf([eve.character, fen.character], { actions }));
    const page = await site.visit('/duels/new', eve, PHONE);
    await press(page, 'Fen');
    await see(page, 'Fen is still down from an earlier fight');
    expect(await page.getByRole('button', { name: 'Send the challenge' }).isDisabled()).toBe(true);
    await expectAccessible(page);
    await page.reload();
    await page.getByRole('button', { name: 'Fen', exact: true }).waitFor();
    expect(await page.getByRole('list', { name: 'Opponents' }).count()).toBe(0);
  });

  it('says on the home page that a challenge waits', async () => {
    const [gil, hal] = await players(['Gil', 'Hal']);
    await challenged(gil, [hal]);
    await see(await site.visit('/', hal), 'A challenge waits for your answer');
  });

  it('says why a game needs a GM, and takes the one who agrees to the fight', async () => {
    const [isa, jon] = await players(['Isa', 'Jon'], { ruleset: 'imarel' });
    const gm = await site.service.member('recorder', 'Gale');
    const page = await site.visit(`/duels/new?opponent=${jon.character}`, isa);
    await see(page, 'In this game a GM must name the wound');
    await press(page, 'Send the challenge');
    await see(page, "It waits for Jon's player and a GM");
    const opponent = await site.visit('/', jon);
    await press(opponent, 'Accept');
    await see(opponent, 'It waits for a GM');
    const table = await site.visit('/', gm);
    await press(table, 'Be its GM');
    await table.waitForURL(/\/fights\/.*\/play$/);
    await follow(page, 'Go to the fight');
    await page.waitForURL(table.url());
  });
});
