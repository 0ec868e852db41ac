import { LinkCodes } from '#application';
import { freePort } from '../support/chat/irc-servers';
import { describeInBrowser, expectAccessible, PHONE, press, see } from './support';

describeInBrowser('chat bots', (site) => {
  it('gives a player a code that links an account', async () => {
    const player = await site.service.member('player', 'Wren');
    const phone = await site.visit('/account', player, PHONE);
    await press(phone, 'Get a link code');
    const code = await phone.locator('[data-secret]').innerText();
    await expectAccessible(phone);
    const account = { network: 'irc:irc.test', account: 'wren', name: 'wren' };
    expect(await site.service.app.get(LinkCodes).redeem(code, account)).toMatchObject({ id: player.id });
  });

  it("shows the admin each bot's state and last error", async () => {
    const { service } = site;
    await see(await site.visit('/admin/bots', service.admin), 'No bot is set up.');
    await service.restart({ settings: { ircUrl: `irc://referee@127.0.0.1:${await freePort()}/arena` } });
    const phone = await site.visit('/admin/bots', service.admin, PHONE);
    await see(phone, /^Down$/);
    await see(phone, /Last error.*ECONNREFUSED/);
    await expectAccessible(phone);
  });
});
