import type { RulingView } from '#encounters';
import { useLinesOf } from '../fight/ChatLog';
import { Excerpt } from './Excerpt';

/** The questions that a ruling answered, and what came of each. */
export function Settlements({ settles }: Pick<RulingView, 'settles'>) {
  const linesOf = useLinesOf();
  return settles.map(({ id, question, answer, source, effects }) => (
    <div key={id} className="stack tight">
      <p>
        {question} <strong>{answer}</strong>
      </p>
      <Excerpt lines={linesOf(source)} />
      <p className="small">{effects.join(' ')}</p>
    </div>
  ));
}
