import { type Encounter, encounterAggregate, streamOfEncounter } from '#encounters';
import type { Repository } from '#event-store';
import { DamagedEvent } from '#evidence';
import { registry } from '#rulesets';

/** A fight for one of the service's lists, unlocked. One that is damaged or lacks its rules must not take a list down. */
export async function auditableFight(repository: Repository, id: string): Promise<Encounter | undefined> {
  try {
    const encounter = await repository.read(encounterAggregate, streamOfEncounter(id), (reader) => reader.encounter);
    return encounter && !registry.lacks(encounter.opened) ? encounter : undefined;
  } catch (error) {
    if (error instanceof DamagedEvent) return undefined;
    throw error;
  }
}
