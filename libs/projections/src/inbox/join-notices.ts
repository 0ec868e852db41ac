import type { MembershipEvent } from '#community';
import type { Commit } from '#event-store';
import { everyoneWith } from './notice';
import type { Postbox } from './postbox';

export function joinNotices(box: Postbox) {
  return (commit: Commit): void => {
    for (const { type, data } of (commit as Commit<MembershipEvent>).events) {
      if (type !== 'JoinRequested' && type !== 'JoinApproved' && type !== 'JoinDeclined') continue;
      const subject = box.subject('joining', data.request, commit);
      if (type === 'JoinRequested') subject.tell([everyoneWith('staff')], 'join-to-approve', { waits: true });
      else subject.remove('join-to-approve');
    }
  };
}
