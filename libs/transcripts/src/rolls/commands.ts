import type { Message } from '../transcript';
import { EXPRESSION } from './notation';

const COMMAND = new RegExp(
  String.raw`^(?:\S{1,30}[:,] )?(?:[!./@$+?~\x60]{1,2}(?:r|rr|rrr|d|roll|dice) |roll |dice |[!.]|(?=\d{0,3}d\d))(?:\d\d? )?(?<expression>${EXPRESSION})(?: #? ?(?<comment>.{1,80}))?$`,
  'i',
);

/** A bot answers at once; a command this many messages back was ignored. */
const PATIENCE = 8;

interface Command {
  index: number;
  speaker: string;
  expression: string;
  comment: string | undefined;
}

export const isRollCommand = (text: string): boolean => COMMAND.test(text);

const same = (a: string, b: string): boolean => {
  const plain = (expression: string) => expression.toLowerCase().replace(/\s/g, '').replace(/^d/, '1d');
  return plain(a) === plain(b);
};

/** The roll commands that no bot has answered yet: some bots name neither the roller nor the dice. */
export class Commands {
  private waiting: Command[] = [];

  hear(message: Message, index: number): void {
    if (this.waiting.length > 0) this.waiting = this.waiting.filter((command) => command.index >= index - PATIENCE);
    const { expression, comment } = (message.kind === 'say' && COMMAND.exec(message.text)?.groups) || {};
    if (expression && message.speaker) this.waiting.push({ index, speaker: message.speaker, expression, comment });
  }

  /** With no name, anyone's but the answering speaker's own. */
  askedBy(name: string, answerer: string | null): string | undefined {
    return this.waiting.find(({ speaker }) => speaker !== answerer && (name === '' || speaker === name))?.expression;
  }

  /** Bots answer in order, so a roll belongs to the oldest command that it fits. */
  answer(roller: string | undefined, expression: string | undefined): Command | undefined {
    const theirs = this.waiting.filter((command) => roller === undefined || command.speaker === roller);
    const exact = theirs.find((command) => expression === undefined || same(command.expression, expression));
    const command = exact ?? (roller === undefined ? undefined : theirs[0]);
    this.waiting = this.waiting.filter((other) => other !== command);
    return command;
  }
}
