import { useSyncExternalStore } from 'react';
import { forgetKeptFiles } from './kept-files';
import { warnOnLeaving } from './leaving';
import { Saved } from './saved';

const PREFIX = 'kept.';

export type Update<Value> = (change: (before: Value) => Value) => void;

/** Something half done, which outlasts a link and a reload, and is the same in every tab. */
class Kept<Value extends object> {
  private value: Value;
  private readonly saved: Saved;
  private readonly listeners = new Set<() => void>();

  constructor(
    private readonly name: string,
    private readonly empty: Value,
  ) {
    this.saved = new Saved(PREFIX + name);
    this.value = this.read();
    this.saved.onChangeInAnotherTab(() => this.show(this.read()));
  }

  readonly get = (): Value => this.value;

  readonly update: Update<Value> = (change) => {
    const value = change(this.value);
    if (value === this.value) return;
    const text = Object.keys(value).length > 0 ? JSON.stringify(value) : null;
    warnOnLeaving(this.name, !this.saved.set(text) && text !== null);
    this.show(value);
  };

  readonly subscribe = (listener: () => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  private read(): Value {
    try {
      return { ...this.empty, ...(JSON.parse(this.saved.get() ?? '{}') as Partial<Value>) };
    } catch {
      return this.empty;
    }
  }

  private show(value: Value): void {
    this.value = value;
    for (const listener of this.listeners) listener();
  }
}

const all = new Map<string, unknown>();

function keptAs<Value extends object>(name: string, empty: Value): Kept<Value> {
  if (!all.has(name)) all.set(name, new Kept(name, empty));
  return all.get(name) as Kept<Value>;
}

/** Like `useState`, but the browser keeps it for this member until they sign out. It must be plain JSON. */
export function useKept<Value extends object>(member: string, name: string, empty: Value): [Value, Update<Value>] {
  const kept = keptAs(`${member}.${name}`, empty);
  return [useSyncExternalStore(kept.subscribe, kept.get), kept.update];
}

/** A private log must not be left on a shared computer. */
export function forgetAllKept(): void {
  for (const name of all.keys()) warnOnLeaving(name, false);
  all.clear();
  Saved.forgetAll(PREFIX);
  void forgetKeptFiles();
}
