import { render } from './markup';
import { renderInParts } from './parts';

const reportWith = (quote, items = ['Action 3 is void.']) => [
  { heading: 'Ruling r1: Ash against Bo' },
  { label: 'Reason', quote },
  { label: 'Decided', items },
  { label: 'Result', text: 'a win for Ash' },
];

it('a report that fits is one part, as it is', () => {
  expect(renderInParts(reportWith('So.'), 'markdown')).toEqual([render(reportWith('So.'), 'markdown')]);
});

it.each([
  ['words', '# zork wins '.repeat(400)],
  ['marks that are all escaped', `zork${'*'.repeat(4000)}`],
  ['pairs of UTF-16 units', `zork${'🗡'.repeat(3000)}`],
  ['short lines', 'zork\r'.repeat(900)],
])("a long reason of %s comes whole, in numbered parts, and never as the report's own words", (_, reason) => {
  const parts = renderInParts(reportWith(reason), 'markdown');
  expect(parts.length).toBeGreaterThan(1);
  parts.forEach((part, index) => {
    expect(part.length).toBeLessThanOrEqual(2000);
    expect(part).toContain(`(${index + 1}/${parts.length})`);
    expect(part.replace(/^> .*/gm, '')).not.toMatch(/zork|🗡|\\/u);
  });
  const quoted = parts.flatMap((part) => part.match(/(?<=^> ).*/gm) ?? []);
  expect(quoted.join('').replace(/[\\\s]/g, '')).toBe(reason.replace(/\s/g, ''));
  expect(parts.at(-1)).toContain('**Result:** a win for Ash');
});

it('a long list goes on under its label', () => {
  const items = Array.from({ length: 200 }, (_, index) => `Action ${index} is void.`);
  const parts = renderInParts(reportWith('So.', items), 'markdown');
  expect(parts.flatMap((part) => part.match(/(?<=^- ).*/gm) ?? [])).toEqual(items);
  expect(parts[1]).toMatch(/^\*\*Decided:\*\*\n- Action/);
});
