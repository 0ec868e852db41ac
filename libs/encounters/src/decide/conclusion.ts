import { type Fight, sameData } from '#engine';
import { type DiceCommitment, type Head, type Keyring, seal, seedOf, type Statement } from '#evidence';
import { type EncounterDraft, type ResultRecorded, streamOfEncounter } from '../events/catalogue';
import { summaryOf } from '../events/situation';

export function resultOf({ result, kind, combatants }: Fight, endedAt: string): ResultRecorded | undefined {
  return result ? { ...result, kind, endedAt, combatants: combatants.map(summaryOf) } : undefined;
}

/** Says that the result came, changed or went. A result also makes public the seed that it was rolled from. */
export function resultDrafts(
  before: ResultRecorded | undefined,
  after: ResultRecorded | undefined,
  liveSeed: DiceCommitment | undefined,
  keyring: Keyring,
): EncounterDraft[] {
  if (sameData(before, after)) return [];
  if (!after) return [{ type: 'ResultWithdrawn', data: {} }];
  const recorded: EncounterDraft = { type: 'ResultRecorded', data: after };
  // A fight whose key has been lost can still be ended. Its dice then stay unproven, and its bundle fails for that.
  if (!liveSeed || !keyring.has(liveSeed.key)) return [recorded];
  const data = { commitment: liveSeed.commitment, seed: seedOf(keyring, liveSeed) };
  // Detached, so that a long command which is cut off after this event does not give away a seed that is still in use.
  return [recorded, { type: 'SeedRevealed', data, detach: [['seed']] }];
}

/** What a `Sealed` event signs: the chain up to the event before it. */
export function sealStatement(stream: string, { revision, hash }: Head): Statement {
  return { purpose: 'seal', stream, revision, hash };
}

export function sealDraft(encounter: string, keyring: Keyring): EncounterDraft {
  return { type: 'Sealed', data: (head) => seal(keyring.current, sealStatement(streamOfEncounter(encounter), head)) };
}
