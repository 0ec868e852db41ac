import { quoted, spelledAs, suggestion, type Path } from '#engine';
import { alreadyTold, refuse } from '../mistakes';
import type { Formula, OnFault } from './formula';

/** It is asked for only when a formula uses the name. */
export type Meaning = () => Formula;

/** The names that a formula may use, each in full: `round`, `target.guard`, `attack.natural`. */
export class Scope {
  private readonly meanings = new Map<string, Meaning>();
  private readonly spoiled = new Set<string>();

  constructor(
    readonly onFault: OnFault,
    private readonly outer?: Scope,
  ) {}

  /** What is defined in it is not known out here. */
  inner(): Scope {
    return new Scope(this.onFault, this);
  }

  define(name: string, meaning: Meaning): void {
    this.meanings.set(name, meaning);
  }

  /** The step that gives this name has a mistake, and to use the name is no second one. */
  forget(name: string, isARoll: boolean): void {
    for (const each of isARoll ? [name, 'roll'] : [name]) this.spoiled.add(each);
  }

  /** Those defined since it was made from another. */
  own(): [string, Meaning][] {
    return [...this.meanings];
  }

  has(typed: string): boolean {
    return this.meaningOf(typed) !== undefined;
  }

  find(typed: string, path: Path): Formula {
    if (this.isSpoiled(typed.split('.')[0] ?? '')) alreadyTold();
    const [name, meaning] = this.meaningOf(typed) ?? refuse(path, this.advice(typed));
    const formula = meaning();
    return { ...formula, reads: [name, ...formula.reads] };
  }

  private meaningOf(typed: string): [string, Meaning] | undefined {
    const name = this.meanings.has(typed) ? typed : spelledAs([...this.meanings.keys()], typed);
    const meaning = name === undefined ? undefined : this.meanings.get(name);
    return name !== undefined && meaning ? [name, meaning] : this.outer?.meaningOf(typed);
  }

  private isSpoiled(name: string): boolean {
    return this.spoiled.has(name) || (this.outer?.isSpoiled(name) ?? false);
  }

  private names(): string[] {
    return [...this.meanings.keys(), ...(this.outer?.names() ?? [])];
  }

  private advice(typed: string): string {
    const names = [...new Set(this.names())].map((name) =>
      name.replace(/[ -]+(.)/g, (_, next: string) => next.toUpperCase()),
    );
    const owner = typed.slice(0, typed.lastIndexOf('.') + 1);
    const parts = (of: string) => names.filter((name) => name.startsWith(of)).map((name) => name.slice(of.length));
    const [own] = parts(`${typed}.`);
    if (own !== undefined) return `Say which part of ${quoted(typed)} is meant, such as ${typed}.${own}.`;
    if (owner === 'target.' && parts(owner).length === 0)
      return 'There is no one target here. Where an action has several, speak of the target under "each".';
    const siblings = parts(owner).filter((name) => !name.includes('.'));
    if (owner === '' || siblings.length === 0) {
      const order = 'A name must be on the sheet, or be given in an earlier step.';
      return `${quoted(typed)} is not known here. ${suggestion(owner === '' ? siblings : names, typed)} ${order}`;
    }
    const part = typed.slice(owner.length);
    return `${quoted(owner.slice(0, -1))} has no ${quoted(part)}. ${suggestion(siblings, part)}`;
  }
}
