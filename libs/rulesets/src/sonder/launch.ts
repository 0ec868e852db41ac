import { isActive, type Table } from '#engine';
import { checkValue, dcField, hitByCheck, marginByCheck, requirePve } from './dice-check';
import type { Sonder } from './game';
import { remember } from './notes';
import { poolDice, poolValues, rollFields, rollPool, type PoolTerms, type Rolling } from './pool';
import { armorValue, conclude, outcomeValues, woundOf, type Threat } from './threat';

export const launchFields = { ...rollFields, dc: dcField.meta({ gmOnly: true }) };

export type Launching = Rolling & { readonly dc?: number };

/** What every action that sets a pool against others declares. */
export const contested = { ...poolDice, values: { ...poolValues, ...outcomeValues }, gmOnly: gmsSay };

export function gmsSay({ advantage, dc }: Launching): string | undefined {
  if (advantage) return 'grant advantage';
  return dc === undefined ? undefined : 'set a DC';
}

/**
 * Rolls one pool against every target. Each then defends, or is hit or missed at once where a DC stands for them.
 * A target who is named twice is threatened twice.
 */
export function launch(
  table: Table<Sonder>,
  action: Launching,
  targets: readonly string[],
  terms: PoolTerms,
  threat: Threat,
) {
  requirePve(table, action.dc);
  if (threat.kind !== 'sneak') remember(table, null, 'begun', true);
  const isSave = threat.kind === 'save';
  const clashes = targets.map((on, index) => {
    const clash = { threat, by: table.actor.id, on, attack: table.number, suffix: suffixFor(targets, index) };
    const dc = isSave ? undefined : (action.dc ?? standingDc(table, on));
    return { clash, dc, armor: dc === undefined ? 0 : armorValue(table, clash) };
  });

  const checked = clashes.some(({ dc }) => dc !== undefined);
  const roll = rollPool(table, action, { ...terms, checked });
  const check = checked ? checkValue(table, roll) : 0;
  const { successes, best, faces } = roll;
  const lacking = faces.length === 0 ? 'successes' : 'dice';
  const details = {
    ...threat,
    successes,
    best,
    ...(isSave && { dc: action.dc }),
    ...(table.lacksDice && { lacking }),
  };

  for (const { clash, dc, armor } of clashes) {
    if (dc !== undefined) {
      const hit = hitByCheck(table, check, dc, 'attack', clash.suffix);
      const margin = hit && threat.harm ? marginByCheck(table, successes) : 0;
      conclude(table, clash, hit, woundOf(table, threat, hit, margin, armor));
    } else if (isActive(table.who(clash.on))) {
      // Nobody has to stand against a push.
      table.awaitResponse(clash.on, { responses: ['defend'], required: threat.kind !== 'push', details });
    }
  }
}

function standingDc(table: Table<Sonder>, target: string): number | undefined {
  return table.fight.kind === 'pve' ? table.who(target).sheet.dc : undefined;
}

function suffixFor(targets: readonly string[], index: number): string {
  if (targets.length === 1) return '';
  return new Set(targets).size === targets.length ? `:${targets[index]}` : `:${index + 1}`;
}
