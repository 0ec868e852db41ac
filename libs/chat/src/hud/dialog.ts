import { cutTo, inBytes } from '#engine';

export interface Button {
  readonly label: string;
  /** What a press asks for: with a body by POST, otherwise by GET. */
  readonly path: string;
  readonly body?: object;
}

export interface Dialog {
  readonly prompt: string;
  /** Where the next touch starts. */
  readonly home: string;
  readonly buttons: readonly Button[];
}

// What llDialog takes.
const PROMPT = inBytes(511);
const LABEL = inBytes(24);
const MOST_BUTTONS = 12;

/** One dialog's worth, from the button at `from`. */
export function pageOf(buttons: readonly Button[], from: number, pathFrom: (from: number) => string): Button[] {
  const rest = buttons.slice(from < buttons.length ? from : 0);
  if (rest.length <= MOST_BUTTONS) return rest;
  const shown = rest.slice(0, MOST_BUTTONS - 1);
  return [...shown, { label: 'More…', path: pathFrom(buttons.length - rest.length + shown.length) }];
}

/** Bars divide the fields, since LSL cannot write a tab. */
const asField = (text: string) => text.replace(/[|\s\p{Cc}]+/gu, ' ').trim();

const asLabel = (text: string) => cutTo(asField(text).replaceAll('"', ''), LABEL) || '?';

/** Once they are cut to fit. */
export const lookAlike = (labels: readonly string[]) => new Set(labels.map(asLabel)).size < labels.length;

/** A line for the prompt, then one for each button. A press comes back as its label alone, so no two are alike. */
export function writeDialog({ prompt, home, buttons }: Dialog): string {
  const given = buttons.map(({ label }) => label);
  const labels = (lookAlike(given) ? given.map((label, index) => `${index + 1} ${label}`) : given).map(asLabel);
  const rows = buttons.map(({ path, body }, index) => [
    labels[index],
    path,
    ...(body ? [JSON.stringify(body).replaceAll('|', '\\u007c')] : []),
  ]);
  return [[cutTo(asField(prompt), PROMPT), home], ...rows].map((fields) => fields.join('|')).join('\n');
}
