import { readBody, readColumns, splitStamp, stripFormatting } from './irc-lines';
import type { Ledger } from './ledger';

/** The lines with which mIRC, HexChat and irssi open a block, close it or change the day. Translations keep the date. */
const DATED_HEADER =
  /^(?:Session (?:Start|Close|Time)|\*{4} |--- (?:Log (?:opened|closed)|Day changed)|[\p{L} ']{5,40}: (?=\w{3} \w{3} \d\d \d\d:\d\d:\d\d \d{4}$))/u;
const HEADER_DATE = /\p{L}{3,5}\.? {1,2}\d\d? (?:\d\d:\d\d:\d\d )?\d{4}/u;
const OTHER_HEADER = /^(?:Session Ident: |[\p{L} ']{5,40}: [#&]\S{1,64}$|(?:Start|End) of \S{1,64} buffer: |-$)/u;

/** One reader serves every client: they differ in their stamps and markers, and pastes mix them. */
export function readIrc(ledger: Ledger): void {
  const starIsAlwaysEmote = ledger.format === 'znc' || ledger.format === 'irssi';
  ledger.settleDateOrder(
    ledger.lines.flatMap((text, index) => {
      const stamp = /^[[(]?(\d\d?[-/]\d\d?[-/]\d{2,4} [\d:]{4,8}(?: [AP]M)?)/.exec(text)?.[1];
      return stamp ? [{ line: index + 1, stamp }] : [];
    }),
  );

  ledger.eachLine((raw, line) => {
    const text = stripFormatting(raw);
    if (text.trim() === '') return ledger.noise(line, 'blank');
    if (DATED_HEADER.test(text) || OTHER_HEADER.test(text)) return readHeader(ledger, text, line);

    const { stamp, body, isColumns, hasLostColour } = splitStamp(text);
    if (hasLostColour) {
      const message =
        'Colour codes lost their control byte and left digits behind, so a roll of 47 may read 0347. Use the saved file if you can.';
      ledger.note('lost-colour-codes', line, message);
    }
    if (/^\*{4} {2}\w/.test(body)) return ledger.noise(line, 'header');
    const time = ledger.clock.read(stamp);
    if (stamp !== undefined && time === null) return ledger.unread(line, `"${stamp}" is not a time of day.`, text);

    const isRow = ledger.format === 'weechat' && stamp === undefined;
    const entry = isColumns ? readColumns(body) : isRow ? undefined : readBody(body, starIsAlwaysEmote);
    if (entry) ledger.message(line, { time, ...entry });
    else if (stamp !== undefined) ledger.message(line, { time, speaker: null, kind: 'status', text: body });
    // mIRC indents what it wraps, and WeeChat writes the further rows of a post as they are.
    else if (/^\s{2}/.test(text) || isRow) ledger.extend(line, text.trim());
    else ledger.unread(line, 'It has no stamp and no <nick>.', text);
  });
}

function readHeader(ledger: Ledger, text: string, line: number): void {
  const date = HEADER_DATE.exec(text)?.[0];
  if (date) ledger.clock.startAt(date);
  ledger.endMessage();
  ledger.noise(line, 'header');
}
