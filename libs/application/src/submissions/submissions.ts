import type { Member } from '#access';
import type { Quotation } from '#encounters';
import { InputError } from '#engine';
import type { CommandContext } from '#event-store';
import { fights, type ReadModels, tags } from '#projections';
import { Refusal } from '#refusal';
import type { Disputes } from '../disputes/disputes';
import { type Imports, toRecord } from '../imports/imports';
import type { SubmissionDrafts } from './submission-drafts';
import { MOST_WAITING, type SubmissionRequest, SUBMITTERS_WORD, type SubmittedFight } from './submissions.types';

/** A player's own log, recorded as their word until an opponent or staff confirm it. */
export class Submissions {
  constructor(
    private readonly readModels: ReadModels,
    private readonly drafts: SubmissionDrafts,
    private readonly imports: Imports,
    private readonly disputes: Disputes,
  ) {}

  /** The complaint is a second append. If that fails, a repeat with the same key finds the fight and adds only it. */
  async submit(
    caller: Member,
    context: CommandContext,
    { complaint, ...request }: SubmissionRequest,
    ifDigest?: readonly string[],
  ): Promise<SubmittedFight> {
    const encounter = await this.imports.open(caller, context, async () => {
      await this.requireRoom(caller);
      const draft = await this.drafts.of(caller, request);
      const { input, quotation } = toRecord(draft, ifDigest);
      if ((complaint?.action ?? 0) > draft.actions.length) {
        throw InputError.at(['complaint', 'action'], `This fight has only ${draft.actions.length} actions.`);
      }
      return { input, quotation: disclosing(quotation, draft.disclosures), submittedBy: caller.id };
    });
    if (!complaint) return encounter;
    return { ...encounter, dispute: (await this.disputes.open(caller, context, encounter.id, complaint)).id };
  }

  /** It goes by the read models, so submissions that are sent at the same moment can pass the limit by a few. */
  private async requireRoom({ id }: Member): Promise<void> {
    const all = { readableAs: null, words: '', lowestKey: 0, highestKey: Number.MAX_SAFE_INTEGER };
    const waiting = await this.readModels.query(fights, (queries) =>
      queries.search({ ...all, tags: [tags.wordOf(id)], limit: MOST_WAITING }),
    );
    if (waiting.fights.length < MOST_WAITING) return;
    const message = `${MOST_WAITING} of your fights are waiting to be confirmed. Ask your opponents, or staff, to see to them first.`;
    throw new Refusal('conflict', message, { rule: 'submission.too-many' });
  }
}

function disclosing({ logs, lines }: Quotation, disclosures: readonly string[]): Quotation {
  const told = disclosures.map((message) => ({ code: SUBMITTERS_WORD, message, lines: [] }));
  return {
    lines,
    logs: logs.map((log, index) => (index === 0 ? { ...log, warnings: [...told, ...(log.warnings ?? [])] } : log)),
  };
}
