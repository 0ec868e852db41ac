import { type Member, readsDisputes } from '#access';
import { confirmationOf } from '#encounters';
import { ENGINE_VERSION, stillCounts } from '#engine';
import type { Repository } from '#event-store';
import {
  castOf,
  complaintIn,
  dateOf,
  disputeStateOf,
  type FightRecord,
  foremostDisputeOf,
  openDoubtsIn,
  resultStateOf,
  verdictOn,
} from '#projections';
import { registry } from '#rulesets';
import { type EligibilityCode, isoTime } from '#standings';
import { auditableFight } from '../work/auditable';
import type { FightWork } from '../work/fight-work';
import type { EncounterSummary } from './search.types';

const PASSING_BARS: readonly EligibilityCode[] = ['unconfirmed', 'likely-duplicate', 'unreviewed'];

/** Fights as the rows of a list. */
export class FightSummaries {
  constructor(
    private readonly repository: Repository,
    private readonly work: FightWork,
  ) {}

  of(fights: readonly FightRecord[], caller: Member | undefined): Promise<EncounterSummary[]> {
    return Promise.all(fights.map(async (fight) => summarise(fight, await this.openFindingsIn(fight), caller)));
  }

  /** Only a ruling or newer rules can excuse a finding, and only an audit can say whether they have. */
  private async openFindingsIn({
    id,
    findings,
    complaints,
    ruleset,
    version,
    engineVersion,
  }: FightRecord): Promise<number> {
    if (findings === 0) return 0;
    // A community's own game is judged only by the version that the fight carries.
    const isUnderNewest = version === (registry.find(ruleset)?.version ?? version) && engineVersion === ENGINE_VERSION;
    if (isUnderNewest && !complaints?.rulings.length) return findings;
    const encounter = await auditableFight(this.repository, id);
    return encounter ? (await this.work.audit(encounter)).findings.filter(stillCounts).length : findings;
  }
}

function summarise(fight: FightRecord, openFindings: number, caller: Member | undefined): EncounterSummary {
  const { id, title, ruleset, kind, result, findings } = fight;
  const seesDisputes = readsDisputes(caller, fight.players);
  const { code, reason } = verdictOn(fight);
  return {
    id,
    title,
    tags: fight.tags ?? [],
    ruleset,
    kind,
    date: isoTime(dateOf(fight)),
    endedAt: result && isoTime(result.endedAt),
    result: resultStateOf(fight),
    winner: result?.winner ?? null,
    suspendedFrom: result ? undefined : fight.suspendedFrom,
    findings,
    openFindings,
    doubts: openDoubtsIn(fight),
    dispute: seesDisputes ? disputeStateOf(fight) : null,
    ...(seesDisputes && { ofAppeal: foremostDisputeOf(fight)?.ofAppeal, ...complaintIn(fight) }),
    heldOut: PASSING_BARS.includes(code) || (code === 'disputed' && seesDisputes) ? reason : undefined,
    confirmation: confirmationOf(fight),
    public: fight.isPublic,
    combatants: castOf(fight).map(({ id, name, side, character }) => ({ id, name, side, character })),
  };
}
