import { asPattern, inQuotes, isData } from '#engine';
import { type Path, valueAt } from '#evidence';
import { WordSet } from './own-words';

/** Where the first release wrote what it said of an action. */
const SENTENCES = new Set(['headline', 'why', 'message', 'text']);

function mapStrings(data: unknown, change: (text: string, name: string) => string, name = ''): unknown {
  if (typeof data === 'string') return change(data, name);
  if (Array.isArray(data)) return data.map((item) => mapStrings(item, change, name));
  if (!isData(data)) return data;
  return Object.fromEntries(Object.entries(data).map(([key, value]) => [key, mapStrings(value, change, key)]));
}

function changedAt(data: unknown, [key, ...rest]: Path, change: (part: unknown) => unknown): unknown {
  if (key === undefined) return change(data);
  const inner = changedAt(valueAt(data, [key]), rest, change);
  return Array.isArray(data) ? (data as unknown[]).with(Number(key), inner) : { ...(data as object), [key]: inner };
}

/** The own words of hidden actions. They are hidden wherever the fight has them, also if somebody types them again. */
export class HiddenWords {
  private readonly words = new WordSet();
  /** Numbered, so that two guesses stay two in an exported fight. */
  private readonly standIns = new Map<string, string>();

  /** The first release, and so the first engine, wrote words into its sentences without quoting them. */
  constructor(private readonly mayBeUnquoted: boolean) {}

  get size(): number {
    return this.standIns.size;
  }

  has(words: string): boolean {
    return this.standIns.has(words);
  }

  add(words: string): void {
    if (this.has(words)) return;
    this.words.add(words);
    this.standIns.set(words, `hidden text ${this.size + 1}`);
  }

  areAt(data: unknown, path: Path): boolean {
    return this.size > 0 && this.words.placesIn(data).some((place) => place.join() === path.join());
  }

  /** A step, a view or an event's data, with a stand-in for each. It has the same shape. */
  mask<Shown>(shown: Shown): Shown {
    if (this.size === 0) return shown;
    const maskPart = (part: unknown) => mapStrings(part, (text) => this.standIns.get(text) ?? this.maskQuoted(text));
    const masked = this.words.placesIn(shown).reduce<unknown>((data, path) => changedAt(data, path, maskPart), shown);
    return (this.mayBeUnquoted ? this.maskUnquoted(masked) : masked) as Shown;
  }

  private maskQuoted(sentence: string): string {
    let masked = sentence;
    for (const [words, standIn] of this.standIns) masked = masked.replaceAll(inQuotes(words), inQuotes(standIn));
    return masked;
  }

  private maskUnquoted(data: unknown): unknown {
    const longestFirst = [...this.standIns.keys()].sort((a, b) => b.length - a.length).map(asPattern);
    const whole = new RegExp(`(?<![\\p{L}\\p{N}])(?:${longestFirst.join('|')})(?![\\p{L}\\p{N}])`, 'gu');
    const mask = (sentence: string) => sentence.replace(whole, (words) => this.standIns.get(words) ?? '');
    return mapStrings(data, (text, name) => (SENTENCES.has(name) ? mask(text) : text));
  }
}
