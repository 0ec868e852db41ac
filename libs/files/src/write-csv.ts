import { stringify } from 'csv-stringify/sync';

export type CsvValue = string | number | boolean | Date | null;

const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r]/;
const NUMBER_OR_DATE = /^\s*[$€£(.]?\d[\d\s.,:/%)eE+-]*(am|pm)?$/i;
const MONTH = '(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?';
const NAMED_DATE_OR_TRUTH = new RegExp(`^(${MONTH}[ ./-]?\\d+|\\d+[ ./-]?${MONTH}|true|false)$`, 'i');

/** Rows of CSV that a spreadsheet opens safely. The byte order mark, on the first rows, tells Excel that it is UTF-8. */
export function writeCsv(rows: readonly (readonly CsvValue[])[], { continued = false } = {}): string {
  return stringify([...rows], {
    bom: !continued,
    record_delimiter: 'windows',
    // Quoted, or a spreadsheet set to another separator would start a new cell, perhaps a formula, inside a name.
    quoted_string: true,
    cast: { string: keepAsText, boolean: String, date: (date) => date.toISOString() },
  });
}

/** A spreadsheet would run a name such as "=1+1", and make a number or a date of "007" or "May 5". */
function keepAsText(text: string): string {
  return FORMULA.test(text) || NUMBER_OR_DATE.test(text) || NAMED_DATE_OR_TRUTH.test(text) ? `'${text}` : text;
}
