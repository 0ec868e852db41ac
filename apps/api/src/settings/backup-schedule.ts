import { resolve } from 'node:path';
import type { BackupSchedule } from '#application';
import type { Settings } from './definitions';

export function backupScheduleOf(settings: Settings): BackupSchedule | undefined {
  const { backupDir, backupEveryHours: everyHours, backupKeep: keep, backupWithoutHidden: withoutHidden } = settings;
  return backupDir === undefined ? undefined : { directory: resolve(backupDir), everyHours, keep, withoutHidden };
}
