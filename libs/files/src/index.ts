export { decodeText, type DecodedText } from './decode-text';
export { readCsv, type CsvRow, type CsvTable } from './read-csv';
export * from './columns';
export { writeCsv, type CsvValue } from './write-csv';
export { readDocument, startsAsJson } from './read-document';
export * from './limits';
