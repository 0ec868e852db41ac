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

  it("offers no challenge to an erased member's character", async () => {
    const { admin } = site.service;
    const [leaver, stayer] = [await site.service.member('player'), await site.service.member('player')];
    const sheet = { level: 8, weaponTier: 0, armorTier: 0 };
    const { id } = await admin.create('/v1/characters', {
      name: 'Bo',
      ruleset: 'foe-journeys',
      sheet,
      owner: leaver.id,
    });
    const challengesOnPage = async () => {
      const page = await site.visit(`/characters/${id}`, stayer);
      await see(page, 'Damage taken');
      return page.getByRole('link', { name: 'Challenge', exact: true }).count();
    };
    expect(await challengesOnPage()).toBe(1);
    await admin.create(`/v1/members/${leaver.id}/erasure`);
    expect(await challengesOnPage()).toBe(0);
  });

  it('tells the admin at home that a backup has failed', async () => {
    const { admin, useCases } = site.service;
    const problem = 'The latest backup failed: The disk is full.';
    const status = jest.spyOn(useCases.backups, 'status');
    status.mockResolvedValue({ schedule: null, last: null, kept: 0, problem });
    const phone = await site.visit('/', admin, PHONE);
    await see(phone, new RegExp(problem));
    await expectAccessible(phone);
    status.mockRestore();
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
