import type { BalanceReport } from '@application/games/games.types';
import { sameData } from '#engine';
import type { Chance, Outlook, Shift } from '#rulesets';
import { counted, inWords, labelOf, percent } from '../lib/words';
import { Card, Notice, Table } from '../ui';
import { LengthChart } from './LengthChart';
import { SIDES } from './TwoSheets';

const points = (share: number) => (100 * Math.abs(share)).toFixed(1);
const told = (figure: Chance | undefined) => figure && `${percent(figure.chance)} ± ${points(figure.margin)}`;

const ROWS: readonly (readonly [label: string, cell: (outlook: Outlook) => string | undefined])[] = [
  ...SIDES.map((side, index) => [`${side} wins`, ({ wins }: Outlook) => told(wins[index])] as const),
  ['Draw', ({ draws }) => told(draws)],
  ['No end', ({ unfinished }) => told(unfinished)],
  ['Median length', ({ medianRounds }) => (medianRounds === null ? 'None ended' : counted(medianRounds, 'round'))],
];

function shiftInWords({ by, margin }: Shift, index: number): string {
  const whose = `${SIDES[index]}'s chance`;
  return Math.abs(by) <= margin
    ? `${whose} shows no change beyond the margin of ${points(margin)} points.`
    : `${whose} ${by > 0 ? 'rises' : 'falls'} by ${points(by)} ± ${points(margin)} points.`;
}

export function Report({ report, isStale }: { report: BalanceReport; isStale: boolean }) {
  const { present, proposed, shifts, actions, toBlows } = report;
  const runs = [
    { label: 'Present rules', outlook: present },
    ...(proposed ? [{ label: 'Proposed', outlook: proposed }] : []),
  ];
  const changes = Object.entries(proposed?.options ?? {})
    .filter(([name, value]) => !sameData(value, present.options[name]))
    .map(([name, value]) => `${labelOf(name)} from ${inWords(present.options[name])} to ${inWords(value)}`);
  return (
    <Card title="Report">
      {isStale && <Notice tone="warn">You have changed something since these fights were played.</Notice>}
      {shifts && (
        <Notice tone="accent">
          Proposed: {changes.join('; ') || 'no change'}. {shifts.map(shiftInWords).join(' ')}
        </Notice>
      )}
      <Table label="Chances">
        <thead>
          <tr>
            <th>Outcome</th>
            {runs.map(({ label }) => (
              <th key={label}>{label}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {ROWS.map(([row, cell]) => (
            <tr key={row}>
              <th scope="row">{row}</th>
              {runs.map(({ label, outlook }) => (
                <td key={label}>{cell(outlook)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
      <LengthChart runs={runs} />
      <p className="hint">
        From {counted(present.fights, 'fight')}
        {proposed && ' under each'}, with the margin that holds 19 times in 20. The fighters have no tactics, and chose
        among: {actions.map(labelOf).join(', ')}. A rule for any other action may not show here.
        {toBlows &&
          ` Only a GM can end a fight in this game, so whoever first took ${toBlows} blows was counted as beaten.`}
      </p>
    </Card>
  );
}
