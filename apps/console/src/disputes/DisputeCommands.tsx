import { useState } from 'react';
import type { DisputeView } from '#disputes';
import { post } from '../api/client';
import { useWrite } from '../api/queries';
import { useMe } from '../api/session';
import { useFight } from '../fight/context';
import { useFormDraft } from '../forms/use-form-draft';
import { Button, ConfirmButton, DialogButton, ErrorNotice, Form, Select, TextArea } from '../ui';

type Command = 'assignment' | 'decision' | 'appeal' | 'withdrawal';

/** What the reader may do about a dispute now, as the service lists it. */
export function DisputeCommands({ dispute: { id, may, assignee, assignable, appealed } }: { dispute: DisputeView }) {
  const send = (route: Command, body?: object) => post(`/v1/disputes/${id}/${route}`, body);
  const me = useMe();
  const anotherIsOpen = useFight().disputes?.disputes.some((other) => other.id !== id && other.state === 'open');
  const isImpartial = useFight().fight.you.judges;
  const take = useWrite(() => send('assignment', { assignee: 'me' }));
  return (
    <>
      <div className="row">
        {may.includes('post') && <DialogButton label="Reply">{(close) => <Reply {...{ id, close }} />}</DialogButton>}
        {may.includes('assign') && !assignee && may.includes('decide') && (
          <Button busy={take.isPending} onClick={() => take.mutate()}>
            Take it
          </Button>
        )}
        {may.includes('assign') && (
          <DialogButton label="Assign">
            {(close) => <Assign {...{ send, close, assignable }} current={assignee?.id ?? me?.id} />}
          </DialogButton>
        )}
        {may.includes('decide') && (
          <>
            <ConfirmButton
              label="Reject"
              title={appealed ? 'Reject this appeal' : 'Reject this dispute'}
              reason="Reason"
              send={(reason) => send('decision', { outcome: 'rejected', reason })}
            >
              {appealed && 'The first decision holds. '}The fight stands as it is.{' '}
              {anotherIsOpen
                ? 'It stays out of the ratings, since another dispute or appeal is still open.'
                : 'No dispute will then hold it out of the ratings.'}
            </ConfirmButton>
            <ConfirmButton
              label="Uphold with no change"
              reason="Reason"
              send={(reason) => send('decision', { outcome: 'upheld', reason })}
            >
              {appealed
                ? 'The appeal was right, but the fight stays as it is, with any ruling in force. To undo a ruling, reverse it instead.'
                : 'The complaint was right, but the fight stays as it is. To change the fight, make a ruling instead.'}
            </ConfirmButton>
          </>
        )}
        {may.includes('appeal') && (
          <ConfirmButton
            label={isImpartial ? 'Appeal for a player' : 'Appeal'}
            reason="Why the decision is wrong"
            send={(reason) => send('appeal', { reason })}
          >
            {isImpartial &&
              'You are not in this fight, so you would appeal on behalf of a player who asked you to. Say who. '}
            Someone else on staff will look again. A dispute can be appealed once.
          </ConfirmButton>
        )}
        {may.includes('withdraw') && (
          <ConfirmButton
            variant="danger"
            label="Withdraw"
            title={appealed ? 'Withdraw this appeal?' : 'Withdraw this dispute?'}
            send={() => send('withdrawal')}
          >
            {appealed ? 'The first decision holds.' : 'It is closed with no decision.'}
          </ConfirmButton>
        )}
      </div>
      <ErrorNotice error={take.error} />
    </>
  );
}

interface CommandProps {
  readonly send: (route: Command, body: object) => Promise<unknown>;
  readonly close: () => void;
}

function Reply({ id, close }: { id: string; close: () => void }) {
  const draft = useFormDraft(`reply.${id}`, { text: '' });
  const write = useWrite(() => post(`/v1/disputes/${id}/messages`, draft.value, draft.once), draft.dropThen(close));
  return (
    <Form draft={draft} labels={{ text: 'Message' }} write={write} onSubmit={write.mutate} submit="Send">
      <TextArea label="Message" hint="The fight's players and staff can read it." required {...draft.field('text')} />
    </Form>
  );
}

function Assign({
  send,
  close,
  current,
  assignable,
}: CommandProps & Pick<DisputeView, 'assignable'> & { current: string | undefined }) {
  const [assignee, setAssignee] = useState(assignable.find(({ id }) => id === current)?.id ?? 'none');
  const write = useWrite(() => send('assignment', { assignee }), close);
  const staff = [...assignable, { id: 'none', name: 'Nobody' }];
  return (
    <Form write={write} onSubmit={write.mutate} submit="Assign">
      <Select label="To" choices={staff.map(({ id, name }) => [id, name])} value={assignee} onChange={setAssignee} />
    </Form>
  );
}
