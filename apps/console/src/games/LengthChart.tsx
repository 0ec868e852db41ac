import type { Outlook } from '#rulesets';
import { percent } from '../lib/words';

const MOST_BARS = 12;
const TONES = ['accent', 'warn'];

/** How long fights last, on one scale for every run. */
export function LengthChart({ runs }: { runs: readonly { readonly label: string; readonly outlook: Outlook }[] }) {
  const longest = Math.max(0, ...runs.map(({ outlook }) => outlook.lengths.at(-1)?.rounds ?? 0));
  if (longest === 0) return null;
  const width = Math.ceil(longest / MOST_BARS);
  const ends = Array.from({ length: Math.ceil(longest / width) }, (_, index) => (index + 1) * width);
  const spanOf = (upTo: number) => (width === 1 ? String(upTo) : `${upTo - width + 1} to ${upTo}`);
  const shareOf = ({ lengths, fights }: Outlook, upTo: number) =>
    lengths.reduce((sum, each) => sum + (each.rounds > upTo - width && each.rounds <= upTo ? each.fights : 0), 0) /
    fights;
  const tallest = Math.max(...runs.flatMap(({ outlook }) => ends.map((upTo) => shareOf(outlook, upTo))));
  return runs.map(({ label, outlook }, index) => {
    const told = (upTo: number) => `${spanOf(upTo)}: ${percent(shareOf(outlook, upTo))}`;
    return (
      <figure key={label} className={`histogram tone-${TONES[index]}`}>
        <div className="bars" role="img" aria-label={`${label}, by rounds. ${ends.map(told).join(', ')}`}>
          {ends.map((upTo) => (
            <i key={upTo} title={told(upTo)} style={{ height: `${(100 * shareOf(outlook, upTo)) / tallest}%` }} />
          ))}
        </div>
        <div className="faces" aria-hidden>
          {ends.map((upTo) => (
            <span key={upTo}>{width === 1 ? upTo : `≤${upTo}`}</span>
          ))}
        </div>
        <figcaption className="hint">{label}: how many rounds the fights lasted.</figcaption>
      </figure>
    );
  });
}
