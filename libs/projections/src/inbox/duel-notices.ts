import type { Database } from 'better-sqlite3';
import { awaitedPlayers, callsForGm, type DuelEvent, playersOf } from '#duels';
import type { Commit } from '#event-store';
import { duelQueries } from '../duels/duels';
import { everyoneWith } from './notice';
import type { Postbox } from './postbox';

const NEWS = {
  ChallengeAccepted: 'duel-accepted',
  GmAgreed: 'gm-agreed',
  ChallengeDeclined: 'duel-declined',
  ChallengeWithdrawn: 'duel-withdrawn',
  ChallengeExpired: 'duel-expired',
  DuelCalledOff: 'duel-called-off',
} as const;

/** That a duel has begun is told by its fight. */
export function duelNotices(database: Database, box: Postbox) {
  const duels = duelQueries(database);
  return (commit: Commit): void => {
    for (const { type, data } of (commit as Commit<DuelEvent>).events) {
      // The duels' own projection has taken this command in already.
      const duel = duels.of(data.duel);
      if (!duel) continue;
      const subject = box.subject('duel', duel.id, commit);
      subject.seenBy(commit.author);
      if (type === 'ChallengeIssued') {
        subject.tell(awaitedPlayers(duel), 'challenge', { waits: true });
        subject.tell([callsForGm(duel) ? everyoneWith('recorder') : duel.gm], 'gm-wanted', { waits: true });
      } else if (type !== 'DuelAgreed' && type !== 'DuelBegan') subject.tell([...playersOf(duel), duel.gm], NEWS[type]);
      if (duel.state !== 'open' || duel.gmAgreed) subject.remove('gm-wanted');
      if (duel.state !== 'open') subject.settle('challenge');
    }
  };
}
