import { Notice } from '../ui';

/** What is said of a fight with no finding. It is called clean only when nothing was left unread or unsettled. */
export function NoFindings({ reservations }: { reservations: readonly string[] }) {
  if (reservations.length > 0) {
    return (
      <Notice>
        <strong>Not settled.</strong> No finding so far. {reservations.join(' ')}
      </Notice>
    );
  }
  return (
    <Notice tone="good">
      <strong>No breach of the rules.</strong> Every action that could be checked was legal, and every claim was right.
    </Notice>
  );
}
