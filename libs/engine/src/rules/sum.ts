import { inQuotes } from '../fight/quoting';
import type { Modifier } from './action';

/** A sum that can show its working: "40 + level 10 − level 5". Terms of 0 are left out of the words. */
export class Sum {
  total: number;
  private readonly terms: { sign: 1 | -1; amount: number; label: string }[];

  constructor(amount: number, label = '') {
    this.total = amount;
    this.terms = [{ sign: 1, amount, label }];
  }

  plus(amount: number, label = ''): this {
    return this.add(1, amount, label);
  }

  minus(amount: number, label = ''): this {
    return this.add(-1, amount, label);
  }

  /** For a total that the actor wants high. */
  plusEach(modifiers: readonly Modifier[]): this {
    for (const { amount, name } of modifiers) this.plus(amount, inQuotes(name));
    return this;
  }

  /** For a total that the actor wants low. */
  minusEach(modifiers: readonly Modifier[]): this {
    for (const { amount, name } of modifiers) this.minus(amount, inQuotes(name));
    return this;
  }

  toString(): string {
    return this.terms
      .map(({ sign, amount, label }, index) => {
        if (index === 0) return labelled(signed(amount), label);
        return `${sign * amount < 0 ? '−' : '+'} ${labelled(String(Math.abs(amount)), label)}`;
      })
      .join(' ');
  }

  /** The total and its working, "55: 50 + 5 for a trait", or the total alone where the working is no more than that. */
  explained(): string {
    const [total, working] = [signed(this.total), this.toString()];
    return working === total ? total : `${total}: ${working}`;
  }

  private add(sign: 1 | -1, amount: number, label: string): this {
    if (amount === 0) return this;
    this.total += sign * amount;
    this.terms.push({ sign, amount, label });
    return this;
  }
}

/** A name goes before its amount, and a reason after it: "level 10", but "5 for a wrong guess". */
function labelled(amount: string, label: string): string {
  return (label.startsWith('for ') ? `${amount} ${label}` : `${label} ${amount}`).trim();
}

export function sum(amount: number, label?: string): Sum {
  return new Sum(amount, label);
}

export function clamp(amount: number, lowest: number, highest: number): number {
  return Math.min(highest, Math.max(lowest, amount));
}

/** With a real minus sign, as the sums are written. */
export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `${amount}`;
}
