export const MARKUPS = ['markdown', 'bbcode'] as const;
export type Markup = (typeof MARKUPS)[number];

/** A piece of a report. All of its text is plain: only `render` writes markup. */
export type Block =
  | { readonly heading: string }
  | { readonly label: string; readonly text: string }
  | { readonly label: string; readonly items: readonly string[] }
  | { readonly label: string; readonly quote: string }
  /** One of the service's own addresses. */
  | { readonly label: string; readonly link: string };

interface Style {
  escape(line: string): string;
  heading(text: string): string;
  bold(text: string): string;
  list(items: readonly string[]): string;
  quote(lines: readonly string[]): string;
  link(url: string): string;
}

const ZERO_WIDTH_SPACE = '\u200b';
export const LINE_BREAK = /\r\n|[\n\v\f\r\u0085\u2028\u2029]/;
const INVISIBLE_CONTROLS = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

const STYLES: Readonly<Record<Markup, Style>> = {
  markdown: {
    escape: (line) => line.replace(/[\\`*_~|[\]<>&]|:(?=[a-z_/])|^[-+=#]/gi, '\\$&').replace(/^(\d+)([.)])/, '$1\\$2'),
    heading: (text) => `## ${text}`,
    bold: (text) => `**${text}**`,
    list: (items) => items.map((item) => `- ${item}`).join('\n'),
    quote: (lines) => lines.map((line) => `> ${line}`).join('\n'),
    link: (url) => `<${url}>`,
  },
  bbcode: {
    // Forums share no way of escaping a bracket, so a look-alike takes its place.
    escape: (line) => line.replaceAll('[', '［').replaceAll(']', '］'),
    heading: (text) => `[b][u]${text}[/u][/b]`,
    bold: (text) => `[b]${text}[/b]`,
    list: (items) => `[list]\n${items.map((item) => `[*]${item}`).join('\n')}\n[/list]`,
    quote: (lines) => `[quote]${lines.join('\n')}[/quote]`,
    link: (url) => `[url]${url}[/url]`,
  },
};

/** Nothing in a block can format itself, start a line of its own, or call anyone by an @ name. */
export function render(blocks: readonly Block[], markup: Markup): string {
  const style = STYLES[markup];
  const plain = (text: string) =>
    style.escape(
      text.replace(INVISIBLE_CONTROLS, ' ').replace(/\s+/g, ' ').trim().replaceAll('@', `@${ZERO_WIDTH_SPACE}`),
    );
  const rendered = blocks.map((block) => {
    if ('heading' in block) return style.heading(plain(block.heading));
    const label = style.bold(`${plain(block.label)}:`);
    if ('items' in block) return `${label}\n${style.list(block.items.map(plain))}`;
    if ('quote' in block) return `${label}\n${style.quote(block.quote.split(LINE_BREAK).map(plain))}`;
    return `${label} ${'link' in block ? style.link(block.link) : plain(block.text)}`;
  });
  return `${rendered.join('\n\n')}\n`;
}
