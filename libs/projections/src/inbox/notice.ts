import type { Role } from '#access';

export type DuelNoticeKind =
  | 'challenge'
  | 'gm-wanted'
  | 'duel-accepted'
  | 'gm-agreed'
  | 'duel-declined'
  | 'duel-withdrawn'
  | 'duel-expired'
  | 'duel-called-off';

export type FightNoticeKind =
  | 'fight-opened'
  | 'fight-recorded'
  | 'turn'
  | 'result'
  | 'ruling'
  | 'undo'
  | 'confirmed'
  | 'copy-added'
  | 'taken-out'
  | 'fight-to-confirm'
  | 'fight-to-finish';

export type DisputeNoticeKind =
  'dispute' | 'reply' | 'decision' | 'appeal' | 'dispute-withdrawn' | 'dispute-assigned' | 'dispute-to-decide';

export type SheetNoticeKind = 'sheet-approved' | 'sheet-rejected' | 'sheet-to-approve';

interface KindsByTopic {
  duel: DuelNoticeKind;
  fight: FightNoticeKind;
  dispute: DisputeNoticeKind;
  character: SheetNoticeKind;
  joining: 'join-to-approve';
  webhook: 'webhook-stopped';
}

export type Topic = keyof KindsByTopic;
export type NoticeKind = KindsByTopic[Topic];

/** That something happened which may concern a member. It holds ids and no words, which may yet be hidden or changed. */
export interface Notice<About extends Topic = Topic> {
  /** Its place in every inbox: see `postbox.ts`. */
  readonly id: number;
  /** What a mark of reading calls it. */
  readonly name: string;
  readonly topic: About;
  /** The id of the duel, fight, dispute, character or request to join. */
  readonly about: string;
  readonly kind: KindsByTopic[About];
  readonly author: string;
  readonly time: string;
  readonly read: 0 | 1;
  /** It asked something of its reader, and no event has answered it. */
  readonly waits: 0 | 1;
}

/** Stands in for a member, where a notice is for whoever has a role when they look. */
export const everyoneWith = (role: Role): string => `role:${role}`;
