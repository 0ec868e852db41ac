import { type Data, entryOf, InputError, quoted, type Ruleset, spelledAs, suggestion } from '#engine';
import { BLOWS_TO_LOSE, type Bouts, type Match, outlookOf, shiftsBetween, usualActionsOf } from '#rulesets';
import type { Community } from '../community/community';
import type { CommunityTables } from '../tables/community-tables';
import type { WorkPool } from '../work/work-pool';
import { setupBetween } from './two-sheets';
import type { Games } from './games';
import type { BalanceReport, BalanceRequest } from './games.types';

export const USUAL_BOUTS = 2_000;
export const MOST_BOUTS = 10_000;

/** Short jobs, so that other work gets its turn in the pool. Even, since the two take turns to be listed first. */
const BOUTS_A_JOB = 50;
/** A report of long fights stops here, and says how many it played. */
const MOST_JUDGED = 600_000;

/** How two sheets fare against each other, under the community's house rules and under proposed ones. */
export class Balance {
  constructor(
    private readonly pool: WorkPool,
    private readonly games: Games,
    private readonly community: Community,
    private readonly tables: CommunityTables,
  ) {}

  async report(caller: string, request: BalanceRequest): Promise<BalanceReport> {
    const { sheets, fights = USUAL_BOUTS, seed = 1 } = request;
    const ruleset = await this.games.named(request.ruleset);
    const [{ houseRules }, tables] = await Promise.all([this.community.settings(), this.tables.at(ruleset)]);
    const context = { tables, defaultOptions: () => entryOf(houseRules, ruleset.id) ?? {} };
    const under = (options: Data) => setupBetween(ruleset, { sheets, options }, context);
    const actions = actionsNamed(ruleset, request.use);
    const setups = [under({}), ...(request.proposed ? [under(request.proposed)] : [])];

    const [present = [], proposed] = await this.play(
      caller,
      setups.map((setup) => ({ setup, actions })),
      seed * MOST_BOUTS,
      fights,
    );
    const report = {
      ruleset: ruleset.id,
      version: ruleset.version,
      seed,
      actions,
      ...(ruleset.needsGm && { toBlows: BLOWS_TO_LOSE }),
      present: outlookOf(present),
    };
    if (!proposed) return report;
    const outlook = outlookOf(proposed);
    return { ...report, proposed: outlook, shifts: shiftsBetween(report.present, outlook) };
  }

  /** Every match gets the same seeds, and as many of them. */
  private async play(caller: string, matches: readonly Match[], firstSeed: number, fights: number): Promise<Bouts[][]> {
    const runs = matches.map((match) => ({ match, parts: [] as Bouts[] }));
    for (let played = 0, judged = 0; played < fights && judged < MOST_JUDGED; played += BOUTS_A_JOB) {
      const count = Math.min(BOUTS_A_JOB, fights - played);
      for (const { match, parts } of runs) {
        const bouts = await this.pool.run(caller, 'bouts', () => ({ match, from: firstSeed + played, count }));
        parts.push(bouts);
        judged += bouts.judged;
      }
    }
    return runs.map(({ parts }) => parts);
  }
}

function actionsNamed(ruleset: Ruleset, typed: readonly string[] = []): string[] {
  if (typed.length === 0) return usualActionsOf(ruleset);
  const types = Object.keys(ruleset.actions);
  return typed.map((each, index) => {
    const type = spelledAs(types, each);
    if (type !== undefined) return type;
    throw InputError.at(['use', index], `${quoted(each)} is no action of ${ruleset.id}. ${suggestion(types, each)}`);
  });
}
