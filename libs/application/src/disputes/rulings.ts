import type { Member } from '#access';
import {
  accountOf,
  findingEffect,
  leavesPlayable,
  requirePlayableAfter,
  requireUndoable,
  rulingEvents,
  type TriedRuling,
  undoingTheLast,
  type ViewedFight,
  viewRuling,
} from '#encounters';
import { type Change, readChanges, stateOf } from '#engine';
import { type CommandContext, inTurns } from '#event-store';
import type { Keyring } from '#evidence';
import { askerOf, type Encounters, type IfRevision } from '../encounters/encounters';
import type { RulingAnswer, RulingPreview } from '../encounters/encounters.types';
import type { FightFiles } from '../encounters/fight-files';
import type { BoardPreview } from '../standings/board-preview';
import type { FightWork } from '../work/fight-work';
import type { Disputes } from './disputes';

export interface RulingRequest {
  readonly changes: unknown;
  /** The dispute that it settles. */
  readonly dispute?: string;
}

export interface UndoRequest {
  readonly reason?: string | undefined;
  /** The action that the sender takes to be the last one standing. If another is, nothing is undone. */
  readonly action?: number | undefined;
}

const LEFT_TO_STAFF =
  'This fight was read from a submitted log, so its players cannot play on: they can only post or yield. ' +
  'Staff must record the rest under Play, or declare a result.';

function answerLastRuling(viewed: ViewedFight): RulingAnswer {
  const made = viewed.encounter.rulings.at(-1);
  if (!made) throw new Error('The fight has no ruling to answer for.');
  return { ...viewRuling(viewed, made), state: stateOf(made.after), ...viewed.head };
}

export class Rulings {
  constructor(
    private readonly encounters: Encounters,
    private readonly keyring: Keyring,
    private readonly disputes: Disputes,
    private readonly boardPreview: BoardPreview,
    private readonly files: FightFiles,
    private readonly work: FightWork,
  ) {}

  async make(
    id: string,
    caller: Member,
    context: CommandContext,
    body: RulingRequest & { reason: string },
    ifRevision?: IfRevision,
  ): Promise<RulingAnswer> {
    const { reason, dispute } = body;
    const answer = await this.encounters.execute(id, askerOf(caller), context, {
      ifRevision,
      decide: async (viewed) => {
        const { encounter, viewer, ruleset } = viewed;
        if (!viewer.judges && viewer.runs && !viewer.plays && dispute === undefined) {
          const changes = readChanges(ruleset(), encounter.history, body.changes);
          return this.undoing(viewed, changes, reason);
        }
        const { drafts } = rulingEvents(
          encounter,
          await this.tried(viewed, caller, body),
          { reason, dispute },
          this.keyring,
        );
        if (dispute !== undefined) await this.disputes.announceRuling(viewed, caller, dispute);
        return drafts;
      },
      answer: answerLastRuling,
    });
    if (dispute !== undefined) await this.disputes.settle(id);
    return answer;
  }

  /** Takes back the last action that stands, so each call goes one further back. The old roll stays on view. */
  undo(id: string, caller: Member, context: CommandContext, request: UndoRequest = {}): Promise<RulingAnswer> {
    const { reason = 'Undone at the table.', action } = request;
    return this.encounters.execute(id, askerOf(caller), context, {
      decide: (viewed) => this.undoing(viewed, undoingTheLast(viewed.encounter, viewed.viewer, action), reason),
      answer: answerLastRuling,
    });
  }

  async preview(id: string, caller: Member, request: RulingRequest): Promise<RulingPreview> {
    const { effect, result, head, warning } = await this.encounters.read(id, askerOf(caller), async (viewed) => {
      const { history, result, ...moment } = await this.tried(viewed, caller, request);
      const { decided } = accountOf(viewed.encounter, viewed.filter, moment);
      const effect = { decided, ...(await inTurns(findingEffect(viewed, history, moment.ruling.id))) };
      const warning = leavesPlayable({ history, result }) && viewed.encounter.isSubmitted ? LEFT_TO_STAFF : undefined;
      return { effect, result, head: viewed.head, warning };
    });
    return { state: effect.after, ...effect, ...head, warning, ratings: await this.boardPreview.of(id, result) };
  }

  private async undoing(viewed: ViewedFight, changes: readonly Change[], reason: string) {
    const { encounter, viewer } = viewed;
    requireUndoable(encounter, viewer, changes);
    const tried = await this.work.ruling(viewed, changes);
    requirePlayableAfter(tried.ruling, viewer);
    return rulingEvents(encounter, tried, { reason, undo: true }, this.keyring).drafts;
  }

  /** A preview is held to the same bar as a ruling, since it runs the rules with every secret. */
  private async tried(viewed: ViewedFight, caller: Member, { dispute, changes }: RulingRequest): Promise<TriedRuling> {
    const { encounter, viewer, ruleset } = viewed;
    if (dispute !== undefined) await this.disputes.requireFitToRule(viewed, caller, dispute);
    viewer.requireJudge('rule on it');
    const tables = await this.files.tablesOf(ruleset(), encounter);
    const asked = readChanges(ruleset(), encounter.history, changes, tables);
    return this.work.ruling(viewed, asked);
  }
}
