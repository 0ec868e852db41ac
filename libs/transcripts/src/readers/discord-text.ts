import { withoutDiscriminator } from './discord-csv';
import { sayOrEmote } from './known-speakers';
import type { Ledger } from './ledger';
import { plainStamp } from './stamps';

export const DISCORD_TEXT_HEADER = new RegExp(
  String.raw`^\[(\d{1,4}[-/.] ?(?:\d\d?|\p{L}{3,5}\.?)[-/.] ?\d{1,4}[^\]\d]{1,10}\d\d?(?:[:.]| h |h)\d\d[^\]]{0,14})\] ([^\s<*](?:(?!: ).){0,79}?)(?: \(pinned\))?\s{0,9}$`,
  'u',
);
export const EXPORT_RULE = /^={30,100}\s{0,9}$/;

const FOOTER = /^Exported ([\d,.\s]{1,15}) message\(s\)/;
const BLOCK = /^\{(Attachments|Embed|Stickers|Reactions|Forwarded Message)\}\s{0,9}$/;
const NOTICE = /^(?:Pinned a message|Joined the server|Started a thread|Added a recipient|Removed a recipient)\.$/;

/** DiscordChatExporter's plain text. */
export function readDiscordText(ledger: Ledger): void {
  // The exporter sets messages apart with blank lines, so a header without one before it was typed by a player.
  const isSpaced = ledger.lines.some((text) => EXPORT_RULE.test(text));
  ledger.settleDateOrder(stampsIn(ledger.lines));
  let skipping: string | undefined;
  let counted = 0;

  ledger.eachLine((text, line) => {
    const followsGap = line === 1 || ledger.lines[line - 2]?.trim() === '';
    const [, stamp, author] = DISCORD_TEXT_HEADER.exec(ledger.lines[line - 1] ?? '') ?? [];
    if (author && (followsGap || !isSpaced || !ledger.current)) {
      skipping = undefined;
      ledger.message(line, {
        time: ledger.clock.read(plainStamp(stamp ?? '')),
        speaker: withoutDiscriminator(author),
        kind: 'say',
        account: author,
      });
      return 1;
    }
    const frame = frameLength(ledger.lines, line - 1);
    if (frame > 0) {
      const stated = FOOTER.exec(ledger.lines[line] ?? '')?.[1]?.replace(/\D/g, '');
      const found = ledger.messages.length - counted;
      if (stated && Number(stated) !== found) {
        ledger.note(
          'message-count',
          line + 1,
          `The footer counts ${stated} messages, but there are ${found}. A player may have typed a header, or the file was altered.`,
        );
      }
      counted = ledger.messages.length;
      ledger.endMessage();
      ledger.noise(line, 'export header or footer', line + frame - 1);
      return frame;
    }
    const block = BLOCK.exec(text)?.[1]?.toLowerCase();
    if (block && skipping !== 'forwarded message') skipping = block === 'embed' ? undefined : block;
    const noise = skipping ?? block;
    if (noise) ledger.noise(line, noise);
    else ledger.extend(line, text);
    return 1;
  });

  for (const message of ledger.messages) {
    Object.assign(message, NOTICE.test(message.text) ? { kind: 'status' } : sayOrEmote(message.text));
  }
}

function* stampsIn(lines: readonly string[]) {
  for (const [index, text] of lines.entries()) {
    const stamp = DISCORD_TEXT_HEADER.exec(text)?.[1];
    if (stamp) yield { line: index + 1, stamp: plainStamp(stamp) };
  }
}

/** How many lines the export's header or footer takes, if one begins here. A topic can run to several. */
function frameLength(lines: readonly string[], index: number): number {
  const next = lines[index + 1] ?? '';
  if (!EXPORT_RULE.test(lines[index] ?? '') || !(next.startsWith('Guild: ') || FOOTER.test(next))) return 0;
  const closing = lines.slice(index + 2, index + 60).findIndex((text) => EXPORT_RULE.test(text));
  return closing === -1 ? 2 : closing + 3;
}
