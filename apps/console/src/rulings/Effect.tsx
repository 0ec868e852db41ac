import type { RulingEffect } from '#encounters';
import { outcomeInWords } from '../fight/outcome';
import { counted } from '../lib/words';
import { StepBrief } from '../replay/StepBrief';
import { Becomes } from '../ui';

/** What a ruling does to a fight, action by action. */
export function Effect({ effect: { before, after, steps, changed } }: { effect: RulingEffect }) {
  const [was, is] = [outcomeInWords(before), outcomeInWords(after)];
  return (
    <div className="stack tight">
      <dl className="outcomes">
        <div>
          <dt className="eyebrow">{was === is ? 'The result stays' : 'The result changes'}</dt>
          <dd>
            <Becomes before={was} after={is} />
          </dd>
        </div>
      </dl>
      {changed === 0 ? (
        <p className="muted small">No action comes out differently.</p>
      ) : (
        <details open={changed === 1}>
          <summary>{counted(changed, 'action comes', 'actions come')} out differently</summary>
          <ol className="list">
            {steps.map((step) => (
              <li key={step.action} className="stack tight">
                <strong className="small">
                  Action {step.action} · {step.after.headline}
                </strong>
                <div className="side-by-side">
                  <div>
                    <p className="eyebrow">Before</p>
                    <StepBrief step={step.before} />
                  </div>
                  <div>
                    <p className="eyebrow">After</p>
                    <StepBrief step={step.after} against={step.before} />
                  </div>
                </div>
              </li>
            ))}
          </ol>
          {changed > steps.length && <p className="hint">These are the first {steps.length}.</p>}
        </details>
      )}
    </div>
  );
}
