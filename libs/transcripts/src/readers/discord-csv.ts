import { parse } from 'csv-parse/sync';
import { sayOrEmote } from './known-speakers';
import type { Ledger } from './ledger';
import { plainStamp } from './stamps';

/** DiscordChatExporter's names come first; the others are those of other exporters. */
const COLUMNS = {
  author: ['author', 'username', 'user', 'authorname', 'name'],
  date: ['date', 'timestamp', 'time', 'datetime'],
  content: ['content', 'message', 'text'],
  account: ['authorid', 'userid'],
  attachments: ['attachments'],
};
type Column = keyof typeof COLUMNS;

/** The delimiter and the place of each column, if the line is an export's header. */
export function csvHeader(text: string): { delimiter: string; places: Record<string, number> } | undefined {
  const delimiter = text.length < 400 ? /[,;\t]/.exec(text)?.[0] : undefined;
  if (delimiter === undefined) return undefined;
  const names = text
    .toLowerCase()
    .split(delimiter)
    .map((name) => name.replace(/[^a-z]/g, ''));
  const placeOf = (known: string[]) => known.map((name) => names.indexOf(name)).find((at) => at !== -1) ?? -1;
  const places = Object.fromEntries(Object.entries(COLUMNS).map(([column, known]) => [column, placeOf(known)]));
  return [places.author, places.date, places.content].includes(-1) ? undefined : { delimiter, places };
}

const USUAL_HEADER = { delimiter: ',', places: { account: 0, author: 1, date: 2, content: 3, attachments: 4 } };

/** Far more than a Discord message can hold, so a stray quote cannot swallow the rest of the file. */
const MAX_ROW_LINES = 2000;

interface Row {
  line: number;
  lastLine: number;
  fields: string[] | undefined;
}

export function readDiscordCsv(ledger: Ledger): void {
  const headerIndex = ledger.lines.slice(0, 50).findIndex(csvHeader);
  const header = ledger.lines[headerIndex] ?? '';
  const { delimiter, places } = csvHeader(header) ?? USUAL_HEADER;
  const field = (row: Row, name: Column) => row.fields?.[places[name] ?? -1];
  const stampOf = (row: Row) => plainStamp(field(row, 'date')?.slice(0, 60) ?? '');
  const rows = splitRows(ledger, headerIndex + 1, delimiter);
  ledger.noise(1, 'export header', headerIndex + 1);
  ledger.settleDateOrder(rows.map((row) => ({ line: row.line, stamp: stampOf(row) })));

  for (const row of rows) {
    const [author, content, account] = [field(row, 'author'), field(row, 'content'), field(row, 'account')];
    if (row.fields?.every((value) => value.trim() === '') || ledger.lines[row.line - 1] === header) {
      ledger.noise(row.line, 'empty row or header', row.lastLine);
    } else if (!author || content === undefined) {
      for (let line = row.line; line <= row.lastLine; line++) {
        ledger.unread(line, 'It is not a row with an author, a date and content.', ledger.lines[line - 1] ?? '');
      }
    } else {
      const time = ledger.clock.read(stampOf(row));
      const opening = {
        time,
        speaker: withoutDiscriminator(author.trim()),
        account: account || author,
        ...sayOrEmote(content),
      };
      const message = ledger.message(row.line, opening, row.lastLine);
      if (row.lastLine > row.line) message.rowLines = message.text.split('\n').map((_, index) => row.line + index);
      if (content === '' && !field(row, 'attachments')) {
        ledger.note(
          'missing-embeds',
          row.line,
          `${message.speaker} has an empty message. CSV exports leave out embeds, where bots often put their rolls: export as JSON instead.`,
        );
      }
    }
  }
}

export const withoutDiscriminator = (author: string): string => author.replace(/#\d{4}$/, '');

/** A row ends at the first line end outside quotes. Each is parsed alone, so that one bad row costs only itself. */
function splitRows(ledger: Ledger, from: number, delimiter: string): Row[] {
  const rows: Row[] = [];
  let [start, quotes] = [from, 0];
  for (let index = from; index < ledger.lines.length; index++) {
    quotes += (ledger.lines[index] ?? '').split('"').length - 1;
    if (quotes % 2 === 1 && index - start < MAX_ROW_LINES && index < ledger.lines.length - 1) continue;
    const text = ledger.lines.slice(start, index + 1).join('\n');
    rows.push({ line: start + 1, lastLine: index + 1, fields: parseRow(text, delimiter) });
    [start, quotes] = [index + 1, 0];
    if (rows.length % 4096 === 0) ledger.progress(index);
  }
  return rows;
}

function parseRow(text: string, delimiter: string): string[] | undefined {
  if (!text.includes('"')) return text.split(delimiter);
  try {
    const records = parse(text, { delimiter, record_delimiter: '\n' });
    return records.length === 1 ? records[0] : undefined;
  } catch {
    return undefined;
  }
}
