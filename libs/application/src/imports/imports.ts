import type { Member } from '#access';
import type { EncounterView, Quotation } from '#encounters';
import { fieldOf, idLike, sameData } from '#engine';
import { type CommandContext, KeyReused } from '#event-store';
import { sha256 } from '#evidence';
import { Refusal } from '#refusal';
import { type Draft, fightFileOf, type Match, type RememberedMatch } from '#transcripts';
import { encounterIdFor, type Encounters, type Prepared } from '../encounters/encounters';
import type { WorkPool } from '../work/work-pool';
import type { DraftTerms, Terms } from './draft-terms';
import type { HeldLogs } from './held-logs';
import type { ImportSettings } from './import-settings';
import type { DraftAnswer, GivenLog, ImportRequest } from './imports.types';
import type { StretchRequest } from './log-jobs';
import { quotationOf } from './quotation';
import { withField } from './with-field';

export interface Drafted {
  readonly draft: Draft;
  readonly terms: Terms;
}

/** A draft is never kept: it is worked out afresh from the logs and from what staff have said, and so is its record. */
export class Imports {
  constructor(
    private readonly pool: WorkPool,
    private readonly logs: HeldLogs,
    private readonly settings: ImportSettings,
    private readonly terms: DraftTerms,
    private readonly encounters: Encounters,
  ) {}

  async draft(caller: Member, request: ImportRequest): Promise<DraftAnswer> {
    return this.audited(caller, await this.read(caller, request));
  }

  async read(caller: Member, request: ImportRequest): Promise<Drafted> {
    const given = request.fight;
    const [speakers, answers, edits] = [request.speakers ?? [], request.answers ?? {}, request.edits ?? {}];
    if (fieldOf(given, 'actions') !== undefined) {
      throw new Refusal('invalid', 'The actions come from the log. Leave them out, and mend the draft with "edits".', {
        field: 'fight.actions',
      });
    }
    const [{ templates }, { speakers: remembered }] = await Promise.all([
      this.settings.templates(),
      this.settings.speakers(),
    ]);
    const stretches = request.logs.map((stretch, index) => this.stretchOf(caller, stretch, index, templates));
    const draftUnder = ({ setup, tables }: Terms) =>
      this.pool.onLogs(caller.id, { job: 'draft', setup, tables, stretches, speakers, answers, edits, remembered });

    // The sheets depend on the date, and the date on which line is the last action. The last roll is nearly always it.
    const statesDate = (fieldOf(given, 'playedAt') ?? '') !== '';
    const likelyDate = statesDate ? undefined : await this.pool.onLogs(caller.id, { job: 'date', stretches });
    let terms = await this.terms.of(caller, given, answers, likelyDate);
    let draft = await draftUnder(terms);
    if (!statesDate && draft.playedAt !== undefined && draft.playedAt !== likelyDate) {
      const { setup } = terms;
      terms = await this.terms.of(caller, given, answers, draft.playedAt);
      if (!sameData(setup, terms.setup)) draft = await draftUnder(terms);
    }
    return { draft, terms };
  }

  async audited(caller: Member, { draft, terms }: Drafted): Promise<DraftAnswer> {
    const { options, combatants, ruleset, version, definition } = terms.setup;
    const pins = { options, combatants, ...(definition && { ruleset, rulesetVersion: version, definition }) };
    const pinned = Object.entries(pins).reduce((fight, [name, value]) => withField(fight, name, value), terms.fight);
    const standalone = fightFileOf(pinned, draft);
    return {
      ...draft,
      questions: [...terms.questions, ...draft.questions],
      basis: terms.basis,
      audit: await this.pool.run(caller.id, 'auditFile', () => standalone),
      fight: fightFileOf(terms.fight, draft),
      standalone,
      digest: sha256(JSON.stringify(standalone)),
    };
  }

  /** `ifDigest` has those of the drafts which the sender saw, if only one of them is to be recorded. */
  async record(
    caller: Member,
    context: CommandContext,
    request: ImportRequest,
    ifDigest?: readonly string[],
  ): Promise<EncounterView> {
    const encounter = await this.open(caller, context, async () =>
      toRecord(await this.draft(caller, request), ifDigest),
    );
    await this.settings.remember(caller.id, encounter.id, matchesOf(request.speakers ?? [], encounter));
    return encounter;
  }

  open(caller: Member, context: CommandContext, prepare: () => Promise<Prepared>): Promise<EncounterView> {
    return this.encounters.openFrom(caller, context, prepare).catch((error: unknown) => {
      if (!(error instanceof KeyReused)) throw error;
      // The sender never heard that the first try was recorded, and needs to find it.
      const details = { ...error.details, encounter: encounterIdFor(context) };
      throw new Refusal(error.kind, error.message, details);
    });
  }

  stretchOf(caller: Member, stretch: GivenLog, index: number, templates: string[]): StretchRequest {
    const { id, text, name: fileName, format, dateOrder, from, to, shiftMinutes } = stretch;
    if (id !== undefined && text === undefined)
      return { log: { id: this.logs.find(id, caller.id).id }, from, to, shiftMinutes };
    if (typeof text === 'string' && id === undefined) {
      return { log: { text, options: { fileName, format, dateOrder, templates } }, from, to, shiftMinutes };
    }
    throw new Refusal('invalid', 'Give each log either its id or its text.', { field: `logs[${index}]` });
  }
}

export function toRecord(
  draft: DraftAnswer,
  ifDigest: readonly string[] | undefined,
): Prepared & { quotation: Quotation } {
  if (ifDigest && !ifDigest.includes(draft.digest)) {
    const message = 'The draft has changed since you saw it, as when a sheet or an earlier fight does. Check it again.';
    throw new Refusal('stale', message, { field: 'If-Match' });
  }
  if (draft.actions.length === 0)
    throw new Refusal('invalid', 'No action was found in these lines, so there is no fight to record.');
  return { input: { ...draft.fight, mode: 'record', dice: 'reported' }, quotation: quotationOf(draft) };
}

/** Only what staff chose is remembered; what the draft worked out, it can work out again. */
function matchesOf(chosen: readonly Match[], { combatants }: EncounterView): RememberedMatch[] {
  const ids = combatants.map(({ id }) => id);
  return chosen.flatMap(({ speaker, role, fighter = '' }): RememberedMatch[] => {
    if (role !== 'fighter') return [{ speaker, role }];
    const { name, character } = combatants[ids.indexOf(idLike(ids, fighter) ?? '')] ?? {};
    return name === undefined ? [] : [{ speaker, role, name, ...(character && { character }) }];
  });
}
