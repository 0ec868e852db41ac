import { hasRole, type Member } from '#access';
import { characters, type ReadModels } from '#projections';
import { Refusal } from '#refusal';
import type { ImportSettings } from '../imports/import-settings';
import type { Imports } from '../imports/imports';
import type { ImportRequest } from '../imports/imports.types';
import { requireAllowedSize, type SubmissionDrafts } from '../submissions/submission-drafts';
import type { Submissions } from '../submissions/submissions';
import type { WorkPool } from '../work/work-pool';
import type { ChannelAudit, ChannelHistory, Sides, Survey } from './channel-audits.types';
import { whoFought } from './who-fought';

/** Each is a draft of its own. */
const MOST_ENDS_TRIED = 4;

/**
 * Audits what a bot has read of a channel, with nobody there to fill in the importer's forms. Whoever may import a log
 * does so here too. Anyone else submits it, and so only for a fight of their own.
 */
export class ChannelAudits {
  constructor(
    private readonly readModels: ReadModels,
    private readonly pool: WorkPool,
    private readonly settings: ImportSettings,
    private readonly imports: Imports,
    private readonly drafts: SubmissionDrafts,
    private readonly submissions: Submissions,
  ) {}

  async survey(caller: Member, history: ChannelHistory): Promise<Survey> {
    requireAllowedSize(history.log);
    const { templates } = await this.settings.templates();
    const stretch = this.imports.stretchOf(caller, history.log, 0, templates);
    const { runs, whole } = await this.pool.onLogs(caller.id, { job: 'fights', stretch });
    if (whole.rolls === 0) throw new Refusal('invalid', 'I found no dice roll from that message on.');
    // Where each post waits for hours, no two rolls make a run.
    const likely = history.end === undefined && runs.length > 0 ? runs : [whole];
    const rollers = likely[0]?.rollers ?? [];
    const cast = await this.readModels.query(characters, (register) => whoFought(register, history.people, rollers));
    if (cast.candidates.length < 2) {
      throw new Refusal('invalid', 'I could not find two registered characters among those who speak here.');
    }
    return { history, ...cast, ends: likely.map(({ to }) => to) };
  }

  /** It stores nothing. It reads past a pause only while the fight is not over, since another may follow it. */
  async audit(caller: Member, survey: Survey, sides: Sides): Promise<ChannelAudit> {
    const drafter = hasRole(caller, 'recorder')
      ? this.imports.draft.bind(this.imports)
      : this.drafts.of.bind(this.drafts);
    const [to = 1, ...later] = survey.ends.slice(0, MOST_ENDS_TRIED);
    let audit = { sides, to, draft: await drafter(caller, requestFor(survey, sides, to)) };
    for (const end of later) {
      if (audit.draft.state.over) break;
      audit = { sides, to: end, draft: await drafter(caller, requestFor(survey, sides, end)) };
    }
    return audit;
  }

  /** Gives the fight's id. Asking twice for one draft records it once. */
  async record(caller: Member, survey: Survey, { sides, to, draft }: ChannelAudit): Promise<string> {
    const context = { author: caller.id, key: `channel-audit:${draft.digest}` };
    const request = requestFor(survey, sides, to);
    const fight = hasRole(caller, 'recorder')
      ? await this.imports.record(caller, context, request, [draft.digest])
      : await this.submissions.submit(caller, context, request, [draft.digest]);
    return fight.id;
  }
}

function requestFor({ history }: Survey, sides: Sides, to: number): ImportRequest {
  const cast = sides.flatMap((side, index) => side.map((one) => ({ ...one, side: side.length > 1 ? index + 1 : 0 })));
  const [first] = cast;
  if (!first || cast.some(({ ruleset }) => ruleset !== first.ruleset)) {
    throw new Refusal('invalid', 'Those characters are not all of one game.');
  }
  const idOf = (index: number) => `fighter-${index + 1}`;
  const combatants = cast.map(({ id, side }, index) => ({
    id: idOf(index),
    character: id,
    ...(side > 0 && { side: `Side ${side}` }),
  }));
  const isOnlyTheirs = (speaker: string) => cast.filter(({ speakers }) => speakers.includes(speaker)).length === 1;
  const speakers = cast.flatMap((one, index) =>
    one.speakers.filter(isOnlyTheirs).map((speaker) => ({ speaker, role: 'fighter' as const, fighter: idOf(index) })),
  );
  return { logs: [{ ...history.log, to }], fight: { ruleset: first.ruleset, combatants }, speakers };
}
