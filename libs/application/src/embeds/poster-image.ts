import type { SKRSContext2D } from '@napi-rs/canvas';
import { COLUMNS, heightFor, NOBODY, type Poster, SIZES } from './poster';

/** By the family that each is given here. A bare server has no font; these have Latin, Greek, Cyrillic, Hebrew and Arabic. */
const FONTS = { Plain: 'DejaVuSans.ttf', Heavy: 'DejaVuSans-Bold.ttf' };

const { width, margin, heading, row, foot } = SIZES;
const GRAPHEMES = new Intl.Segmenter();

export type Drawn = Omit<Poster, 'link'>;

/** Where a text is anchored, and how wide it may be. */
type Slot = readonly [x: number, room: number, align: 'left' | 'right'];

const ACROSS: Slot = [margin, width - 2 * margin, 'left'];
const SLOTS: Record<keyof typeof COLUMNS, Slot> = {
  rank: [margin, 32, 'left'],
  name: [margin + 34, 270, 'left'],
  rating: [width - margin - 108, 68, 'right'],
  record: [width - margin, 100, 'right'],
};

/** A forum shows an image at its own size, so it is drawn at one pixel to a CSS pixel. */
export async function imageOf({ title, subtitle, rows, note, colours }: Drawn): Promise<Buffer> {
  // The library is large, and most nodes never need it.
  const { createCanvas, GlobalFonts } = await import('@napi-rs/canvas');
  for (const [family, file] of Object.entries(FONTS)) {
    if (!GlobalFonts.has(family)) GlobalFonts.registerFromPath(require.resolve(`dejavu-fonts-ttf/ttf/${file}`), family);
  }
  const height = heightFor(rows.length);
  const canvas = createCanvas(width, height);
  const pen = canvas.getContext('2d');
  const band = (colour: string, top: number, tall: number) => {
    pen.fillStyle = colour;
    pen.fillRect(0, top, width, tall);
  };
  const write = (text: string, [x, room, align]: Slot, middle: number, font: string, colour: string) => {
    Object.assign(pen, { font, fillStyle: colour, textAlign: align, textBaseline: 'middle' });
    pen.fillText(cutTo(room, text, pen), x, middle);
  };

  band(colours.page, 0, height);
  band(colours.accent, 0, 4);
  write(title, ACROSS, 30, '20px Heavy', colours.text);
  write(subtitle, ACROSS, 54, '13px Plain', colours.muted);
  const middleOf = (line: number) => heading + (line + 0.5) * row;
  for (const column of ['rank', 'name', 'rating', 'record'] as const)
    write(COLUMNS[column], SLOTS[column], middleOf(0), '12px Plain', colours.muted);
  for (const [index, { rank, name, rating, record }] of rows.entries()) {
    const middle = middleOf(index + 1);
    if (index % 2 === 0) band(colours.stripe, middle - row / 2, row);
    write(rank, SLOTS.rank, middle, '14px Plain', colours.muted);
    write(name, SLOTS.name, middle, '15px Plain', colours.text);
    write(rating, SLOTS.rating, middle, '15px Heavy', colours.accent);
    write(record, SLOTS.record, middle, '14px Plain', colours.text);
  }
  if (rows.length === 0) write(NOBODY, ACROSS, middleOf(1), '15px Plain', colours.text);
  write(note, ACROSS, height - foot / 2, '12px Plain', colours.muted);
  return canvas.encode('png');
}

function cutTo(room: number, text: string, pen: SKRSContext2D): string {
  const whole = text.replace(/\p{Cc}/gu, ' ');
  if (pen.measureText(whole).width <= room) return whole;
  let kept = '';
  for (const { segment } of GRAPHEMES.segment(whole)) {
    if (pen.measureText(`${kept}${segment}…`).width > room) break;
    kept += segment;
  }
  return `${kept.trimEnd()}…`;
}
