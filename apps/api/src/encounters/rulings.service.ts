import { Inject, Injectable, Optional } from '@nestjs/common';
import { effectOf, type Reading, rulingEvents, type TriedRuling, tryRuling, viewRuling } from '#encounters';
import { readChanges, stateOf } from '#engine';
import type { CommandContext } from '#event-store';
import { Keyring } from '#evidence';
import type { Member } from '../access/access.types';
import { Refusal } from '../refusal';
import { askerOf } from './asker';
import { DisputeCheck } from './dispute-check';
import type { PreviewDto, RulingDto } from './encounters.dto';
import { Encounters } from './encounters.service';
import type { RulingAnswer, RulingPreview } from './encounters.types';
import { RatingPreview } from './rating-preview';

/** A preview is held to the same bar as a ruling, since it runs the rules with every secret. */
function tried({ encounter, viewer, ruleset }: Reading, changes: unknown): TriedRuling {
  viewer.requireJudge('rule on it');
  return tryRuling(encounter, ruleset(), readChanges(ruleset(), encounter.history, changes));
}

function answerLastRuling(reading: Reading): RulingAnswer {
  const made = reading.encounter.rulings.at(-1);
  if (!made) throw new Error('The fight has no ruling to answer for.');
  return { ...viewRuling(reading, made), state: stateOf(made.after), ...reading.head };
}

@Injectable()
export class Rulings {
  constructor(
    private readonly encounters: Encounters,
    private readonly keyring: Keyring,
    @Optional() @Inject(DisputeCheck) private readonly disputes?: DisputeCheck,
    @Optional() @Inject(RatingPreview) private readonly ratings?: RatingPreview,
  ) {}

  async make(
    id: string,
    caller: Member,
    context: CommandContext,
    body: RulingDto,
    ifRevision?: number,
  ): Promise<RulingAnswer> {
    const { reason, dispute, changes } = body;
    // Held back until the repository has looked for a repeat, which would find its dispute settled already.
    const objection = await this.objectionTo(id, dispute, caller);
    const answer = await this.encounters.execute(id, askerOf(caller), context, {
      ifRevision,
      decide: (reading) => {
        if (objection) throw objection;
        return rulingEvents(reading.encounter, tried(reading, changes), { reason, dispute }, this.keyring).drafts;
      },
      answer: answerLastRuling,
    });
    if (dispute !== undefined) await this.disputes?.afterRuling(id, dispute, answer.id, context);
    return answer;
  }

  async preview(id: string, caller: Member, { dispute, changes }: PreviewDto): Promise<RulingPreview> {
    if (dispute !== undefined) await this.disputes?.beforeRuling(id, dispute, caller);
    const { effect, result, head } = await this.encounters.read(id, askerOf(caller), (reading) => {
      const { ruling, history, result } = tried(reading, changes);
      return { effect: effectOf(reading, history, ruling.id), result, head: reading.head };
    });
    return { state: effect.after, ...effect, ...head, ratings: await this.ratings?.of(id, result) };
  }

  private async objectionTo(id: string, dispute: string | undefined, caller: Member): Promise<Refusal | undefined> {
    try {
      if (dispute !== undefined) await this.disputes?.beforeRuling(id, dispute, caller);
      return undefined;
    } catch (error) {
      if (error instanceof Refusal) return error;
      throw error;
    }
  }
}
