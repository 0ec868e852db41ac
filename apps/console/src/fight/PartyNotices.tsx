import { FilePlus } from 'lucide-react';
import { Link } from 'react-router';
import { post } from '../api/client';
import { useMe } from '../api/session';
import { DisputeButton } from '../disputes/DisputeButton';
import { counted } from '../lib/words';
import { ConfirmButton, LinkButton, Notice } from '../ui';
import { useSubmittersWord } from './ChatLog';
import { useAddress, useFight } from './context';

/** Says why staff have only a player's powers here, and that a fight is still only one party's word. */
export function PartyNotices() {
  const { fight } = useFight();
  const { confirmation, you, state, imported } = fight;
  const waits = (state.over || imported) && (confirmation === 'held' || confirmation === 'unconfirmed');
  const me = useMe();
  const hasLostTheTable = me?.id === fight.openedBy && me.role === 'recorder' && !you.runs && !state.over && !imported;
  return (
    <>
      {hasLostTheTable && (
        <Notice>You play in this fight against another member, so you are not its GM. Staff can run it.</Notice>
      )}
      {you.recusal && (
        <Notice>{you.recusal}, so you cannot rule on it or see its secrets. Someone else on staff can.</Notice>
      )}
      {waits && !state.annulled && <Unconfirmed />}
    </>
  );
}

function Unconfirmed() {
  const { path, fight, disputes } = useFight();
  const { id, confirmation, you, submitted, copies, openedBy, combatants } = fight;
  const address = useAddress();
  const ownWord = useSubmittersWord();
  const sender =
    useMe()?.id === openedBy
      ? 'You'
      : `The player of ${combatants.find(({ owner }) => owner === openedBy)?.name ?? 'a fighter'}`;
  return (
    <Notice tone="warn">
      <div className="stack tight">
        <p>
          {submitted ? `${sender} submitted this fight's log.` : "One of this fight's own players entered it."}{' '}
          {confirmation === 'held'
            ? 'It counts for nobody until an opponent or staff confirm it.'
            : 'It counts, but nobody else has confirmed it.'}{' '}
          {copies > 0 && (
            <Link to={address(`/fights/${id}/copies`)}>
              Compare it with {counted(copies, 'other copy', 'other copies')}
            </Link>
          )}
        </p>
        {ownWord.length > 0 && (
          <details open={you.confirms || undefined}>
            <summary>What is the submitter's word, and not the log's</summary>
            <ul className="stack tight">
              {ownWord.map((told, index) => (
                <li key={index}>{told}</li>
              ))}
            </ul>
          </details>
        )}
        {you.confirms && (
          <div className="row">
            <ConfirmButton
              compact
              label="Confirm it"
              title="Did this fight take place?"
              send={() => post(`${path}/confirmation`)}
            >
              Its result and its wounds will count. You can still contest a slip in it. If it never took place, contest
              it instead.
            </ConfirmButton>
            {you.plays && !disputes?.cannotOpen && (
              <DisputeButton compact label="Contest it" title="Contest this fight" />
            )}
            {you.copies && (
              <LinkButton compact icon={FilePlus} to={`/fights/${id}/copies`}>
                Add my own copy
              </LinkButton>
            )}
          </div>
        )}
      </div>
    </Notice>
  );
}
