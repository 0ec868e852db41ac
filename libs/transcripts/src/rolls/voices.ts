import { unaccented } from '#engine';
import type { Message } from '../transcript';

const DICE_NAME = /(?<![A-Za-z])dice|(?<![a-z])(?:[Rr]oll(?:er|s|em)?|d\d{1,3}|RNG)(?![a-z])|Dice|DICE|Roller/;
const MACHINE_NAME = /HUD|\bhud\b|Bot\b|[\W_]bot\b|^bot$|Serv$|['’]s [A-Z]/;

const wordsOf = (name: string): string[] =>
  unaccented(name.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2'))
    .replace(/'s\b/g, '')
    .match(/\p{L}{2,}/gu)
    ?.filter((word) => !/^(?:the|of|de|van|von|resident)$/.test(word)) ?? [];

/** "Kit", "Kit Marlow" and "kit_afk" are one person. */
export function isSamePerson(a: string | null | undefined, b: string | null | undefined): boolean {
  if (!a || !b) return false;
  const [few = [], many = []] = [wordsOf(a), wordsOf(b)].sort((x, y) => x.length - y.length);
  return a === b || (few.length > 0 && few.every((word) => many.includes(word)));
}

export const isNamedForDice = (speaker: string | null): boolean => DICE_NAME.test(speaker ?? '');

/** Who speaks in a log, and which of them are machines: bots, HUDs and the game itself. */
export class Voices {
  private readonly tally = new Map<string, { lines: number; numbered: number; served: number }>();
  /** People by each word of their names. */
  private readonly people = new Map<string, string>();
  private readonly accounts = new Map<string, string>();

  constructor(messages: readonly Message[]) {
    for (const { speaker, account, text } of messages) {
      if (speaker === null) continue;
      if (account) this.accounts.set(account, speaker);
      const tally = this.tally.get(speaker) ?? { lines: 0, numbered: 0, served: 0 };
      this.tally.set(speaker, tally);
      tally.lines++;
      if (/\d/.test(text) && !/\(\(|\bI\b/.test(text)) tally.numbered++;
    }
    for (const speaker of this.tally.keys()) this.meet(speaker);
  }

  /** A player can be called Loaded Dice, but will say more than numbers. */
  private isNamedAsMachine(speaker: string): boolean {
    const { lines = 1, numbered = 0 } = this.tally.get(speaker) ?? {};
    return numbered * 2 >= lines && (isNamedForDice(speaker) || MACHINE_NAME.test(speaker));
  }

  private meet(speaker: string): void {
    if (this.isNamedAsMachine(speaker)) return;
    for (const word of wordsOf(speaker)) if (!this.people.has(word)) this.people.set(word, speaker);
  }

  /** Notes a message that is no more than a roll for someone else. */
  served({ speaker }: Message): void {
    const tally = this.tally.get(speaker ?? '');
    if (tally) tally.served++;
  }

  isMachine({ speaker, kind }: Message): boolean {
    if (speaker === null || kind === 'status') return kind === 'status';
    const { lines = 1, served = 0 } = this.tally.get(speaker) ?? {};
    return served * 2 > lines || this.isNamedAsMachine(speaker);
  }

  /** The speaker whom this name or part of a name stands for. */
  personCalled(name: string): string | undefined {
    const person = this.tally.has(name) ? name : this.people.get(wordsOf(name)[0] ?? '');
    return isSamePerson(person, name) && wordsOf(name).length <= wordsOf(person ?? '').length + 1 ? person : undefined;
  }

  /** The first speaker who is named, with a capital, in a text. */
  personIn(text: string): string | undefined {
    const names = text.slice(0, 200).match(/\p{Lu}\p{L}{2,30}/gu) ?? [];
    return names.map((name) => this.people.get(unaccented(name))).find(Boolean);
  }

  /** A name as a bot writes it, without the marks of a mention. */
  plain(name: string): string {
    return name.replace(/^<@!?(\d+)>$/, (mention, id: string) => this.accounts.get(id) ?? mention).replace(/^@/, '');
  }
}
