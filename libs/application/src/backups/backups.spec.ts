import { join } from 'node:path';
import { Backups } from './backups';
import { causeOf } from './cause-of';

it("tells an admin why a backup failed, and leaves the system's own error for the log", async () => {
  const jobs = { schedule: jest.fn() };
  const schedule = { directory: join(__filename, 'backups'), everyHours: 24, keep: 7, withoutHidden: false };
  const backups = new Backups(undefined, { now: () => new Date('2026-03-14') }, schedule, jobs);
  const [[job]] = jobs.schedule.mock.calls;
  expect(backups.isFailing).toBe(false);
  await expect(job.run(new AbortController().signal)).rejects.toMatchObject({ code: 'ENOTDIR' });
  expect(backups.isFailing).toBe(true);
  expect((await backups.status()).problem).toBe(
    'The latest backup failed: BACKUP_DIR is not a folder, and cannot be made one. Check its path.',
  );
});

it.each([
  ['ENOSPC', 'is full'],
  ['EROFS', 'may not write'],
  ['EIO', 'log has the cause'],
])('puts %s into words', (code, words) => {
  expect(causeOf(Object.assign(new Error(code), { code }))).toContain(words);
});
