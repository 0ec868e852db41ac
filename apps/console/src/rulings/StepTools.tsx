import type { ReplayStep } from '#encounters';
import { proseOf } from '#engine';
import { post } from '../api/client';
import { useFight } from '../fight/context';
import { labelOf } from '../lib/words';
import { ConfirmButton } from '../ui';
import { AmendActionButton } from './amendments';
import { ChangeButton } from './ChangeButton';
import { useDraft } from './draft';

const FATES = {
  correct: "Take the rules' values in place of what was claimed",
  void: 'No effect, but it still uses up the turn',
  retract: 'As if it had never been sent: the turn is given back',
};

export function FateButton({ type, action }: { type: keyof typeof FATES; action: number }) {
  return (
    <ChangeButton change={{ type, action }} hint={FATES[type]}>
      {labelOf(type)}
    </ChangeButton>
  );
}

/** What staff can do about one action. */
export function StepTools({ step }: { step: ReplayStep }) {
  const { path, audit } = useFight();
  const { action, declaration, hidden } = step;
  if (!useDraft()) return null;
  const hasWords = !hidden && (Object.keys(proseOf(declaration)).length > 0 || declaration.source !== undefined);
  return (
    <div className="row step-tools" role="group" aria-label="Rule on this action">
      <span className="eyebrow">Rule on it</span>
      {audit?.findings.some((finding) => finding.action === action) && <FateButton type="correct" action={action} />}
      <FateButton type="void" action={action} />
      {step.type !== 'post' && <FateButton type="retract" action={action} />}
      <AmendActionButton step={step} />
      {hasWords && (
        <ConfirmButton
          compact
          label="Hide the post"
          reason="Why (the fight's readers see this)"
          send={(reason) => post(`${path}/hidden-posts`, { action, reason })}
        >
          Its text goes from every page, search and bundle, and cannot be brought back here. The store and its backups
          still hold it.
        </ConfirmButton>
      )}
    </div>
  );
}
