import { Refusal } from '#refusal';

const AS_TEXT = 'Open it, copy the log, and paste it or save it as plain text.';
const FROM_A_TABLE =
  'Write the fight as a fight file, or retype the lines as "Name: text" with each roll as "Name: 1d100 = 41".';

function refuse(what: string, instead: string): never {
  throw new Refusal('invalid', `This is ${what}, which cannot be read. ${instead}`);
}

/** Refuses, by its first bytes, a file that is not plain text. */
export function refuseContainers(bytes: Uint8Array): void {
  const head = Buffer.from(bytes.subarray(0, 8192)).toString('latin1');
  const begins = (...marks: string[]) => marks.some((mark) => head.startsWith(mark));
  if (begins('%PDF-')) refuse('a PDF file', AS_TEXT);
  if (begins('{\\rtf')) refuse('a rich text (RTF) document', AS_TEXT);
  if (begins('\xd0\xcf\x11\xe0')) refuse('a Word or Excel document', AS_TEXT);
  if (begins('\x89PNG', '\xff\xd8\xff', 'GIF87a', 'GIF89a') || (begins('RIFF') && head.startsWith('WEBP', 8)))
    refuse('a picture', 'Ask for the saved log, or for the text copied from the chat window.');
  if (begins('Rar!\x1a', '7z\xbc\xaf')) refuse('a RAR or 7z archive', 'Unpack it, and give the log inside.');
  if (!begins('PK\x03\x04')) return;
  if (/word\/|opendocument\.text/.test(head)) refuse('a Word or OpenDocument file', AS_TEXT);
  if (/xl\/|opendocument\.spreadsheet/.test(head))
    refuse('a spreadsheet', 'Save it as CSV, or give the original export.');
  refuse('a zip archive', 'Unpack it, and give the log inside.');
}

const HTML =
  /^\s{0,99}(?:<\?xml[^>]{0,99}>\s{0,9})?<(?:!doctype html|!--|(?:html|head|body|meta)>(?! \w)|(?:html|head|body|meta|div|span|font|table|p) [a-z-]{2,20}=)/i;
/** Roll20 puts each bracket and die of a roll on a line of its own. */
const ROLL20 = /rolling [^\n]{0,20}d\d[^\n]{0,60}\n\s{0,4}\(\s{0,4}\n\s{0,4}\d{1,5}\s{0,4}\n/i;
const FOUNDRY = /(?:^|\n)-{27}\n\[[^\]\n]{8,30}\] [^\n]{1,60}\n/;

/** Refuses text whose lines would otherwise be misread as those of a format that is known. */
export function refuseForeignText(lines: readonly string[]): void {
  const head = lines
    .slice(0, 2000)
    .map((text) => text.slice(0, 400))
    .join('\n');
  if (HTML.test(head)) {
    if (/chatlog__|preamble__/.test(head))
      refuse("DiscordChatExporter's HTML export", 'Export the channel again as JSON.');
    if (/roll20|textchatcontainer/i.test(head)) refuse('a Roll20 chat archive', FROM_A_TABLE);
    refuse('an HTML page', 'Open it in a browser, copy the text, and paste that.');
  }
  if (ROLL20.test(head)) refuse('a Roll20 chat log', FROM_A_TABLE);
  const isJson = /^\s{0,99}[[{]\s{0,99}[{"]/.test(head);
  if (FOUNDRY.test(head) || (isJson && /"speaker": ?\{/.test(head) && /"(?:alias|whisper)":/.test(head)))
    refuse('a Foundry VTT chat log', FROM_A_TABLE);
  if (isJson && /"(?:date_unixtime|text_entities)":/.test(head))
    refuse('a Telegram export', 'Retype the lines as "Name: text", or write the fight as a fight file.');
}
