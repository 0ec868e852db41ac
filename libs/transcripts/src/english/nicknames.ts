import { unaccented } from '#engine';
import { tokensOf, type Token } from './tokens';

/** Too common to be anyone's name by themselves, or the start of one. */
const NO_NAME = new Set(
  `the of de van von sir lady lord old big a an and her his him she for not but you all one out now too can has had are was
  its who how off got get hit mis miss min mod max may man let run ran red far war bar ten sun win any see set sit bit did
  there then they that this with will well was in on at it is as be do go he me my no oh ok or so to up we al am`.split(
    /\s+/,
  ),
);
const PET_ENDING = /(?:s|y|ie|ey|o)$/;
const SHARED_START = 3;

export interface Named {
  readonly id: string;
  /** Their own name first. */
  readonly names: readonly string[];
}

/** Knows fighters by their names, by any word of a name that no other shares, and by what tables shorten those to. */
export class Nicknames {
  private readonly owners = new Map<string, string | null>();
  private readonly known = new Map<string, string | undefined>();

  constructor(fighters: readonly Named[]) {
    for (const { id, names } of fighters) {
      const words = names.flatMap((name) =>
        tokensOf(name.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')).concat(tokensOf(name)),
      );
      const telling = words.filter(({ word, number }) => number === undefined && word.length > 1 && !NO_NAME.has(word));
      for (const { word } of telling.length > 0 ? telling : words) {
        this.owners.set(word, (this.owners.get(word) ?? id) === id && this.owners.get(word) !== null ? id : null);
      }
    }
  }

  /** Marks the tokens that name a fighter. A name of several words becomes one token. */
  mark(tokens: readonly Token[], isTableTalk: boolean): Token[] {
    const marked: Token[] = [];
    for (const [index, token] of tokens.entries()) {
      const isProper = token.isCapital === true && (index > 0 || token.word.length >= SHARED_START);
      const fighter =
        token.number === undefined
          ? (this.owners.get(token.word) ?? (isProper || isTableTalk ? this.shortFor(token.word, isProper) : undefined))
          : undefined;
      const last = marked.at(-1);
      if (fighter !== undefined && last?.fighter === fighter && !last.isPossessive) marked.pop();
      marked.push(fighter === undefined ? token : { ...token, fighter });
    }
    return marked;
  }

  /** Whose name an account is made from: `xAshesx`, `thebrutusguy`, `cal_99`. */
  within(account: string): string | undefined {
    const letters = unaccented(account)
      .replace(/(?<=\p{L})[0134](?=\p{L})/gu, (digit) => 'oi ea'.charAt(Number(digit)))
      .replace(/[^\p{L}]/gu, '');
    const whole = this.onlyOwner((word) => word.length >= SHARED_START && letters.includes(word));
    return whole ?? this.mark(tokensOf(account), true).find(({ fighter }) => fighter)?.fighter;
  }

  private shortFor(word: string, isProper: boolean): string | undefined {
    if (NO_NAME.has(word) || this.owners.has(word) || word.length < (isProper ? 2 : SHARED_START)) return undefined;
    const key = `${word} ${isProper}`;
    if (!this.known.has(key)) {
      const root = word.replace(isProper ? PET_ENDING : /ie$/, '');
      const fits = (name: string) =>
        name.startsWith(word) ||
        (root.length >= (word.endsWith('ie') ? 2 : SHARED_START) && !NO_NAME.has(root) && name.startsWith(root)) ||
        (isProper && word.length > SHARED_START && name.endsWith(word));
      this.known.set(key, this.onlyOwner(fits));
    }
    return this.known.get(key);
  }

  private onlyOwner(fits: (word: string) => boolean): string | undefined {
    const [owner, another] = new Set([...this.owners].filter(([word]) => fits(word)).map(([, id]) => id));
    return another === undefined ? (owner ?? undefined) : undefined;
  }
}
