import { type Block, LINE_BREAK, type Markup, render } from './markup';

/** What Discord takes in one message. */
const MOST_CHARACTERS = 2000;
const ROOM_FOR_NUMBERING = 20;
/** Escaping at most doubles text, so this much always fits in a part. It breaks at a space where it can. */
const STRETCH = /(?:.{1,450}(?:\s|$)|.{1,450})/gsu;

const stretchesOf = (text: string) => text.match(STRETCH) ?? [text];

/**
 * A report as messages that each fit. It is divided before it is rendered, so a part never starts inside a quotation
 * or an escape, where somebody's words would pass for the report's own.
 */
export function renderInParts(blocks: readonly Block[], markup: Markup): string[] {
  const whole = render(blocks, markup);
  if (whole.length <= MOST_CHARACTERS) return [whole];
  const parts: Block[][] = [];
  for (const piece of blocks.flatMap(piecesOf)) {
    const longer = extended(parts.at(-1) ?? [], piece);
    if (render(longer, markup).length > MOST_CHARACTERS - ROOM_FOR_NUMBERING) parts.push([piece]);
    else parts.splice(-1, 1, longer);
  }
  return parts.map((part, index) => `${render(part, markup)}\n(${index + 1}/${parts.length})\n`);
}

function piecesOf(block: Block): Block[] {
  if ('items' in block) return block.items.flatMap(stretchesOf).map((item) => ({ ...block, items: [item] }));
  if ('text' in block) return stretchesOf(block.text).map((text) => ({ ...block, text }));
  if (!('quote' in block)) return [block];
  const lines = block.quote.split(LINE_BREAK).flatMap(stretchesOf);
  return lines.map((quote) => ({ ...block, quote }));
}

/** Pieces of one list or quotation come together again under their label. */
function extended(part: readonly Block[], piece: Block): Block[] {
  const last = part.at(-1);
  if (last && 'items' in last && 'items' in piece && last.label === piece.label)
    return part.with(-1, { ...last, items: [...last.items, ...piece.items] });
  if (last && 'quote' in last && 'quote' in piece && last.label === piece.label)
    return part.with(-1, { ...last, quote: `${last.quote}\n${piece.quote}` });
  return [...part, piece];
}
