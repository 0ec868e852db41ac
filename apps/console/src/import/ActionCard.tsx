import type { Data } from '#engine';
import type { DraftedAction } from '#transcripts';
import { Pencil } from 'lucide-react';
import { DoubtNotice } from '../doubts/DoubtNotice';
import { asData } from '../forms/schema';
import { inWords } from '../lib/words';
import { Badge, Button, Notice } from '../ui';
import { useWork } from './use-work';
import type { DraftProps } from './Verdict';

/** What staff write is their word and no assumption, and a joiner's sheet stays with the list of fighters. */
function editable({ action: { source, assumptions, combatant, ...action } }: DraftedAction): Data {
  return combatant === undefined ? action : { ...action, combatant: { id: asData(combatant)['id'] } };
}

export function ActionCard({ action: drafted, draft, waits }: DraftProps & { action: DraftedAction }) {
  const { update } = useWork();
  const { number, key, headline, action, edited } = drafted;
  const { type, actor, target, text, source, assumptions, combatant, rolls, claims, ...fields } = action;
  const facts = Object.entries({ How: fields, Rolled: rolls, Claimed: claims }).filter(
    ([, fact]) => inWords(fact) !== 'none',
  );
  const isOwn = (judged: { action: number }) => !waits && judged.action === number;
  const edit = () => {
    const actions = draft.actions.filter((each) => each.key === key).map(editable);
    update((before) => ({ ...before, editing: { key, number, actions } }));
  };
  return (
    <article className="draft-action stack tight" aria-label={`Action ${number}`}>
      <div className="row">
        <strong className="grow">
          #{number} {headline}
        </strong>
        {edited && <Badge tone="accent">Edited</Badge>}
        <Button compact variant="quiet" icon={Pencil} onClick={edit}>
          Edit
        </Button>
      </div>
      {facts.length > 0 && (
        <dl className="facts">
          {facts.map(([label, fact]) => [<dt key={label}>{label}</dt>, <dd key={`${label} is`}>{inWords(fact)}</dd>])}
        </dl>
      )}
      {draft.audit.findings.filter(isOwn).map(({ message }, index) => (
        <Notice key={index} tone="bad">
          {message}
        </Notice>
      ))}
      {draft.audit.doubts.filter(isOwn).map((doubt, index) => (
        <DoubtNotice key={index} doubt={doubt} />
      ))}
    </article>
  );
}
