import type { Asker } from '#access';
import {
  type Comparison,
  type Encounter,
  exportFightFile,
  type Moves,
  nextRulingId,
  oddsQuestionIn,
  preparingTimeline,
  remembered,
  showingMoves,
  type TriedRuling,
  tryingDecided,
  type ViewedFight,
} from '#encounters';
import {
  type AuditReport,
  type Change,
  type Data,
  decideRuling,
  type FightHistory,
  type Odds,
  type Ruling,
  standpointOf,
  type Step,
  type View,
} from '#engine';
import { inSlices, inTurns } from '#event-store';
import { Refusal } from '#refusal';
import { type Caller, strangerAt, THE_SERVICE } from './fair-queue';
import { type Asked, auditHistory, compareHistory, JOBS } from './jobs';
import { itemsIn, packingHistory } from './parcels';
import type { WorkPool } from './work-pool';

/** Judging this many actions again takes about as long as handing them to another thread. */
const FEW_ACTIONS = 1_000;
/** YAML is slow to write. */
const FEW_ACTIONS_AS_YAML = 200;
/** Moves are tried for every pair. */
const FEW_COMBATANTS = 12;
/** An audit goes over a fight this often, and once more for each slip. */
const PASSES_OF_AN_AUDIT = 3;

export const callerOf = ({ member, address }: Asker): Caller => member?.id ?? strangerAt(address);

/** Some rules look at everyone in the fight, so a crowd makes each action dearer. */
const isLight = ({ steps, fight }: FightHistory, passes = 1) =>
  steps.length * passes * Math.ceil(fight.combatants.length / FEW_COMBATANTS) <= FEW_ACTIONS;

function askedBy({ encounter: { history }, viewer }: ViewedFight): Asked {
  return { at: standpointOf(history), known: [...history.sheets.keys()].filter(viewer.knows) };
}

/**
 * The dear questions about a fight. A small fight is answered at once and a large one in the pool, by the same
 * function. Each method takes what it needs before it first waits, so call it with the fight unlocked: play goes on.
 */
export class FightWork {
  constructor(private readonly pool: WorkPool) {}

  /** Without an asker, it is for one of the service's lists. */
  audit(encounter: Encounter, asker?: Asker): Promise<AuditReport> {
    const { history, hiddenWords } = encounter;
    return remembered(encounter, 'audit', async () => {
      const slips = history.steps.reduce((sum, step) => sum + step.findings.length + (step.doubts?.length ?? 0), 0);
      const report = isLight(history, PASSES_OF_AN_AUDIT + slips)
        ? auditHistory(history)
        : await this.pool.run(asker ? callerOf(asker) : THE_SERVICE, 'audit', packed(history));
      return hiddenWords.mask(report);
    });
  }

  async comparison({ encounter, viewer, head }: ViewedFight): Promise<Comparison> {
    const { history } = encounter;
    const compared = await remembered(encounter, 'comparison', async () =>
      isLight(history) ? compareHistory(history) : this.pool.run(callerOf(viewer.asker), 'comparison', packed(history)),
    );
    return { ...compared, ...head };
  }

  /** Call it before reading a view of a fight. A view has the whole fight at every action, so it is made here, in slices. */
  prepareView({ encounter, ruleset }: ViewedFight, view: View = 'as-ruled'): Promise<void> {
    return remembered(encounter, view, () => inTurns(preparingTimeline(encounter, view, ruleset)));
  }

  async fileAsYaml(viewed: ViewedFight): Promise<string> {
    const file = exportFightFile(viewed);
    if (viewed.encounter.actions.length <= FEW_ACTIONS_AS_YAML) return JOBS.yaml(file);
    return this.pool.run(callerOf(viewed.viewer.asker), 'yaml', () => file);
  }

  async moves(viewed: ViewedFight): Promise<Moves> {
    const { encounter, viewer } = viewed;
    const [asked, show] = [askedBy(viewed), showingMoves(viewed)];
    if (encounter.combatants.length <= FEW_COMBATANTS) return show(JOBS.moves(asked));
    const key = JSON.stringify(['moves', asked.known]);
    return show(await remembered(encounter, key, () => this.pool.run(callerOf(viewer.asker), 'moves', () => asked)));
  }

  /** Always in the pool: it is the dice that make odds dear, and nothing tells of them before the rule has run. */
  async odds(viewed: ViewedFight, input: Data): Promise<Odds> {
    const [asked, question] = [askedBy(viewed), oddsQuestionIn(viewed, input)];
    const odds = await remembered(viewed.encounter, JSON.stringify(['odds', asked.known, question]), () =>
      this.pool.run(callerOf(viewed.viewer.asker), 'odds', () => ({ ...asked, ...question })),
    );
    if ('refusal' in odds) throw Refusal.byRule(odds.refusal);
    return odds;
  }

  /** This one is called with the fight locked, since a ruling is made on the fight as it stands. */
  async ruling(viewed: ViewedFight, changes: readonly Change[]): Promise<TriedRuling> {
    return inTurns(tryingDecided(viewed.encounter, viewed.ruleset(), await this.decide(viewed, changes)));
  }

  private async decide({ encounter, viewer, ruleset }: ViewedFight, changes: readonly Change[]): Promise<Ruling> {
    const [{ history }, id] = [encounter, nextRulingId(encounter)];
    if (isLight(history)) return decideRuling(ruleset(), history, id, changes);
    const pack = packed(history);
    const ruling = await this.pool.run(callerOf(viewer.asker), 'ruling', async () => ({
      packed: await pack(),
      id,
      changes,
    }));
    const steps: Step[] = [];
    await inSlices(itemsIn(ruling.steps), (step) => steps.push(step));
    return { ...ruling, steps };
  }
}

/** The history as it is now, to be packed when its job's turn comes. */
function packed(history: FightHistory) {
  const now = history.fork();
  return () => inTurns(packingHistory(now));
}
