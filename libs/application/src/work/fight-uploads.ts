import type { Member } from '#access';
import type { CommandContext } from '#event-store';
import { startsAsJson } from '#files';
import type { Encounters } from '../encounters/encounters';
import type { OpenedFight } from '../encounters/encounters.types';
import { JOBS } from './jobs';
import type { WorkPool } from './work-pool';

/** A few hundred actions. */
const LARGE_BYTES = 128 * 1024;
/** YAML is some fifty times slower to read than JSON. */
const LARGE_YAML_BYTES = 16 * 1024;

/** Opens fights from files as they were sent. A large file is read in the pool, and waits its turn to be recorded. */
export class FightUploads {
  constructor(
    private readonly pool: WorkPool,
    private readonly encounters: Encounters,
  ) {}

  open(caller: Member, context: CommandContext, bytes: Buffer, encoding?: string): Promise<OpenedFight> {
    const isLight = bytes.length <= (startsAsJson(bytes.toString('utf8', 0, 100)) ? LARGE_BYTES : LARGE_YAML_BYTES);
    const file = { bytes, encoding };
    const record = async () => {
      const { document, warnings } = isLight
        ? JOBS.document(file)
        : await this.pool.run(caller.id, 'document', () => file);
      return { ...(await this.encounters.open(caller, context, document)), ...(warnings.length > 0 && { warnings }) };
    };
    return bytes.length <= LARGE_BYTES ? record() : this.pool.record(caller.id, record);
  }
}
