import { entryOf } from '../data';
import type { Action, Value, Values } from '../rules/action';
import type { Words } from '../rules/table';
import type { ValueWording } from '../rules/terms';
import { halt } from './halt';
import type { Judging } from './judging';
import type { Finding, Working } from './step';

export interface Computed {
  readonly name: string;
  readonly rule: string;
  readonly value: Value;
  readonly why: string;
  readonly running: boolean;
  readonly possible?: readonly [number, number];
}

/**
 * What a failed condition and a differing claim mean. This is the whole difference between enforcing the rules,
 * recording what a table did, and judging it again.
 */
export class Verdicts {
  readonly findings: Finding[] = [];
  readonly workings: Working[] = [];
  /** The first breach that does not stand, when judging again. */
  voidedBy: Finding | undefined;
  /** Counts the claims that miss a die which is standing in for one that nobody rolled. Absent before there is one. */
  misfits: number | undefined;

  constructor(
    private readonly number: number,
    private readonly action: Action,
    private readonly judging: Judging,
    private readonly headline: Words,
    private readonly wording: (value: string) => ValueWording,
  ) {}

  breach(rule: string, message: Words, action = this.number): void {
    if (this.findings.some((found) => found.rule === rule && found.action === action && found.value === undefined))
      return;
    const finding = { action, rule, message: message() };
    if (this.judging.mode === 'enforce') halt({ kind: 'refused', finding });
    if (this.stands(rule)) this.findings.push(finding);
    else this.voidedBy ??= finding;
  }

  /** This action shows that an earlier one was out of turn. That is no fault of its own, so it never makes it void. */
  inHindsight(action: number, message: string): void {
    const { judging } = this;
    const rule = 'core.turn';
    if (judging.mode === 'rejudge' && !judging.standing.some((found) => found.rule === rule && found.action === action))
      return;
    this.findings.push({ action, rule, message });
  }

  stands(rule: string): boolean {
    return this.judging.mode !== 'rejudge' || this.judging.standing.some((finding) => finding.rule === rule);
  }

  /** Whether the action is being judged again, and breaks a rule that it kept as played. */
  isNew(rule: string): boolean {
    return this.judging.mode === 'rejudge' && !this.judging.found.some((finding) => finding.rule === rule);
  }

  /** The claims that count, and whose values have not come up yet. */
  openClaims(): string[] {
    return Object.keys(this.trustedClaims()).filter((name) => !this.workings.some((done) => done.name === name));
  }

  settle(computed: Computed): Value {
    const { name, rule, why, value: expected } = computed;
    const amended = this.judging.mode === 'rejudge' ? entryOf(this.judging.amended, name) : undefined;
    const claimed = this.claimOf(computed);
    const value = amended ?? claimed ?? expected;
    if (this.misfits !== undefined) {
      if (value !== expected) this.misfits += 1;
      // The rule's own words would tell of the face that stands in.
      const how = amended !== undefined ? 'ruled' : claimed !== undefined ? 'claimed' : 'taken';
      this.workings.push({ name, value, rule, why: this.told(name, how, value) });
    } else if (value === expected) {
      this.workings.push({ name, value, rule, why });
    } else if (amended !== undefined) {
      this.workings.push({ name, value, rule, why, expected, amended: true, ...this.gloss(name, 'ruled', value) });
    } else {
      this.wrongClaim(computed, value);
      this.workings.push({ name, value, rule, why, expected, ...this.gloss(name, 'claimed', value) });
    }
    return value;
  }

  private told(name: string, how: string, value: Value): string {
    const { subject, tell } = this.wording(name);
    return `${subject} ${how} as ${tell(value)}`;
  }

  /** Nothing where the value's own name says the same. */
  private gloss(name: string, how: string, value: Value): Pick<Working, 'told'> {
    const told = this.told(name, how, value);
    return told === `${name} ${how} as ${String(value)}` ? {} : { told };
  }

  private trustedClaims(): Values {
    if (this.judging.mode !== 'rejudge') return this.action.claims ?? {};
    return { ...(this.stands('core.missing-roll') && this.action.claims), ...this.judging.amended };
  }

  private claimOf({ name, value, running }: Computed): Value | undefined {
    if (this.judging.mode !== 'rejudge') return entryOf(this.action.claims, name);
    if (this.misfits !== undefined) return entryOf(this.trustedClaims(), name);
    const { claimed, expected } = this.judging.standing.find((finding) => finding.value === name) ?? {};
    const keepsDifference = running && claimed !== value;
    if (keepsDifference && typeof value === 'number' && typeof claimed === 'number' && typeof expected === 'number') {
      return Math.max(0, value + claimed - expected);
    }
    return claimed;
  }

  private wrongClaim({ name, rule, why, value: expected, possible }: Computed, claimed: Value): void {
    const impossible = possible && typeof claimed === 'number' && (claimed < possible[0] || claimed > possible[1]);
    const { subject, tell } = this.wording(name);
    const said = `${this.headline()}: ${subject} was given as ${tell(claimed)}`;
    const finding = {
      action: this.number,
      rule: impossible ? 'core.impossible-roll' : rule,
      value: name,
      claimed,
      expected,
      message: `${said}${impossible ? ', which no die can give' : ''}. The rules give ${tell(expected)}${why && ` (${why})`}.`,
    };
    if (this.judging.mode === 'enforce') halt({ kind: 'refused', finding });
    this.findings.push(finding);
  }
}
