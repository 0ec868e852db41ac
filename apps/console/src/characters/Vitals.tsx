import { countOf, type CombatantState, type StatusState } from '#engine';
import { labelOf, nameOfFiled, signed } from '../lib/words';
import { Badge } from '../ui';

interface VitalsProps extends Pick<CombatantState, 'hp' | 'maxHp' | 'wounds' | 'resources' | 'capacity'> {
  readonly tallies?: CombatantState['tallies'];
  readonly statuses: readonly StatusState[];
  readonly hpBefore?: number | null;
  readonly colour?: string;
}

const held = (counts: CombatantState['wounds']) => Object.entries(counts).filter(([, count]) => count !== 0);

/** Someone's condition, in a fight or between fights. */
export function Vitals({
  hp,
  maxHp,
  hpBefore,
  wounds,
  resources,
  capacity,
  tallies = {},
  statuses,
  colour,
}: VitalsProps) {
  const amounts = [
    ...Object.entries(resources)
      .filter(([name, left]) => left > 0 || countOf(capacity, name) > 0)
      .map(([name, left]) => `${nameOfFiled(name)} ${left}${name in capacity ? `/${countOf(capacity, name)}` : ''}`),
    ...held(tallies).map(([name, count]) => `${labelOf(name)} ${count}`),
  ];
  const unharmed = hp === null && held(wounds).length + held(tallies).length + statuses.length === 0;
  return (
    <>
      {hp !== null && <HealthBar hp={hp} maxHp={maxHp ?? hp} before={hpBefore ?? hp} colour={colour} />}
      <div className="row chips">
        {unharmed && <span className="muted small">Unhurt</span>}
        {held(wounds).map(([severity, count]) => (
          <Badge key={severity} tone="bad">
            {labelOf(severity)} wound × {count}
          </Badge>
        ))}
        {statuses.map(({ name, level, ends }, index) => (
          <Badge key={index} tone="warn">
            {nameOfFiled(name)}
            {level !== undefined && ` ${level}`}
            {ends && `, until ${ends}`}
          </Badge>
        ))}
        {amounts.map((amount) => (
          <Badge key={amount}>{amount}</Badge>
        ))}
      </div>
    </>
  );
}

function HealthBar({ hp, maxHp, before, colour }: { hp: number; maxHp: number; before: number; colour?: string }) {
  const width = (amount: number) => `${Math.min(100, Math.max(0, (100 * amount) / Math.max(1, maxHp)))}%`;
  return (
    <div className="health">
      <div className="bar">
        <i className="lost" style={{ width: width(before) }} />
        <i style={{ width: width(hp), background: colour }} />
      </div>
      {hp !== before && <strong className={`toned tone-${hp < before ? 'bad' : 'good'}`}>{signed(hp - before)}</strong>}
      <span>
        {hp}/{maxHp} HP
      </span>
    </div>
  );
}
