import type { ResultRecorded } from '#encounters';

/** Says what the ratings would do if a fight had another result, or none. It stores nothing. */
export abstract class RatingPreview {
  abstract of(encounter: string, result: ResultRecorded | undefined): Promise<unknown>;
}
