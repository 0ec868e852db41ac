import type { Member } from '#access';
import type { Notice, Topic } from '#projections';
import type { InboxItem } from './inbox.types';

export interface Reader {
  readonly member: Member;
  readonly nameOf: (member: string) => string;
  readonly now: string;
}

/** A notice in words, as things stand now. */
export type Telling = Pick<InboxItem, 'text' | 'pageText' | 'path' | 'encounter' | 'duel' | 'dispute' | 'character'> &
  Partial<Pick<InboxItem, 'waiting' | 'deadline'>>;

/** Gives nothing for a notice that no longer holds, or that is not for this reader. */
export type Tell<About extends Topic> = (notice: Notice<About>) => Telling | undefined;

/** Looks one thing up for one reader, through the use case that guards it, and so is refused if they may not see it. */
export type Teller<About extends Topic> = (id: string, reader: Reader) => Promise<Tell<About>>;

const MOMENT = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short', timeZone: 'UTC' });

/** A sentence may be sent where the reader's time zone is not known. */
export const inUtc = (time: string): string => `${MOMENT.format(new Date(time))} UTC`;

export const listOf = (names: readonly string[]): string => new Intl.ListFormat('en-GB').format(names);
