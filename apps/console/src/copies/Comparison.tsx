import { useState } from 'react';
import type { CopyView, DifferenceView } from '#encounters';
import { Excerpt } from '../doubts/Excerpt';
import { hidingOf } from '../fight/ChatLog';
import { ActionLink } from '../fight/links';
import { counted } from '../lib/words';
import { Button, Notice } from '../ui';
import './copies.css';

const AT_A_TIME = 20;

/** Where a copy and the fight's own log part. Staff can hide the lines of one that `isKept`. */
export function Comparison({ copy: { differences, shared, lines }, isKept }: { copy: CopyView; isKept?: boolean }) {
  const [shown, setShown] = useState(AT_A_TIME);
  const [isOpen, setOpen] = useState(false);
  const under = isKept ? hidingOf : undefined;
  return (
    <>
      {differences.length === 0 ? (
        <Notice tone="good">
          It says the same as the fight's log, in all {counted(shared, 'line')} that they share.
        </Notice>
      ) : (
        <Notice tone="warn">
          {shared === 0
            ? "It shares no line with the fight's log. It may be of another fight, or from a client that names speakers otherwise."
            : `The two logs share ${counted(shared, 'line')}, and differ in ${counted(differences.length, 'place')}. That does not say which is right: chat has a range, and posts can be edited.`}
        </Notice>
      )}
      <ol className="list" aria-label="Differences">
        {differences.slice(0, shown).map((difference, index) => (
          <Difference key={index} {...{ difference, under }} />
        ))}
      </ol>
      {differences.length > shown && <Button onClick={() => setShown(shown + AT_A_TIME)}>Show more</Button>}
      <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>
          All {counted(lines.length, 'line')} that {isKept ? 'are' : 'will be'} kept
        </summary>
        <div className="stack tight">{isOpen && <Excerpt {...{ lines, under }} />}</div>
      </details>
    </>
  );
}

function Difference({ difference, under }: { difference: DifferenceView; under?: typeof hidingOf }) {
  const { actions, quoted, copied } = difference;
  const sides = [
    ["The fight's log", quoted],
    ['This copy', copied],
  ] as const;
  return (
    <li className="stack tight">
      <p className="row">
        {actions.length === 0 && <span className="muted">No action was read from here.</span>}
        {actions.map((action) => (
          <ActionLink key={action} action={action} />
        ))}
      </p>
      <div className="two-logs">
        {sides.map(([label, lines]) => (
          <div key={label} className="stack tight" role="group" aria-label={label}>
            <span className="eyebrow">{label}</span>
            {lines.length === 0 ? <p className="muted">Has nothing here.</p> : <Excerpt {...{ lines, under }} />}
          </div>
        ))}
      </div>
    </li>
  );
}
