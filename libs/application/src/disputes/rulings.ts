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

/** A preview is held to the same bar as a ruling, since it runs the rules with every secret. */
function tried({ encounter, viewer, ruleset }: ViewedFight, changes: unknown): TriedRuling {
  viewer.requireJudge('rule on it');
  return tryRuling(encounter, ruleset(), readChanges(ruleset(), encounter.history, changes));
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
    const { reason, dispute, changes } = body;
    // Held back until the repository has looked for a repeat, which would find its dispute settled already.
    const refusal = await this.disputes.refusalOfRuling(caller, id, dispute);
    const answer = await this.encounters.execute(id, askerOf(caller), context, {
      ifRevision,
      decide: (viewed) => {
        if (refusal) throw refusal;
        return rulingEvents(viewed.encounter, tried(viewed, changes), { reason, dispute }, this.keyring).drafts;
      },
      answer: answerLastRuling,
    });
    if (dispute !== undefined) await this.disputes.settle(id);
    return answer;
  }

  async preview(id: string, caller: Member, { dispute, changes }: RulingRequest): Promise<RulingPreview> {
    const refusal = await this.disputes.refusalOfRuling(caller, id, dispute);
    if (refusal) throw refusal;
    const { effect, result, head } = await this.encounters.read(id, askerOf(caller), (viewed) => {
      const { history, result, ...moment } = tried(viewed, changes);
      const { decided } = accountOf(viewed.encounter, viewed.filter, moment);
      return { effect: { decided, ...effectOf(viewed, history, moment.ruling.id) }, result, head: viewed.head };
    });
    return { state: effect.after, ...effect, ...head, ratings: await this.boardPreview.of(id, result) };
  }
}
