import fc from 'fast-check';
import { refusalOf } from '#refusal';
import { checkJsonSize, checkSize, readCsv, readDocument } from '.';

const times = <Item>(count: number, item: (index: number) => Item) =>
  Array.from({ length: count }, (_, at) => item(at));
const read = (text: string) => readDocument(Buffer.from(text));
const csv = (text: string) => readCsv(Buffer.from(text), { keyColumn: 'name' });

describe('limits on a file', () => {
  it.each([
    ['fields in one object, which is 2,500', `{${times(2_501, (at) => `"f${at}":1`).join()}}`],
    ['fields in one object, which is 2,500', times(2_501, (at) => `f${at}: 1`).join('\n')],
    ['entries in one list, which is 50,000', `[${'1,'.repeat(50_000)}1]`],
    ['values in all, which is 1,000,000', JSON.stringify(times(21, () => times(50_000, () => 0)))],
    ['nested more than 32', '['.repeat(100_000)],
    ['nested more than 32', times(40, (at) => `${' '.repeat(at)}a:`).join('\n')],
    ['nested more than 32', 'a: &loop [*loop]'],
  ])('refuses by name: %s', (limit, text) => {
    expect(() => read(text)).toThrow(limit);
  });

  it('takes a fight of 20,000 actions and a table of 2,000 entries', () => {
    const action = { type: 'attack', actor: 'a', rolls: { hit: [1, 2] }, source: { lines: [1, 2] }, text: '[{"\\' };
    const skills = Object.fromEntries(times(2_000, (at) => [`skill ${at}`, { cost: 1 }]));
    const file = { tables: { skills }, actions: times(20_000, () => action) };
    expect(read(JSON.stringify(file))).toHaveProperty('actions.length', 20_000);
  });

  it('takes brackets in the prose of YAML for prose, and still refuses a key given twice', () => {
    expect(read(`text: sad ${':['.repeat(50)}`)).toHaveProperty('text');
    expect(() => read('a:\n  b: 1\n  b: 2\nc: {}')).toThrow('Line 3, column 3: Map keys must be unique');
  });

  it('counts the text of JSON as it counts the data', () => {
    const limits = { depth: 2, fields: 3, entries: 4, values: 8 };
    const agree = fc.property(fc.jsonValue({ maxDepth: 4 }), (value) => {
      const ofText = refusalOf(() => checkJsonSize(JSON.stringify(value, null, 1), limits));
      expect(ofText?.message).toBe(refusalOf(() => checkSize(value, limits))?.message);
    });
    fc.assert(agree, { seed: 1, numRuns: 300 });
  });

  it('refuses too many rows or columns, but not the empty rows that end a spreadsheet', () => {
    expect(() => csv(`name\n${'a\n'.repeat(50_000)}`)).toThrow('rows, which is 50,000');
    expect(() => csv(`name,${times(1_000, (at) => `c${at}`).join()}\na`)).toThrow('columns, which is 1,000');
    expect(csv(`name,level\r\nAsh,\r\n${',\r\n'.repeat(60_000)}`).rows).toEqual([{ row: 2, cells: ['Ash', ''] }]);
  });
});
