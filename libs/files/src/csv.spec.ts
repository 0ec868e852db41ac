import iconv from 'iconv-lite';
import { readCsv } from './read-csv';
import { writeCsv } from './write-csv';

const read = (file) => readCsv(Buffer.from(file), { keyColumn: 'name' });
const CLEAN = 'Name,Faction,Level\nZoë,,10\n"Bo, the Bold",Raiders,12\n';
const CELLS = [
  ['Zoë', '', '10'],
  ['Bo, the Bold', 'Raiders', '12'],
];

describe('reading CSV', () => {
  it.each([
    ['as it should be', CLEAN],
    ['by Excel, as UTF-8', `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`],
    [
      'by Excel in Europe',
      iconv.encode('Name;Faction;Level\r\nZoë;;10\r\nBo, the Bold;Raiders;12\r\n;;\r\n', 'cp1252'),
    ],
    ['as Unicode text', iconv.encode('Name\tFaction\tLevel\nZoë\t\t10\nBo, the Bold\tRaiders\t12', 'utf-16')],
    ['on an old Mac', CLEAN.replaceAll('\n', '\r').normalize('NFD')],
    ['with a separator line', `sep=,\n${CLEAN}`],
    ['under a title', `Name,Spring roster\n\n${CLEAN}`],
    ['by hand', 'Name, Faction, Level \n Zoë , , 10\n   \n"Bo, the Bold", "Raiders", 12'],
    ['from a chat', `\`\`\`csv\n${CLEAN}\`\`\`\n`],
  ])('reads a table saved %s', (_, file) => {
    const { header, rows } = read(file);
    expect(header).toEqual(['Name', 'Faction', 'Level']);
    expect(rows.map(({ cells }) => cells)).toEqual(CELLS);
  });

  it('numbers rows as the spreadsheet does', () => {
    const { rows } = read('Roster\n\nname,note\nAsh,"two\nlines"\n\nBo "Slim" Reed,\n');
    expect(rows).toEqual([
      { row: 4, cells: ['Ash', 'two\nlines'] },
      { row: 6, cells: ['Bo "Slim" Reed', ''] },
    ]);
  });

  it.each([
    ['', 'The file is empty.'],
    ['level\n10', 'one column must be headed "name"'],
    ['name,level\nAsh,1\n"Bo,2\nCy,3\n', 'Row 3 cannot be read: a quotation mark is never closed.'],
    ['PK\x03\x04', 'This is a workbook'],
  ])('says what is wrong with %j', (file, message) => {
    expect(() => read(file)).toThrow(message);
  });
});

describe('writing CSV', () => {
  it.each(['=1+1', '+Ash', '-Ash-', '@Ash', '\tAsh', ' =1', '007', '1-2', '1e5', 'May 5', 'TRUE'])(
    'keeps the name %j as text',
    (name) => {
      expect(writeCsv([[name]])).toBe(`\uFEFF"'${name}"\r\n`);
    },
  );

  it('leaves numbers as numbers, and ordinary names alone', () => {
    expect(writeCsv([[-3, true, null, 'Marcus 2', 'a;=1']], { continued: true })).toBe(
      '-3,true,,"Marcus 2","a;=1"\r\n',
    );
  });

  it('writes what it can read back', () => {
    const names = ['=Ash', '007', 'Bo "Slim", Reed', "'Tis Zoë"];
    const { rows } = read(writeCsv([['name'], ...names.map((name) => [name])]));
    expect(rows.map(({ cells }) => cells[0])).toEqual(names);
  });
});
