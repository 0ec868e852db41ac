export { BadBackup, KEY_NOTICE, type Progress } from './format';
export { type BackupSummary, checkBackup } from './read-backup';
export { restore, type RestoreOutcome } from './restore';
export { refuseUnfinishedRestore } from './restore-marks';
export type { Summary } from './tally';
export { type BackupOptions, type Redactions, saveBackup, writeBackup } from './write-backup';
