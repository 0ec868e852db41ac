import type { RulingView } from '#encounters';
import { Notice } from '../ui';

/** What a ruling decided, in the service's words. */
export function Decided({ decided }: Pick<RulingView, 'decided'>) {
  return (
    <ul className="stack tight" aria-label="Decided">
      {decided.map(({ text }, index) => (
        <li key={index}>{text}</li>
      ))}
    </ul>
  );
}

interface RulingNoticesProps {
  readonly rulings: readonly RulingView[];
  /** Which of their decisions belong here. By default, all. */
  readonly about?: (decided: RulingView['decided'][number]) => boolean;
}

/** The rulings in the order in which they were made, those since reversed too, or a reversal would undo nothing in sight. */
export function RulingNotices({ rulings, about = () => true }: RulingNoticesProps) {
  return rulings.map(({ id, decided, reversed }) => {
    const told = decided.filter(about).map(({ text }) => text);
    return (
      told.length > 0 && (
        <Notice key={id} tone={reversed ? 'neutral' : 'ruling'}>
          <strong>
            Ruling {id}
            {reversed && ' (since reversed)'}:
          </strong>{' '}
          {told.join(' ')}
        </Notice>
      )
    );
  });
}

/** Why the fight as played, and by the rules, has rulings in it. */
export function PlayedOnNotice({ rulings }: Pick<RulingNoticesProps, 'rulings'>) {
  const playedOn = rulings.filter((ruling) => ruling.playedOn);
  const undos = playedOn.filter(({ undo, reversed }) => undo && !reversed);
  const together = undos.length > 1 ? undos : [];
  const told = playedOn.flatMap((ruling) => (together.includes(ruling) ? [] : (ruling.playedOn?.text ?? [])));
  if (together.length > 0) {
    const ids = new Intl.ListFormat('en').format(together.map(({ id }) => id));
    told.unshift(`Play went on from the undos ${ids}, so they are part of the fight as played and by the rules.`);
  }
  return told.length > 0 && <Notice>{told.join(' ')}</Notice>;
}
