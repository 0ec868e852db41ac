import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import { auditTime, filter, Subject, type Subscription } from 'rxjs';
import type { Commit } from '#event-store';
import type { Ladder } from '#standings';
import { fights } from '../fights/fights';
import { settles } from '../fights/fights-writer';
import type { Results } from '../fights/results';
import { kindOfStream } from '../runner/projection';
import type { ReadModels } from '../runner/read-models';
import { RatedBoard, type Scope } from './rated-board';

export interface CurrentLadder {
  readonly ladder: Ladder;
  /** The ladder is whole, but a newer one is being rated. */
  readonly updating: boolean;
}

/** About 40 ms of rating. Anyone waits for that much, so that a community of ordinary size never sees an old board. */
const FIGHTS_WORTH_WAITING_FOR = 1000;
const CHECK_EVERY_MS = 250;
const MOST_BOARDS = 64;

/** The boards that have been asked for since this node's read models were last built. */
export class Leaderboards {
  /** Emits when a board may have changed. */
  readonly changed$ = new Subject<void>();
  private readonly stopping = new AbortController();
  private readonly following: Subscription;
  // Bounded, because a season whose dates are changed leaves its old boards behind.
  private readonly boards = new LRUCache<string, RatedBoard>({ max: MOST_BOARDS });
  private source: Results | undefined;

  constructor(
    private readonly readModels: ReadModels,
    private readonly log: Pick<Logger, 'warn'>,
  ) {
    this.following = readModels.commits$.pipe(filter(mayChangeBoards), auditTime(CHECK_EVERY_MS)).subscribe(() => {
      for (const { scope } of [...this.boards.values()].reverse()) this.inBackground(this.current(scope));
      this.changed$.next();
    });
  }

  stop(): void {
    this.following.unsubscribe();
    this.stopping.abort();
  }

  /** Waits for a long re-rating only if the reader caused it, or if there is no earlier board to show. */
  async read(scope: Scope, reader: string | undefined): Promise<CurrentLadder> {
    const earlier = await this.readModels.query(fights, ({ results }) => {
      const { ladder, sequence } = this.boardFor(scope, results);
      if (sequence === 0) return undefined;
      if (sequence === results.latestSequence(scope.ruleset)) return { ladder, updating: false };
      const { from, byAuthor } = results.changesSince(scope, sequence, reader);
      const isLong = from !== null && results.hasMoreThan(FIGHTS_WORTH_WAITING_FOR, { ...scope, from });
      return isLong && !byAuthor ? { ladder, updating: true } : undefined;
    });
    if (earlier?.updating) this.inBackground(this.current(scope));
    return earlier ?? { ladder: (await this.current(scope)).ladder, updating: false };
  }

  /** The board with everything in it that was stored before this call. */
  async current(scope: Scope): Promise<RatedBoard> {
    const locate = () =>
      this.readModels.query(fights, ({ results }) => ({
        board: this.boardFor(scope, results),
        latest: results.latestSequence(scope.ruleset),
      }));
    const { board, latest } = await locate();
    if (board.sequence >= latest) return board;
    try {
      await board.reach(latest);
    } catch (error) {
      // A rebuild closes the tables that the board was being rated from.
      if (this.stopping.signal.aborted || (await locate()).board === board) throw error;
      return this.current(scope);
    }
    this.changed$.next();
    return board;
  }

  private boardFor(scope: Scope, results: Results): RatedBoard {
    if (results !== this.source) this.boards.clear();
    this.source = results;
    const key = [scope.ruleset, scope.subject, scope.from, scope.to, scope.tag].join();
    const board = this.boards.get(key) ?? new RatedBoard(scope, results, this.stopping.signal);
    this.boards.set(key, board);
    return board;
  }

  private inBackground(rating: Promise<unknown>): void {
    rating.catch((error: unknown) => {
      if (!this.stopping.signal.aborted) this.log.warn({ cause: String(error) }, 'a board could not be rated yet');
    });
  }
}

/** Most commands are actions in the middle of a fight. Of the rest, even a rename shows on a board. */
export function mayChangeBoards({ stream, events }: Commit): boolean {
  return kindOfStream(stream) !== 'encounter' || events.some(settles);
}
