import { hasRole } from '#access';
import type { CharacterState, SheetView } from '#characters';
import { type RulesetDescription, sameData } from '#engine';
import { post } from '../api/client';
import { useWrite } from '../api/queries';
import { useRuleset } from '../api/rulesets';
import { useMe } from '../api/session';
import { SchemaForm } from '../forms/SchemaForm';
import { useFormDraft } from '../forms/use-form-draft';
import { labelOf } from '../lib/words';
import { TableNotices } from '../tables/Sheets';
import {
  Badge,
  Button,
  Card,
  ConfirmButton,
  DialogButton,
  ErrorNotice,
  Form,
  Notice,
  Quote,
  TextField,
  When,
} from '../ui';
import { SheetChanges, SheetFacts } from './SheetFacts';

const TONES = { pending: 'warn', approved: 'good', rejected: 'bad', withdrawn: 'neutral' } as const;

export function SheetCard({ character, mayEdit }: { character: CharacterState; mayEdit: boolean }) {
  const ruleset = useRuleset(character.ruleset).data;
  const change = mayEdit && ruleset && (
    <DialogButton compact label="Change the sheet">
      {(close) => <SheetForm {...{ character, ruleset, close }} />}
    </DialogButton>
  );
  return (
    <Card title="Sheet" actions={change}>
      {character.sheet ? (
        <SheetFacts sheet={character.spelledOut ?? character.sheet} ruleset={ruleset} />
      ) : (
        <p className="muted">No sheet has been approved yet.</p>
      )}
      <TableNotices ruleset={character.ruleset} uses={character.tableUses} />
      <details>
        <summary>History of the sheet</summary>
        <ol className="list">
          {character.sheets.map((version) => (
            <li key={version.version} className="stack tight">
              <Version {...{ character, version }} />
            </li>
          ))}
        </ol>
      </details>
    </Card>
  );
}

function Version({ character, version }: { character: CharacterState; version: SheetView }) {
  const { status, sheet, note, reason, proposedBy, proposedAt, decidedBy } = version;
  const before = character.sheets.find((other) => other.version < version.version && other.status === 'approved');
  const renewal = character.sheets.find(({ renews }) => renews === version.version);
  return (
    <>
      <div className="row">
        <strong>Version {version.version}</strong>
        <Badge tone={TONES[status]}>
          {renewal ? `Continued as version ${renewal.version}` : labelOf(status)}
          {!renewal && decidedBy && ` by ${decidedBy.name}`}
        </Badge>
      </div>
      <p className="muted small">
        From {proposedBy.name}, <When time={proposedAt} dayOnly />
      </p>
      {before ? <SheetChanges before={before.sheet} after={sheet} /> : <SheetFacts sheet={sheet} />}
      {note && <Quote caption="Note">{note}</Quote>}
      {reason && <Quote caption="Why it was rejected">{reason}</Quote>}
    </>
  );
}

export function PendingSheet({ character }: { character: CharacterState }) {
  const version = character.sheets.find(({ status }) => status === 'pending');
  const decide = (how: 'approve' | 'reject' | 'withdraw', body?: object) =>
    post(`/v1/characters/${character.id}/sheets/${version?.version}/${how}`, body);
  const approve = useWrite(() => decide('approve'));
  const isStaff = hasRole(character.you, 'staff');
  const isOwner = useMe()?.id === character.owner?.id;
  if (!version) return null;
  return (
    <Card title="A sheet is waiting for staff">
      <div className="stack tight">
        <Version {...{ character, version }} />
      </div>
      <TableNotices ruleset={character.ruleset} uses={character.waitingTableUses} />
      <ErrorNotice error={approve.error} />
      <div className="row">
        {isStaff && (
          <Button variant="primary" busy={approve.isPending} onClick={() => approve.mutate()}>
            Approve
          </Button>
        )}
        {isStaff && (
          <ConfirmButton label="Reject" reason="Reason" send={(reason) => decide('reject', { reason })}>
            The player sees your reason, and can try again.
          </ConfirmButton>
        )}
        {isOwner && (
          <ConfirmButton label="Withdraw" send={() => decide('withdraw')}>
            The approved sheet stays as it is.
          </ConfirmButton>
        )}
      </div>
    </Card>
  );
}

/** Until another sheet is put forward. Only its owner and staff are sent it. */
export function RejectedSheet({ character }: { character: CharacterState }) {
  const [version] = character.sheets;
  if (version?.status !== 'rejected') return null;
  return (
    <Card title="The latest sheet was rejected">
      <div className="stack tight">
        <Version {...{ character, version }} />
      </div>
    </Card>
  );
}

function SheetForm({
  character,
  ruleset,
  close,
}: {
  character: CharacterState;
  ruleset: RulesetDescription;
  close: () => void;
}) {
  const waiting = character.sheets.find(({ status }) => status === 'pending');
  const isOwner = useMe()?.id === character.owner?.id;
  // What staff save holds at once, so they start from what holds already.
  const present =
    (isOwner ? waiting?.sheet : undefined) ?? character.sheet ?? character.sheets[0]?.sheet ?? ruleset.exampleSheet;
  const draft = useFormDraft(`sheet.${character.id}`, { sheet: present, note: '' });
  const { sheet, note } = draft.value;
  const propose = useWrite(
    () => post(`/v1/characters/${character.id}/sheets`, { sheet, note: note || undefined }, draft.once),
    draft.dropThen(close),
  );
  return (
    <Form
      draft={draft}
      labels={{ note: 'What changed, and why' }}
      write={propose}
      onSubmit={propose.mutate}
      submit={isOwner ? 'Put it forward' : 'Save the sheet'}
    >
      <p className="muted">Fights that have already opened keep the sheet that they began with.</p>
      {!isOwner && !character.sheet && (
        <Notice tone="warn">No sheet has been approved yet. Saving approves all of this one, as you leave it.</Notice>
      )}
      {!isOwner && character.sheet && waiting && (
        <Notice tone="warn">
          <p>You are changing the approved sheet. These changes from {waiting.proposedBy.name} go on waiting:</p>
          <SheetChanges before={character.sheet} after={waiting.sheet} />
        </Notice>
      )}
      <SchemaForm schema={ruleset.sheet} path="sheet" {...draft.field('sheet')} error={propose.error} />
      {character.sheet && !sameData(character.sheet, sheet) && (
        <section aria-label="What this changes" className="stack tight">
          <h3>What this changes</h3>
          <SheetChanges before={character.sheet} after={sheet} />
        </section>
      )}
      <TextField label="What changed, and why" {...draft.field('note')} />
    </Form>
  );
}
