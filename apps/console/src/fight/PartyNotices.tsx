import { post } from '../api/client';
import { ConfirmButton, Notice } from '../ui';
import { useFight } from './context';

/** Says why staff have only a player's powers here, and that a fight is still only one party's word. */
export function PartyNotices() {
  const { path, fight } = useFight();
  const { confirmation, you, state, imported } = fight;
  const waits = (state.over || imported) && (confirmation === 'held' || confirmation === 'unconfirmed');
  return (
    <>
      {you.recusal && (
        <Notice>{you.recusal}, so you cannot rule on it or see its secrets. Someone else on staff can.</Notice>
      )}
      {waits && (
        <Notice tone="warn">
          <div className="row">
            <span className="grow">
              One of this fight's own players entered it.{' '}
              {confirmation === 'held'
                ? 'It counts for nobody until an opponent or staff confirm it.'
                : 'It counts, but nobody else has confirmed it.'}
            </span>
            {you.confirms && (
              <ConfirmButton
                compact
                label="Confirm it"
                title="Did this fight take place?"
                send={() => post(`${path}/confirmation`)}
              >
                Its result and its wounds will count. You can still contest a slip in it. If it never took place,
                contest it instead.
              </ConfirmButton>
            )}
          </div>
        </Notice>
      )}
    </>
  );
}
