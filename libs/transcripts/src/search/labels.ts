// How readings are put to staff. No label quotes a post, which may be hidden later.
import { signed, type Value } from '#engine';
import { plainName } from '../scene/names';
import type { Grant } from './grants';
import type { Played, Rehearsal } from './rehearsal';

const SAID_ELSEWHERE = ['type', 'actor', 'target', 'targets', 'rolls', 'claims', 'modifiers', 'combatant', 'reason'];

const detailsOf = ({ declaration }: Played) =>
  Object.entries(declaration).filter(([name]) => !SAID_ELSEWHERE.includes(name));

export function valueOfAction(played: Played): string {
  const { type, actor, target, targets, modifiers = [] } = played.declaration;
  const details = detailsOf(played).map(([name, value]) => `${name}:${String(value)}`);
  return [type, actor, target, targets, ...details, ...modifiers.map(({ amount }) => amount)]
    .flatMap((part) => (part === undefined ? [] : JSON.stringify(part).replace(/["=[\]]/g, '')))
    .join(' ');
}

export function labelOfAction(rehearsal: Rehearsal, played: Played): string {
  const details = [
    ...detailsOf(played).map(([name, value]) =>
      value === true ? plainName(name) : `${plainName(name)} ${String(value)}`,
    ),
    ...(played.declaration.modifiers ?? []).map(
      ({ amount }) => `a modifier of ${amount > 0 ? '+' : ''}${signed(amount)}`,
    ),
  ];
  return `${rehearsal.headlineOf(played)}${details.length > 0 ? ` (${details.join(', ')})` : ''}`;
}

export function labelOfClaim(rehearsal: Rehearsal, played: Played, value: string, said: Value): string {
  const name = plainName(value.split(':')[0] ?? value);
  const claim = typeof said === 'boolean' ? `${said ? '' : 'not '}${name}` : `${name} ${said}`;
  return `The table's word on "${rehearsal.headlineOf(played)}"${rollOf(played)}: ${claim}`;
}

export function rollOf({ throws: [first] = [] }: Played): string {
  return first ? ` (the roll of ${first.roll.faces.join(', ') || first.roll.total})` : '';
}

export const nameOfModifier = ({ line }: Grant): string => `As said on line ${line.place.line}`;
