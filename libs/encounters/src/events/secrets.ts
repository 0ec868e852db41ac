import type { Action, Change, Data } from '#engine';
import type { Path } from '#evidence';
import type { SplitSheet, StoredAction, StoredChange } from './catalogue';

/** In a game with secrets everyone has a `secrets`, even an empty one, so that its presence says nothing. */
export function splitSecrets<Holder extends { readonly sheet: Data }>(
  holder: Holder,
  secretParts: readonly string[],
): Holder & SplitSheet {
  if (secretParts.length === 0) return holder;
  const parts = Object.entries(holder.sheet);
  const sheet = Object.fromEntries(parts.filter(([name]) => !secretParts.includes(name)));
  return { ...holder, sheet, secrets: Object.fromEntries(parts.filter(([name]) => secretParts.includes(name))) };
}

export function joinSecrets<Holder extends SplitSheet>({ secrets, ...holder }: Holder): Omit<Holder, 'secrets'> {
  return { ...holder, sheet: { ...holder.sheet, ...secrets } };
}

export const SECRETS_OF_ACTION: Path = ['declaration', 'combatant', 'secrets'];

export function storedAction(action: Action, secretParts: readonly string[]): StoredAction {
  return action.combatant ? { ...action, combatant: splitSecrets(action.combatant, secretParts) } : action;
}

export function wholeAction(action: StoredAction): Action {
  return action.combatant ? { ...action, combatant: joinSecrets(action.combatant) } : action;
}

export function storedChange(change: Change, secretParts: readonly string[]): StoredChange {
  if (change.type === 'amend') return { ...change, declaration: storedAction(change.declaration, secretParts) };
  return change.type === 'amend-sheet' ? splitSecrets(change, secretParts) : change;
}

export function wholeChange(change: StoredChange): Change {
  if (change.type === 'amend') return { ...change, declaration: wholeAction(change.declaration) };
  return change.type === 'amend-sheet' ? joinSecrets(change) : change;
}
