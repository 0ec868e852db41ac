import type { Member } from '#access';
import { notTheirFight, requireOwnFight } from '#encounters';
import { charactersIn, type Data, InputError, isData } from '#engine';
import { type Draft, tooLarge } from '#transcripts';
import type { Conflicts } from '../conflicts';
import type { Terms } from '../imports/draft-terms';
import type { Drafted, Imports } from '../imports/imports';
import type { DraftAnswer, GivenLog, ImportRequest } from '../imports/imports.types';
import { approvedEdits, approvedOnly } from './approved-only';
import { disclosuresOf } from './disclosures';
import { withoutOwnWord } from './own-word';
import { MOST_LOGS_SUBMITTED, PLAYERS_ALLOWANCE, type SubmissionDraft } from './submissions.types';

export function requireAllowedSize({ text = '' }: GivenLog): void {
  if (Buffer.byteLength(text) > PLAYERS_ALLOWANCE.mostBytes) throw tooLarge(PLAYERS_ALLOWANCE.mostBytes);
}

/** Drafts a log for one of its own players, who is trusted with less than whoever imports one. */
export class SubmissionDrafts {
  constructor(
    private readonly imports: Imports,
    private readonly conflicts: Conflicts,
  ) {}

  async of(caller: Member, given: ImportRequest): Promise<SubmissionDraft> {
    // Whatever their role, they are a party here.
    const player: Member = { ...caller, role: 'player' };
    const request = await this.admitted(player, given);
    const { draft, terms } = await this.imports.read(player, request);
    const fighters = terms.setup.combatants;
    requireOwnFight(fighters, player.id);

    const own = new Set(fighters.filter(({ owner }) => owner === player.id).map(({ id }) => id));
    const calledOn = (action: Draft['actions'][number]) => action.secretsUsed?.filter((id) => !own.has(id)) ?? [];
    const submitter = {
      own,
      unaided: await this.unaided(player, request, { draft, terms }),
      blindFrom: draft.actions.find((action) => calledOn(action).length > 0)?.number ?? Infinity,
    };
    const answer = await this.imports.audited(caller, {
      draft: { ...draft, actions: withoutOwnWord(draft, submitter) },
      terms: blindTo(terms, new Set(draft.actions.flatMap(calledOn))),
    });
    return { ...asAudited(answer), disclosures: disclosuresOf(answer, request, submitter) };
  }

  private async admitted(player: Member, { logs, fight, speakers, answers, edits }: ImportRequest) {
    if (logs.length > MOST_LOGS_SUBMITTED) throw InputError.at(['logs'], `Give at most ${MOST_LOGS_SUBMITTED} logs.`);
    logs.forEach(requireAllowedSize);
    const approved = approvedOnly(fight);
    const owners = await this.conflicts.ownersOf(charactersIn(approved));
    if (![...owners.values()].includes(player.id)) throw notTheirFight();
    return { logs, fight: approved, speakers, answers, edits: approvedEdits(edits ?? {}) };
  }

  /** Saying which speaker is which fighter is the only help that it gets, since a nick can be anything. */
  private async unaided(player: Member, request: ImportRequest, { draft, terms }: Drafted): Promise<Draft[]> {
    const {
      logs,
      fight: { playedAt, ...fight },
      speakers = [],
      answers = {},
      edits = {},
    } = request;
    const matches = speakers.filter(({ role }) => role === 'fighter');
    const isAided =
      Boolean(playedAt) || matches.length < speakers.length || Object.keys({ ...answers, ...edits }).length > 0;
    if (!isAided && terms.questions.length === 0) return [draft];

    const read = (entrances: Record<string, string>) =>
      this.imports.read(player, { logs, fight, speakers: matches, answers: entrances });
    const fresh = isAided ? await read({}) : { draft, terms };
    const { questions } = fresh.terms;
    if (questions.length === 0) return [fresh.draft];
    return [fresh.draft, (await read(Object.fromEntries(questions.map(({ id }) => [id, 'hurt'])))).draft];
  }
}

/**
 * The record of a made-up log would answer its sender's guesses. So where a log calls on someone else's secrets, the
 * record has their sheet as the draft had it, without them.
 */
function blindTo(terms: Terms, combatants: ReadonlySet<string>): Terms {
  const listed = [terms.fight['combatants']].flat().filter(isData);
  const withSheet = (entry: Data, index: number) => {
    const { id = '', sheet } = terms.setup.combatants[index] ?? {};
    return combatants.has(id) ? { ...entry, sheet } : entry;
  };
  const basis = { ...terms.basis, lacksSecrets: combatants.size > 0 };
  return { ...terms, basis, fight: { ...terms.fight, combatants: listed.map(withSheet) } };
}

/** Each action with the findings and doubts that its record will have. */
function asAudited(answer: DraftAnswer): DraftAnswer {
  const actions = answer.actions.map((drafted) => {
    const isHere = ({ action }: { action: number }) => action === drafted.number;
    return { ...drafted, findings: answer.audit.findings.filter(isHere), doubts: answer.audit.doubts.filter(isHere) };
  });
  return { ...answer, actions };
}
