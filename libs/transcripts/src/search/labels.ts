// How readings are put to staff. No label quotes a post, which may be hidden later.
import { signed, wordingOf, type Value } from '#engine';
import type { Throw } from '../script/script';
import { plainName } from '../scene/names';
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
  const { subject, tell } = wordingOf(rehearsal.file.ruleset, played.fight, value);
  const [roll] = played.throws ?? [];
  return `That ${subject} was ${tell(said)}, when ${rehearsal.headlineOf(played)}${roll ? ` with a ${tellRoll(roll)}` : ''}`;
}

export function tellRoll({ roll: { faces, total } }: Throw): string {
  return total === null && faces.length === 0
    ? 'roll that could not be read'
    : `roll of ${faces.slice(0, 20).join(', ') || total}`;
}
