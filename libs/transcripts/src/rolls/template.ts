import { Refusal } from '#refusal';
import { EXPRESSION, withBonus } from './notation';
import { fromGroups, type Groups, type Wording } from './wording';

export const MAX_TEMPLATES = 20;
export const MAX_TEMPLATE_LENGTH = 200;

const FACE = String.raw`(?:\d{1,5}|X)`;
const NUMBERS: Partial<Record<string, string>> = {
  faces: String.raw`(?<!\d)${FACE}(?:(?: ?[,+] ?| )${FACE}){0,29}(?!\d)`,
  total: String.raw`(?<!\d)-?\d{1,9}(?!\d)`,
  sides: String.raw`(?<!\d)\d{1,5}(?!\d)`,
  count: String.raw`(?<!\d)\d{1,3}(?!\d)`,
  expression: EXPRESSION,
};
const FREE_TEXT = ['roller', 'label', 'any'];
const PLACEHOLDER = /\{([^{}]*)\}/;
/** A roll is a short line; this keeps twenty templates over a long paragraph cheap. */
const MAX_ROW = 500;

/** Free text, then the fixed words and numbers that end it. */
interface Segment {
  text: string | undefined;
  source: string;
}

export function compileTemplates(templates: readonly string[]): Wording[] {
  if (templates.length > MAX_TEMPLATES) throw new Refusal('invalid', `Give at most ${MAX_TEMPLATES} templates.`);
  return templates.map(compileTemplate);
}

/**
 * A template is matched like a shell wildcard: each run of fixed words and numbers is found once, left to right, and
 * free text is whatever lies between. Nothing is tried twice, so the time is linear in the line whatever the template.
 */
export function compileTemplate(template: string): Wording {
  const segments = segmentsOf(template).map(({ text, source }) => ({
    text,
    pattern: new RegExp(source || '$', 'dgi'),
  }));
  return {
    name: template,
    isFirstPerson: true,
    read(row) {
      if (row.length > MAX_ROW) return [];
      const groups: Groups = {};
      const spans: Partial<Record<string, [number, number]>> = {};
      let position = 0;
      for (const { text, pattern } of segments) {
        pattern.lastIndex = position;
        const match = pattern.exec(row);
        if (!match) return [];
        Object.assign(groups, match.groups, text && { [text]: row.slice(position, match.index).trim() || undefined });
        Object.assign(spans, match.indices?.groups);
        position = pattern.lastIndex;
      }
      if (groups.count && groups.sides) groups.expression ??= `${groups.count}d${groups.sides}`;
      if (groups.expression && spans.faces && spans.total)
        groups.expression = withBonus(groups.expression, row.slice(spans.faces[1], spans.total[0]));
      return [fromGroups(groups)];
    },
  };
}

function segmentsOf(template: string): Segment[] {
  const pieces = template.trim().split(PLACEHOLDER);
  const names = pieces.filter((_, index) => index % 2 === 1).map((name) => name.trim().toLowerCase());
  const words = pieces.filter((_, index) => index % 2 === 0);
  const fault = faultOf(template, names, words);
  if (fault) throw new Refusal('invalid', `The template "${template.slice(0, MAX_TEMPLATE_LENGTH)}" ${fault}.`);

  let segment: Segment = { text: undefined, source: literal(words[0]) };
  const segments = [segment];
  for (const [index, name] of names.entries()) {
    if (FREE_TEXT.includes(name)) segments.push((segment = { text: name, source: '' }));
    else segment.source += `(?<${name}>${NUMBERS[name]})`;
    segment.source += literal(words[index + 1]);
  }
  return segments.filter(({ text, source }) => text !== undefined || source !== '');
}

const literal = (words = ''): string => words.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&').replace(/\s+/g, '\\s{1,3}');

function faultOf(template: string, names: string[], words: string[]): string | undefined {
  const known = [...FREE_TEXT, ...Object.keys(NUMBERS)];
  const unknown = names.find((name) => !known.includes(name));
  const repeated = names.find((name, index) => name !== 'any' && names.indexOf(name) !== index);
  if (template.length > MAX_TEMPLATE_LENGTH) return `is longer than ${MAX_TEMPLATE_LENGTH} characters`;
  if (unknown !== undefined)
    return `has {${unknown}}, which is not one of ${known.map((name) => `{${name}}`).join(', ')}`;
  if (repeated) return `has {${repeated}} twice`;
  if (!names.includes('faces') && !names.includes('total')) return 'needs {faces} or {total}';
  if (words.slice(1, -1).includes('')) return 'needs something between each two placeholders';
  if (words.join('').trim() === '') return 'needs a word or a sign of its own, or it would match any number';
  return undefined;
}
