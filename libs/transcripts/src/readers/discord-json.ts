import { z } from 'zod';
import type { Message } from '../transcript';
import { sayOrEmote } from './known-speakers';
import type { Ledger } from './ledger';

const optionalText = z.string().nullish();
const user = z.union([
  z.object({ id: optionalText, name: z.string(), nickname: optionalText, isBot: z.boolean().optional() }),
  // Other exporters save what Discord's own API gives.
  z
    .object({ id: optionalText, username: z.string(), global_name: optionalText, bot: z.boolean().default(false) })
    .transform(({ id, username, global_name, bot }) => ({ id, name: username, nickname: global_name, isBot: bot })),
]);
const embed = z.object({
  author: z.object({ name: optionalText }).nullish(),
  title: optionalText,
  description: optionalText,
  fields: z.array(z.object({ name: optionalText, value: optionalText })).nullish(),
  footer: z.object({ text: optionalText }).nullish(),
});
const exported = z.object({
  id: optionalText,
  type: z.union([z.string(), z.number()]).transform(String).default('Default'),
  timestamp: optionalText,
  timestampEdited: optionalText,
  edited_timestamp: optionalText,
  content: optionalText,
  author: user,
  embeds: z.array(embed).nullish(),
  mentions: z.array(user).nullish(),
  reference: z.object({ messageId: optionalText }).nullish(),
  message_reference: z.object({ message_id: optionalText }).nullish(),
  interaction: z.object({ user }).nullish(),
});
type Exported = z.infer<typeof exported>;

/** Ordinary messages, replies, and answers to slash and context commands. The rest are Discord's own notices. */
const SPOKEN_TYPES = new Set(['Default', 'Reply', '0', '19', '20', '23', 'ChatInputCommand', 'ContextMenuCommand']);
const FRAME = 'export header or footer';

interface Span {
  line: number;
  lastLine: number;
  json: string;
}

/** Messages are parsed one at a time, so that each knows its lines and an interrupted export still reads. */
export function readDiscordJson(ledger: Ledger): void {
  const text = ledger.lines.join('\n');
  let spans = messageSpans(text);
  if (spans.some((span, index) => span.line === spans[index - 1]?.lastLine)) {
    spans = spans.map((span, index) => ({ ...span, line: index + 1, lastLine: index + 1 }));
    ledger.lineCount = spans.length;
    ledger.note('numbered-by-message', 1, 'The export has several messages on a line, so line numbers count messages.');
  }

  const authors = new Map<string, string>();
  const replies = new Map<Message, string>();
  let accounted = 0;
  for (const [index, { line, lastLine, json }] of spans.entries()) {
    if (index % 1024 === 0) ledger.progress(line);
    ledger.noise(accounted + 1, FRAME, line - 1);
    accounted = lastLine;
    const message = parse(json);
    if (message) {
      const recorded = record(ledger, message, { line, lastLine });
      const repliedTo = message.reference?.messageId ?? message.message_reference?.message_id;
      if (message.id) authors.set(message.id, nameOf(message.author));
      if (repliedTo && !message.interaction) replies.set(recorded, repliedTo);
    } else
      for (let at = line; at <= lastLine; at++)
        ledger.unread(at, 'It is not a whole exported message.', ledger.lines[at - 1] ?? '');
  }
  ledger.noise(accounted + 1, FRAME, ledger.lineCount);
  // In an export that is newest first, a reply stands above what it answers.
  for (const [reply, id] of replies) if (authors.has(id)) reply.answers = authors.get(id);

  const stated = /"messageCount":\s{0,9}(\d{1,9})/.exec(text.slice(-200))?.[1];
  if (stated && Number(stated) !== spans.length) {
    ledger.note(
      'message-count',
      ledger.lineCount,
      `The export says that it has ${stated} messages, but it has ${spans.length}. It may have been altered.`,
    );
  }
}

function parse(json: string): Exported | undefined {
  try {
    return exported.safeParse(JSON.parse(json)).data;
  } catch {
    return undefined;
  }
}

const nameOf = (person: z.infer<typeof user>): string => person.nickname || person.name;

function record(ledger: Ledger, message: Exported, span: Omit<Span, 'json'>): Message {
  const { author, interaction } = message;
  const edited = message.timestampEdited ?? message.edited_timestamp;
  const mentioned = new Map(message.mentions?.map((person) => [person.id, nameOf(person)]));
  const text = [message.content, ...(message.embeds ?? []).flatMap(embedRows)]
    .filter(Boolean)
    .join('\n')
    .replace(/<@!?(\d{1,20})>/g, (mention, id: string) => (mentioned.has(id) ? `@${mentioned.get(id)}` : mention));
  const answers = interaction && nameOf(interaction.user);
  const opening = {
    time: ledger.clock.read(message.timestamp ?? undefined),
    speaker: nameOf(author),
    ...(SPOKEN_TYPES.has(message.type) ? sayOrEmote(text) : { kind: 'status' as const, text }),
    account: author.id ?? author.name,
    username: author.name,
    ...(author.isBot !== undefined && { isBot: author.isBot }),
    ...(edited && { edited: ledger.clock.readAside(edited) ?? (true as const) }),
    ...(answers && { answers }),
  };
  return ledger.message(span.line, opening, span.lastLine);
}

function embedRows({ author, title, description, fields, footer }: z.infer<typeof embed>) {
  return [
    author?.name,
    title,
    description,
    ...(fields ?? []).flatMap(({ name, value }) => [name, value]),
    footer?.text,
  ];
}

/** The objects of the `messages` array, or of the whole text where messages were copied out of an export. */
function messageSpans(text: string): Span[] {
  const array = /"messages"\s{0,9}:\s{0,9}\[/.exec(text);
  const from = array ? array.index + array[0].length : 0;
  const spans: Span[] = [];
  let [line, depth, start, startLine, inString] = [1, 0, 0, 1, false];

  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '\n') [line, inString] = [line + 1, false];
    else if (at < from) continue;
    else if (inString && character === '\\' && text[at + 1] !== '\n') at++;
    else if (character === '"') inString = !inString;
    else if (inString) continue;
    else if (character === ']' && depth === 0) break;
    else if (character === '{' && depth++ === 0) [start, startLine] = [at, line];
    else if (character === '}' && depth > 0 && --depth === 0) {
      spans.push({ line: startLine, lastLine: line, json: text.slice(start, at + 1) });
    }
  }
  return depth > 0 ? [...spans, { line: startLine, lastLine: line, json: '' }] : spans;
}
