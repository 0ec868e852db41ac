import { countOf, entryOf, type Data } from '../data';
import { evolve } from '../fight/evolve';
import type { Fact } from '../fight/facts';
import type { Combatant, Expiry, Fight } from '../fight/fight';
import { combatantIn, hasStatus } from '../fight/queries';
import { ruleId } from '../rules/core-rules';
import type { Ruleset } from '../rules/ruleset';
import type { Blow, Stage, StatusOptions, Who } from '../rules/table';
import type { Remark } from './step';

export interface Bookmark {
  readonly fight: Fight;
  readonly facts: number;
  readonly remarks: number;
}

export function idOf(who: Who): string {
  return typeof who === 'string' ? who : who.id;
}

/** The facts of one action as they are decided, and the fight that they make. Nothing here outlives a refusal. */
export class Draft implements Stage {
  readonly facts: Fact[] = [];
  readonly remarks: Remark[] = [];
  private unnamedReadings: string[] = [];

  constructor(
    readonly ruleset: Ruleset,
    public fight: Fight,
  ) {}

  get options(): Data {
    return this.fight.options;
  }

  who(who: Who): Combatant {
    return combatantIn(this.fight, idOf(who));
  }

  reading(name: string): unknown {
    if (!this.unnamedReadings.includes(name)) this.unnamedReadings.push(name);
    return this.options[name];
  }

  record(fact: Fact): void {
    this.facts.push(fact);
    this.fight = evolve(this.fight, fact);
  }

  hurt(who: Who, amount: number, { by, cause, leaving }: Blow = {}): void {
    const { id: combatant, hp: before } = this.who(who);
    if (before === null) return;
    const hp = Math.max(0, leaving ?? before - amount);
    if (amount === 0 && hp === before) return;
    this.record({ type: 'DamageTaken', combatant, amount, hp, by: by && idOf(by), cause });
  }

  heal(who: Who, amount: number, cause?: string): void {
    const { id: combatant, hp: before, maxHp } = this.who(who);
    if (before === null || maxHp === null) return;
    const hp = Math.min(maxHp, before + amount);
    if (hp > before) this.record({ type: 'HealthRestored', combatant, amount: hp - before, hp, cause });
  }

  spend(who: Who, resource: string, amount: number): void {
    const { id: combatant, resources } = this.who(who);
    const left = Math.max(0, countOf(resources, resource) - amount);
    if (amount > 0) this.record({ type: 'ResourceSpent', combatant, resource, amount, left });
  }

  gain(who: Who, resource: string, amount: number): void {
    const { id: combatant, resources, capacity } = this.who(who);
    const before = countOf(resources, resource);
    const left = Math.min(entryOf(capacity, resource) ?? Infinity, before + amount);
    if (left > before) this.record({ type: 'ResourceGained', combatant, resource, amount: left - before, left });
  }

  tally(who: Who, tally: string, by = 1): void {
    if (by !== 0) this.record({ type: 'Tallied', combatant: idOf(who), tally, by });
  }

  note(who: Who | null, note: string, value: unknown): void {
    const { notes } = who === null ? this.fight : this.who(who);
    if ((entryOf(notes, note) ?? null) === value) return;
    this.record({ type: 'Noted', combatant: who === null ? undefined : idOf(who), note, value });
  }

  startStatus(who: Who, name: string, options: StatusOptions = {}): void {
    const { level, details, source } = options;
    const status = { name, until: this.expiry(who, options), source: source && idOf(source), level, details };
    this.record({ type: 'StatusStarted', combatant: idOf(who), status });
  }

  endStatus(who: Who, name: string): void {
    if (hasStatus(this.who(who), name)) this.record({ type: 'StatusEnded', combatant: idOf(who), status: name });
  }

  announce(text: string): void {
    this.record({ type: 'Announced', text });
  }

  warn(rule: string, message: string): void {
    this.remark('warning', rule, message);
  }

  discretion(rule: string, message: string): void {
    this.remark('discretion', rule, message);
  }

  unchecked(rule: string, message: string): void {
    this.remark('unchecked', rule, message);
  }

  bookmark(): Bookmark {
    return { fight: this.fight, facts: this.facts.length, remarks: this.remarks.length };
  }

  goBackTo({ fight, facts, remarks }: Bookmark): void {
    this.fight = fight;
    this.facts.length = facts;
    this.remarks.length = remarks;
  }

  /** Names the house rules that have been read since this was last called. */
  takeReadings(): string {
    if (this.unnamedReadings.length === 0) return '';
    const readings = this.unnamedReadings.map((name) => `${name}: ${String(this.options[name])}`);
    this.unnamedReadings = [];
    return ` [house rule ${readings.join(', ')}]`;
  }

  /** The turns that a new status does not count. */
  protected turnsHad({ turns }: Combatant): number {
    return turns;
  }

  private remark(kind: Remark['kind'], rule: string, message: string): void {
    this.remarks.push({ kind, rule: ruleId(this.ruleset, rule), message });
  }

  private expiry(bearer: Who, { turns, countedBy = bearer, at = 'end', rounds }: StatusOptions): Expiry | undefined {
    if (rounds !== undefined) return { round: this.fight.round + rounds };
    if (turns === undefined) return undefined;
    const counter = this.who(countedBy);
    return { combatant: counter.id, turn: this.turnsHad(counter) + turns, at };
  }
}
