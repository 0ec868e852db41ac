import type { Database } from 'better-sqlite3';
import { type DisputeEvent, stateAfter } from '#disputes';
import type { Commit } from '#event-store';
import { idOfStream } from '../runner';
import { everyoneWith } from './notice';
import type { Postbox } from './postbox';

export const FOLLOWERS_SCHEMA =
  'CREATE TABLE dispute_followers (dispute TEXT, member TEXT, PRIMARY KEY (dispute, member)) WITHOUT ROWID;';

const NEWS = {
  DisputeOpened: 'dispute',
  MessagePosted: 'reply',
  DisputeDecided: 'decision',
  DisputeAppealed: 'appeal',
  DisputeWithdrawn: 'dispute-withdrawn',
} as const;

/** A dispute is followed by its fight's parties, and by the staff who have had a hand in it. */
export function disputeNotices(database: Database, box: Postbox, partiesTo: (fight: string) => readonly string[]) {
  const follow = database.prepare('INSERT OR IGNORE INTO dispute_followers VALUES (?, ?)');
  const followers = database
    .prepare<[string], string>('SELECT member FROM dispute_followers WHERE dispute = ?')
    .pluck();
  return (commit: Commit): void => {
    for (const event of (commit as Commit<DisputeEvent>).events) {
      if (event.type === 'MessageHidden' || event.type === 'RulingAnnounced') continue;
      const { dispute } = event.data;
      const subject = box.subject('dispute', dispute, commit);
      if (event.type === 'DisputeAssigned') {
        subject.remove('dispute-assigned');
        subject.tell([event.data.assignee], 'dispute-assigned');
        if (event.data.assignee !== null) follow.run(dispute, event.data.assignee);
        continue;
      }
      subject.seenBy(commit.author);
      follow.run(dispute, commit.author);
      subject.tell([...partiesTo(idOfStream(commit.stream)), ...followers.all(dispute)], NEWS[event.type]);
      if (event.type === 'DisputeOpened') {
        // Contesting a fight is an answer to being asked to confirm it.
        const fight = box.subject('fight', idOfStream(commit.stream), commit);
        for (const kind of ['fight-opened', 'fight-recorded'] as const) fight.settle(kind, commit.author);
      }
      const state = stateAfter(event);
      if (state) subject.remove('dispute-to-decide');
      if (state === 'open') subject.tell([everyoneWith('staff')], 'dispute-to-decide', { waits: true });
    }
  };
}
