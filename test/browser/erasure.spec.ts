import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { until } from '../support';
import { challenge, duel, opened } from '../support/duels';
import { describeInBrowser, expectAccessible, PHONE, press, see } from './support';

describeInBrowser('erasure and backups', (site) => {
  it('lets a member download their data, and an admin erase them once told what will go', async () => {
    const { admin } = site.service;
    const player = await site.service.member('player', 'Wren');
    await opened(admin, duel({ actions: [challenge('vesna', 90, { text: 'Vesna lunges.' })] }, [player.id]));
    const own = await site.visit('/account', player, PHONE);
    const [download] = await Promise.all([own.waitForEvent('download'), press(own, 'Download my data')]);
    expect(readFileSync(await download.path(), 'utf8')).toContain('Vesna lunges.');
    await expectAccessible(own);
    await own.close();

    const phone = await site.visit('/admin/members', admin, PHONE);
    await press(phone, 'Erase');
    await see(phone, /In 1 fight: 1 post, 0 log lines and 0 dispute messages/);
    await see(phone, 'What stays');
    await expectAccessible(phone);
    expect(await phone.getByRole('button', { name: 'Erase for good' }).isDisabled()).toBe(true);
    await phone.getByLabel('Type their name to confirm').fill('wren');
    await press(phone, 'Erase for good');
    await see(phone, /^Erased member$/);
    expect((await player.get('/v1/me')).status).toBe(401);
  });

  it("shows the admin the last backup's age", async () => {
    const { service } = site;
    await see(await site.visit('/admin/backups', service.admin), /This node takes no backups/);
    await service.restart({ settings: { backupDir: join(service.settings.dataDir, 'backups') } });
    await until(async () => (await service.admin.get('/v1/backups')).body.last);
    service.advanceClock(3 * 60 * 60_000);
    const phone = await site.visit('/admin/backups', service.admin, PHONE);
    await see(phone, '3 hours ago');
    await expectAccessible(phone);
  });
});
