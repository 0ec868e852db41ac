// A backup is gzipped JSON, one value a line: a header, each event in log order, and a trailer.
// Every later release must read it. Change it only by adding a new `version`.
import { z } from 'zod';

export const BACKUP_FORMAT = 'encounter-log-backup';
export const BACKUP_VERSION = 1;

export const KEY_NOTICE =
  'This backup does not hold SECRET_KEY or ADMIN_KEY. Keep SECRET_KEY somewhere safe: ' +
  'a restored store does not start without it.';

export const header = z.object({ format: z.literal(BACKUP_FORMAT), version: z.number(), createdAt: z.string() });

/** `data` and `metadata` are kept as text, because the hash covers their exact bytes. */
export const backedUpEvent = z.object({
  stream: z.string(),
  revision: z.int().nonnegative(),
  id: z.string(),
  type: z.string(),
  data: z.string(),
  metadata: z.string(),
});

/** The chains cannot show that a whole stream, or the end of one, is missing. The count and the digest do. */
export const trailer = z.object({ end: z.object({ events: z.int(), sha256: z.string() }) });

export type BackedUpEvent = z.infer<typeof backedUpEvent>;

/** Told how far a step has got. */
export type Progress = (step: string, events: number, total?: number) => void;

/** The file is not a whole backup that this version can read. */
export class BadBackup extends Error {}
