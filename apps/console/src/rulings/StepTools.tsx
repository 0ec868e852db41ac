import type { ReplayStep } from '#encounters';
import { useFight } from '../fight/context';
import { HideButton } from '../hiding/HideButton';
import { labelOf } from '../lib/words';
import { AmendActionButton } from './amendments';
import { ChangeButton } from './ChangeButton';
import { useDraft } from './draft';

const FATES = {
  correct: "Take the rules' values in place of what was claimed",
  void: 'No effect, but it still uses up the turn',
  retract: 'As if it had never been sent: the turn is given back',
};

export function FateButton({ type, action }: { type: keyof typeof FATES; action: number }) {
  const inForce = useFight().rulings.flatMap(({ reversed, changes }) => (reversed ? [] : changes));
  const fate = inForce.findLast(
    (change) => 'action' in change && change.action === action && ['void', 'retract'].includes(change.type),
  );
  if (fate?.type === type) return null;
  return (
    <ChangeButton change={{ type, action }} hint={FATES[type]}>
      {labelOf(type)}
    </ChangeButton>
  );
}

/** What staff can do about one action. */
export function StepTools({ step }: { step: ReplayStep }) {
  const { audit } = useFight();
  const { action } = step;
  if (!useDraft()) return null;
  return (
    <div className="row step-tools" role="group" aria-label="Rule on this action">
      <span className="eyebrow">Rule on it</span>
      {audit?.findings.some((finding) => finding.action === action) && <FateButton type="correct" action={action} />}
      <FateButton type="void" action={action} />
      {step.type !== 'post' && step.standing !== 'retracted' && <FateButton type="retract" action={action} />}
      <AmendActionButton step={step} />
      {step.hideable && <HideButton text={{ what: 'post', action }} label="Hide the post" />}
    </div>
  );
}
