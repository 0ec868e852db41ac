import type { Member } from '#access';
import {
  accountOf,
  effectOf,
  rulingEvents,
  type TriedRuling,
  tryRuling,
  type ViewedFight,
  viewRuling,
} from '#encounters';
import { readChanges, stateOf } from '#engine';
import type { CommandContext } from '#event-store';
import type { Keyring } from '#evidence';
import { askerOf, type Encounters } from '../encounters/encounters';
import type { RulingAnswer, RulingPreview } from '../encounters/encounters.types';
import type { BoardPreview } from '../standings/board-preview';
import type { Disputes } from './disputes';

export interface RulingRequest {
  readonly changes: unknown;
  /** The dispute that it settles. */
  readonly dispute?: string;
}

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
  ) {}

  async make(
    id: string,
    caller: Member,
    context: CommandContext,
    body: RulingRequest & { reason: string },
    ifRevision?: number,
  ): Promise<RulingAnswer> {
    const { reason, dispute } = body;
    const answer = await this.encounters.execute(id, askerOf(caller), context, {
      ifRevision,
      decide: async (viewed) => {
        const { drafts } = rulingEvents(
          viewed.encounter,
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

  async preview(id: string, caller: Member, request: RulingRequest): Promise<RulingPreview> {
    const { effect, result, head } = await this.encounters.read(id, askerOf(caller), async (viewed) => {
      const { history, result, ...moment } = await this.tried(viewed, caller, request);
      const { decided } = accountOf(viewed.encounter, viewed.filter, moment);
      return { effect: { decided, ...effectOf(viewed, history, moment.ruling.id) }, result, head: viewed.head };
    });
    return { state: effect.after, ...effect, ...head, ratings: await this.boardPreview.of(id, result) };
  }

  /** A preview is held to the same bar as a ruling, since it runs the rules with every secret. */
  private async tried(viewed: ViewedFight, caller: Member, { dispute, changes }: RulingRequest): Promise<TriedRuling> {
    const { encounter, viewer, ruleset } = viewed;
    if (dispute !== undefined) await this.disputes.requireFitToRule(viewed, caller, dispute);
    viewer.requireJudge('rule on it');
    return tryRuling(encounter, ruleset(), readChanges(ruleset(), encounter.history, changes));
  }
}
