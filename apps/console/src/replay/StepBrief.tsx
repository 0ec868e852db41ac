import type { ReplayStep } from '#encounters';
import { inWords, labelOf } from '../lib/words';
import { Badge } from '../ui';
import { consequencesOf, STANDINGS } from './step-words';

/** What a step came to, for setting beside another reading of it. Whatever `against` does not have stands out. */
export function StepBrief({ step, against = step }: { step: ReplayStep; against?: ReplayStep }) {
  if (step.standing !== 'played') {
    const ending = step.changes.find(({ fact }) => fact.type === 'FightEnded')?.text;
    return (
      <p className="small">
        <Badge tone={step.standing === against.standing ? 'neutral' : 'warn'}>{labelOf(step.standing)}</Badge>{' '}
        {step.because?.message ?? STANDINGS[step.standing]}
        {ending && (
          <>
            {' '}
            <mark>{ending}</mark>
          </>
        )}
      </p>
    );
  }
  const others = partsOf(against);
  const parts = partsOf(step);
  const outcomes = consequencesOf(step).length;
  return (
    <ul className="brief small">
      {parts.length === 0 && <li className="muted">No effect</li>}
      {parts.map((part, index) => (
        <li key={index} className={index < parts.length - outcomes ? undefined : 'outcome'}>
          {others.includes(part) ? part : <mark>{part}</mark>}
        </li>
      ))}
    </ul>
  );
}

function partsOf(step: ReplayStep): string[] {
  const rolls = step.dice.map(({ purpose, faces }) => `${labelOf(purpose)} roll: ${faces.join(', ')}`);
  const values = Object.entries(step.values).map(([name, value]) => `${labelOf(name)}: ${inWords(value)}`);
  return [...rolls, ...values, ...consequencesOf(step)];
}
