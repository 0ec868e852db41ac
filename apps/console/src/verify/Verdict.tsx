import type { Verification } from '#encounters';
import { counted } from '../lib/words';
import { Notice } from '../ui';

export function Verdict({ verification }: { verification: Verification }) {
  const { failure, events, outcome, dice, actions, rulings, breaches, doubts, keys, game, unchecked } = verification;
  if (failure)
    return (
      <Notice tone="bad">
        Not sound: {failure.revision !== undefined && `event ${failure.revision} fails: `}
        {failure.reason}. Tell an admin, and keep the bundle.
      </Notice>
    );
  return (
    <>
      <Notice tone="good">The chain of {counted(events, 'event')} is unbroken.</Notice>
      <dl className="facts">
        <dt>Result</dt>
        <dd>It is {outcome}</dd>
        <dt>Judged again</dt>
        <dd>
          {counted(actions, 'action')} and {counted(rulings, 'ruling')}
        </dd>
        {game && <dt>By the game that it carries</dt>}
        {game && (
          <dd className="lines">
            {game.id}, version {game.version}, SHA-256 <code>{game.digest}</code>
          </dd>
        )}
        <dt>Server dice</dt>
        <dd>{dice.checked} checked against the seed</dd>
        <dt>Breaches that still count</dt>
        <dd>{breaches.length > 0 ? `Action ${breaches.join(', ')}` : 'None'}</dd>
        {doubts.length > 0 && <dt>In doubt</dt>}
        {doubts.length > 0 && <dd>Action {[...new Set(doubts.map(({ action }) => action))].join(', ')}</dd>}
        <dt>Signed by</dt>
        <dd className="lines">
          <code>{keys.join('\n')}</code>
        </dd>
        {unchecked.length > 0 && <dt>Not checked</dt>}
        {unchecked.length > 0 && <dd className="lines">{unchecked.join('\n')}</dd>}
      </dl>
    </>
  );
}
