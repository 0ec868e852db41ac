import { setImmediate } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import type { Asker, Member } from '#access';
import { SETTINGS_STREAM } from '#community';
import { reviewFindings, scrutinyAggregate, streamOfScrutiny, weighFindings } from '#encounters';
import { decidesTheFight } from '#engine';
import type { CommandContext, Repository } from '#event-store';
import {
  castOf,
  dateOf,
  type FightRecord,
  fights,
  openDisputeOf,
  type ReadModels,
  settles,
  tags,
  verdictOn,
} from '#projections';
import { Refusal } from '#refusal';
import { isoTime } from '#standings';
import type { BackgroundJobs } from '../background-jobs';
import type { Encounters } from '../encounters/encounters';
import { auditableFight } from '../work/auditable';
import type { FightWork } from '../work/fight-work';
import { fightRecordOf } from './ratings';
import type { UnreviewedFight, UnreviewedList } from './standings.types';

/** Each may take an audit, so this bounds the work of one request. */
const FIGHTS_WEIGHED_A_PAGE = 100;

type DecisiveFinding = UnreviewedFight['finding'];

/** The fights that a breach decided, and that nobody on staff has looked at. */
export class UnreviewedFights {
  /** The endings that no finding decided. A finding itself is not kept, since staff may yet hide words in it. */
  private readonly harmless = new LRUCache<string, true>({ max: 20_000 });

  constructor(
    private readonly repository: Repository,
    private readonly readModels: ReadModels,
    private readonly encounters: Encounters,
    private readonly work: FightWork,
    jobs: BackgroundJobs,
  ) {
    jobs.schedule({
      name: 'Weighing the findings of fights that may be held',
      wokenBy: ({ stream, events }) => stream === SETTINGS_STREAM || events.some(settles),
      run: (stopping) => this.weighAll(stopping),
    });
  }

  async page(caller: Member, after: number | undefined): Promise<UnreviewedList> {
    const { fights: candidates, resumeBelow } = await this.tagged(tags.unreviewed, after);
    const listed: UnreviewedFight[] = [];
    for (const fight of candidates) {
      const finding = await this.weigh(fight);
      if (!finding) continue;
      const { id: encounter, title, ruleset } = fight;
      const combatants = castOf(fight).map(({ id, name, side }) => ({ id, name, side }));
      const held = verdictOn(fight).code === 'unreviewed';
      const recusal = await this.encounters.recusalFrom(encounter, caller);
      const [date, dispute] = [isoTime(dateOf(fight)), openDisputeOf(fight)];
      listed.push({ encounter, title, ruleset, date, combatants, finding, held, dispute, recusal });
    }
    return { fights: listed, next: resumeBelow === null ? null : String(resumeBelow) };
  }

  /** Lets a fight stand as it is. */
  async review(asker: Asker, context: CommandContext, id: string, reason: string): Promise<{ id: string }> {
    await this.encounters.read(id, asker, ({ viewer }) => viewer.requireJudge('review its findings'));
    const fight = await fightRecordOf(this.readModels, id);
    return this.repository.execute(scrutinyAggregate, {
      ...context,
      stream: streamOfScrutiny(id),
      decide: (endings) => {
        if (openDisputeOf(fight) === undefined) return reviewFindings(endings, fight.unreviewed?.ending, reason);
        const message =
          'This fight is under an open dispute, which letting it stand would not settle. Decide the dispute.';
        throw new Refusal('conflict', message, { rule: 'review.disputed' });
      },
      answer: () => ({ id }),
    });
  }

  /** Only the boards need a weight on record, so nothing is stored for a community that holds no fights. */
  private async weighAll(stopping: AbortSignal): Promise<void> {
    const holds = () => this.readModels.query(fights, (queries) => queries.holdsUnreviewed());
    for (let after: number | null | undefined; after !== null && (await holds());) {
      const page = await this.tagged(tags.unweighed, after);
      for (const fight of page.fights) {
        if (stopping.aborted) return;
        await this.storeWeight(fight);
      }
      after = page.resumeBelow;
    }
  }

  private async storeWeight(fight: FightRecord): Promise<void> {
    const { id, unreviewed } = fight;
    if (!unreviewed) return;
    const finding = await this.weigh(fight);
    await this.repository.execute(scrutinyAggregate, {
      stream: streamOfScrutiny(id),
      author: 'service',
      decide: (endings) => weighFindings(endings, unreviewed.ending, finding !== undefined),
      answer: () => undefined,
    });
  }

  private tagged(tag: string, after = Number.MAX_SAFE_INTEGER) {
    const search = { readableAs: null, tags: [tag], words: '', lowestKey: 0, highestKey: after - 1 };
    return this.readModels.query(fights, (queries) => queries.search({ ...search, limit: FIGHTS_WEIGHED_A_PAGE }));
  }

  private async weigh({ id, unreviewed }: FightRecord): Promise<DecisiveFinding | undefined> {
    const key = `${id}@${unreviewed?.ending}`;
    const finding = this.harmless.get(key) ? undefined : await this.audit(id);
    if (!finding) this.harmless.set(key, true);
    return finding;
  }

  /** A fight that cannot be audited accuses nobody, and must not hold up the others. */
  private async audit(id: string): Promise<DecisiveFinding | undefined> {
    await setImmediate();
    const encounter = await auditableFight(this.repository, id);
    const found = encounter && (await this.work.audit(encounter)).findings.find(decidesTheFight);
    return found && { action: found.action, rule: found.rule, message: found.message };
  }
}
