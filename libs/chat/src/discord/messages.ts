import { type APIActionRowComponent, type APIButtonComponent, ButtonStyle, ComponentType } from '@discordjs/core';
import { cutTo, type Medium } from '#engine';
import type { Message, Offer } from '../port';

export const MOST_CHARACTERS = 2000;
const MOST_CALLED = 10;
const LONGEST_MENTION = '<@18446744073709551615> '.length;
const BUTTONS_IN_A_ROW = 5;

/** Marks that format anywhere; a colon that starts a link or an emoji; and what starts a heading or a list. */
const MARKDOWN = /[\\`*_~|[\]<>]|:(?=[\w/])|(?<=^\s*)(?:[-+]|#(?!\d))|(?<=^\s*\d+)\./gmu;
const MAY_GROW = /[\\`*_~|[\]<>:+#.@-]/g;
const CONTROLS = /[^\P{Cc}\n]|[\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** It counts every mark that could need an escape, so the sizes of a text's pieces add up to no less than its own. */
export const DISCORD: Medium = {
  most: MOST_CHARACTERS - MOST_CALLED * LONGEST_MENTION,
  sizeOf: (text) => text.length + (text.match(MAY_GROW)?.length ?? 0),
};

export const escaped = (text: string) =>
  text
    .replace(CONTROLS, ' ')
    .replace(MARKDOWN, '\\$&')
    .replace(/@(?!\u200b)/g, '@\u200b');

/** Plain text as Discord will show it. Only addresses under `origin`, the service's own, stay links. */
export function asContent(text: string, origin: string): string {
  const words = cutTo(text, DISCORD).split(/(https?:\/\/[\w.:[\]-]+\/[\w/#?=&%-]*)/);
  return words
    .map((piece, index) => (index % 2 === 1 && piece.startsWith(`${origin}/`) ? piece : escaped(piece)))
    .join('');
}

export function rowsOf(buttons: readonly Offer[]): APIActionRowComponent<APIButtonComponent>[] {
  return Array.from({ length: Math.ceil(buttons.length / BUTTONS_IN_A_ROW) }, (_, row) => ({
    type: ComponentType.ActionRow,
    components: buttons.slice(row * BUTTONS_IN_A_ROW, (row + 1) * BUTTONS_IN_A_ROW).map(({ label, command }) => ({
      type: ComponentType.Button,
      style: ButtonStyle.Secondary,
      label,
      custom_id: command,
    })),
  }));
}

export type Body = ReturnType<typeof bodyOf>;

/** Discord parses no mention. It pings those in `calls`, whom the service itself has named. */
export function bodyOf({ text, buttons = [], calls = [] }: Message, origin: string) {
  const users = [...new Set(calls.map(({ account }) => account))].slice(0, MOST_CALLED);
  return {
    content: [asContent(text, origin), users.map((id) => `<@${id}>`).join(' ')].filter(Boolean).join('\n'),
    components: rowsOf(buttons),
    allowed_mentions: { parse: [], users },
  };
}
