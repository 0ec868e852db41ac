import { entryOf, type Point, type State } from '#engine';
import { colourAt } from '../fight/outcome';

const [WIDTH, HEIGHT, MARGIN] = [260, 150, 30];
const LEAST_SPAN = 4;
const NAME_LETTERS = 12;

/** Nothing, unless someone has a position. A dashed line shows the last action's move. */
export function BattleMap({ state, before }: { state: State; before?: State }) {
  const placed = Object.entries(state.combatants).flatMap(([id, { name, at, status }], place) =>
    at ? [{ id, name, at, status, colour: colourAt(place), from: entryOf(before?.combatants, id)?.at ?? at }] : [],
  );
  if (placed.length === 0) return null;

  const extent = (axis: 0 | 1) => {
    const values = placed.flatMap(({ at, from }) => [at[axis], from[axis]]);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return { middle: (least + most) / 2, span: Math.max(most - least, LEAST_SPAN) };
  };
  const [across, up] = [extent(0), extent(1)];
  const scale = Math.min((WIDTH - 2 * MARGIN) / across.span, (HEIGHT - 2 * MARGIN) / up.span);
  const drawn = ([x, y]: Point) =>
    [WIDTH / 2 + (x - across.middle) * scale, HEIGHT / 2 - (y - up.middle) * scale] as const;
  const square =
    [1, 2, 5, 10].map((step) => step * 10 ** Math.floor(Math.log10(16 / scale))).find((size) => size * scale >= 16) ??
    1;
  const [originX, originY] = drawn([0, 0]);
  const summary = placed.map(({ name, at }) => `${name} at ${at.join(', ')}`).join('; ');

  return (
    <figure className="battle-map">
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={`Map: ${summary}`}>
        <pattern
          id="map-grid"
          x={originX}
          y={originY}
          width={square * scale}
          height={square * scale}
          patternUnits="userSpaceOnUse"
        >
          <path d={`M${square * scale} 0H0V${square * scale}`} />
        </pattern>
        <rect width={WIDTH} height={HEIGHT} fill="url(#map-grid)" />
        {placed.map(({ id, name, at, from, status, colour }, place) => {
          const [x, y] = drawn(at);
          return (
            <g key={id} color={colour} opacity={status === 'active' ? 1 : 0.55}>
              <path className="move" d={`M${drawn(from).join(' ')}L${x} ${y}`} />
              <circle cx={x} cy={y} r={6} />
              <text x={x} y={y + (place % 2 ? 18 : -11)}>
                {name.split(' ')[0]?.slice(0, NAME_LETTERS)}
              </text>
            </g>
          );
        })}
      </svg>
      <figcaption className="hint">A square is {Number(square.toPrecision(1))} across.</figcaption>
    </figure>
  );
}
