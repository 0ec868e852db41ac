import type { Member } from '#access';
import {
  type ComparedCopy,
  type CopyList,
  type CopyView,
  decideCopy,
  nextCopyName,
  requireRightToCopy,
  viewCopies,
  viewCopy,
  type ViewedFight,
} from '#encounters';
import type { CommandContext } from '#event-store';
import { askerOf, type Encounters } from '../encounters/encounters';
import type { ImportSettings } from '../imports/import-settings';
import type { Imports } from '../imports/imports';
import type { GivenLog } from '../imports/imports.types';
import type { WorkPool } from '../work/work-pool';
import { requireAllowedSize } from './submission-drafts';

/** Other players' copies of the log that a fight was read from. */
export class Copies {
  constructor(
    private readonly pool: WorkPool,
    private readonly settings: ImportSettings,
    private readonly imports: Imports,
    private readonly encounters: Encounters,
  ) {}

  /** What would be kept, so that nobody publishes more of their chat than they meant to. */
  preview(caller: Member, id: string, log: GivenLog): Promise<CopyView> {
    return this.encounters.read(id, askerOf(caller), async (viewed) =>
      viewCopy(viewed, await this.compare(caller, viewed, log)),
    );
  }

  add(caller: Member, context: CommandContext, id: string, log: GivenLog): Promise<CopyList> {
    return this.encounters.execute(id, askerOf(caller), context, {
      decide: async (viewed) => decideCopy(viewed.encounter, viewed.viewer, await this.compare(caller, viewed, log)),
      answer: viewCopies,
    });
  }

  private async compare(caller: Member, { encounter, viewer }: ViewedFight, log: GivenLog): Promise<ComparedCopy> {
    requireAllowedSize(log);
    requireRightToCopy(encounter, viewer);
    const copy = this.imports.stretchOf(caller, log, 0, (await this.settings.templates()).templates);
    const compared = await this.pool.onLogs(caller.id, { job: 'compare', copy, quoted: encounter.lines });
    return { ...compared, file: nextCopyName(encounter) };
  }
}
