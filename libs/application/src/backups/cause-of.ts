import { StoreMisconfigured, StoreUnavailable } from '#event-store';

const CAUSES: readonly (readonly [codes: readonly string[], words: string])[] = [
  [['ENOSPC', 'EDQUOT'], 'The disk that holds BACKUP_DIR is full. Make room, or lower BACKUP_KEEP.'],
  [['EACCES', 'EPERM', 'EROFS'], 'The service may not write to BACKUP_DIR. Check whose it is, and how it is mounted.'],
  [['EEXIST', 'ENOTDIR', 'ENOENT'], 'BACKUP_DIR is not a folder, and cannot be made one. Check its path.'],
];

/** Why a backup failed, in words for an admin. The system's own go to the log. */
export function causeOf(error: unknown): string {
  if (error instanceof StoreUnavailable || error instanceof StoreMisconfigured) return error.message;
  const { code = '' } = error as NodeJS.ErrnoException;
  return CAUSES.find(([codes]) => codes.includes(code))?.[1] ?? "The service's log has the cause.";
}
