import type { GameCheckView } from '@application/games/games.types';
import type { Mistake } from '#rulesets';
import { counted } from '../lib/words';
import { Button, Notice } from '../ui';

interface CheckResultProps {
  readonly check: GameCheckView;
  /** The text has changed since. Mistakes stay on show, so that they can be mended one after another. */
  readonly isStale: boolean;
  readonly goTo: (line: number) => void;
}

export function CheckResult({
  check: { game, mistakes, warnings, examples, fights, ended },
  isStale,
  goTo,
}: CheckResultProps) {
  const listed = (all: readonly Mistake[]) => (
    <ul className="stack tight mistakes">
      {all.map(({ line, field, message }) => (
        <li key={`${field} ${message}`}>
          {line !== undefined && (
            <Button compact onClick={() => goTo(line)}>
              Line {line}
            </Button>
          )}{' '}
          {field && <code>{field}</code>} {message}
        </li>
      ))}
    </ul>
  );
  return (
    <>
      {isStale && <p className="muted">The text has changed. Check it again.</p>}
      {game && !isStale && (
        <Notice tone="good">
          {game.name} is sound. {counted(examples, 'example')} held, and {ended} of {counted(fights, 'random fight')}{' '}
          came to a result.
        </Notice>
      )}
      {mistakes.length > 0 && (
        <Notice tone="bad">
          <p>{counted(mistakes.length, 'mistake')}:</p>
          {listed(mistakes)}
        </Notice>
      )}
      {warnings.length > 0 && <Notice tone="warn">{listed(warnings)}</Notice>}
    </>
  );
}
