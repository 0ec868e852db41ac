import type { CommandContext } from '#event-store';
import type { Member } from '../access/access.types';

/** Ties a ruling to the dispute that it names. Both calls are made with the fight unlocked, and again on a repeat. */
export abstract class DisputeCheck {
  /** Throws a refusal unless this member may settle this dispute of this fight. */
  abstract beforeRuling(encounter: string, dispute: string, caller: Member): Promise<void>;
  abstract afterRuling(encounter: string, dispute: string, ruling: string, context: CommandContext): Promise<void>;
}
