import type { Message } from '../transcript';
import { EXPRESSION, FATE_DICE } from './notation';

const WORD = String.raw`(?:r|rr|rrr|d|(?:skill|gm|private)?roll|dice|random(?: roll)?)`;
const ADDRESS = String.raw`(?:\S{1,30}[:,] |\w{2,16} issued server command: )?`;
const PREFIX = String.raw`[!./@$+?~&\x60]{1,2}`;
const COMMENT = String.raw`(?:(?: {1,2}[#!]?| {0,2}#) ?(?<comment>.{1,80}))?$`;
const WITH_DICE = new RegExp(
  String.raw`^${ADDRESS}(?:${PREFIX}${WORD} |roll |dice |r ?|[!.&]|(?=(?:\d\d?#)?\d{0,3}d\d))(?:(?<times>\d\d?) )?(?<expression>${EXPRESSION}|${FATE_DICE})${COMMENT}`,
  'i',
);
const WITHOUT_DICE = new RegExp(
  String.raw`^${ADDRESS}[!./@$]${WORD}(?: (?:1\.\.|1-)?(?<sides>\d{1,5}))?${COMMENT}`,
  'i',
);
const PREFIXED = new RegExp(String.raw`^${ADDRESS}(?:(?!//|\.\.)${PREFIX}${WORD}(?: |$)|[!.]\d{0,3}d\d)`, 'i');
/** Rollem and Avrae roll what stands in brackets within a post. */
const INLINE = new RegExp(String.raw`\[(?<expression>${EXPRESSION})(?: (?<comment>[^\]]{1,60}))?\]`, 'g');
const MAY_ASK = /d[\d%]|\ddf|^[!./@$]|command: /im;

/** A bot answers at once; a command this many messages back was ignored. */
const PATIENCE = 8;
const MOST_WAITING = 40;

export interface Command {
  index: number;
  speaker: string;
  expression: string | undefined;
  comment: string | undefined;
  /** How many rolls it asks for and has not yet had. */
  times: number;
}

export const isRollCommand = (text: string): boolean => WITH_DICE.test(text) || WITHOUT_DICE.test(text);

/** Addressed to a bot beyond doubt, so that no number in it is a result. */
export const isPrefixedCommand = (text: string): boolean => PREFIXED.test(text);

const same = (a: string, b: string): boolean => {
  const plain = (expression: string) =>
    expression
      .toLowerCase()
      .replace(/\s|^\d+#/g, '')
      .replace(/^d/, '1d');
  return plain(a) === plain(b);
};

/** A paste runs one person's messages together, so any row can be a command. */
export function commandsIn({ kind, speaker, text }: Message, index: number): Command[] {
  if (kind === 'status' || speaker === null || !MAY_ASK.test(text)) return [];
  return text.split('\n').flatMap((row) => {
    const whole = kind === 'say' ? (WITH_DICE.exec(row) ?? WITHOUT_DICE.exec(row)) : null;
    return (whole ? [whole] : [...row.matchAll(INLINE)]).map(
      ({ groups: { expression, sides, comment, times } = {} }) => ({
        index,
        speaker,
        expression: expression?.replace(/^\d+#/, '') ?? (sides && `1d${sides}`),
        comment: comment?.replace(/^\((.*)\)$/, '$1'),
        times: Number(times ?? /^(\d+)#/.exec(expression ?? '')?.[1] ?? 1),
      }),
    );
  });
}

/** The roll commands that no bot has answered yet: some bots name neither the roller nor the dice. */
export class Commands {
  private waiting: Command[] = [];

  hear(message: Message, index: number): void {
    const heard = commandsIn(message, index);
    if (this.waiting.length + heard.length === 0) return;
    this.waiting = [...this.waiting.filter((command) => command.index >= index - PATIENCE), ...heard].slice(
      -MOST_WAITING,
    );
  }

  /** With no name, anyone's but the answering speaker's own. */
  askedBy(name: string, answerer: string | null): Command | undefined {
    return this.waiting.find(({ speaker }) => speaker !== answerer && (name === '' || speaker === name));
  }

  /** Bots answer in order, so a roll belongs to the oldest command that it fits. */
  answer(answerer: string | null, roller: string | undefined, expression: string | undefined): Command | undefined {
    const theirs = this.waiting.filter(({ speaker }) =>
      roller === undefined ? speaker !== answerer : speaker === roller,
    );
    const exact = theirs.find((command) => !expression || !command.expression || same(command.expression, expression));
    const command = exact ?? (roller === undefined ? undefined : theirs[0]);
    if (command && --command.times <= 0) this.waiting = this.waiting.filter((other) => other !== command);
    return command;
  }
}
