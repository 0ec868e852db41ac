import { hash } from 'node:crypto';
import escape from 'escape-html';
import { COLUMNS, NOBODY, type Poster, SIZES } from './poster';

export interface PosterPage {
  readonly html: string;
  /** The source by which a content security policy allows its one style sheet. */
  readonly styleSource: string;
}

const styleOf = ({ page, stripe, text, muted, accent }: Poster['colours']) => `
body { margin: 0; background: ${page}; color: ${text}; font: 15px/1.3 system-ui, sans-serif; }
header, footer, th, td { box-sizing: border-box; padding: 0 ${SIZES.margin}px; }
header { height: ${SIZES.heading}px; padding-top: 12px; border-top: 4px solid ${accent}; }
h1, p, th, td { margin: 0; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
h1 { font-size: 20px; }
p, thead, footer { color: ${muted}; font-size: 13px; }
table { width: 100%; table-layout: fixed; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { height: ${SIZES.row}px; font-weight: 400; text-align: right; }
tbody tr:nth-child(odd) { background: ${stripe}; }
.rank { width: 44px; padding-right: 0; text-align: left; }
.name { padding: 0; text-align: left; }
.rating { width: 60px; padding: 0; }
.record { width: 100px; padding-left: 0; }
td.rating { color: ${accent}; font-weight: 700; }
td[colspan] { text-align: left; }
footer { display: flex; height: ${SIZES.foot}px; align-items: center; justify-content: space-between; gap: 8px; }
a { color: ${accent}; white-space: nowrap; }
`;

const rowOf = ({ rank, name, rating, record }: Poster['rows'][number]) =>
  `<tr><td class="rank">${rank}</td><th scope="row" class="name"><bdi>${escape(name)}</bdi></th>` +
  `<td class="rating">${rating}</td><td class="record">${record}</td></tr>`;

/** It has no script and no form, and is the same for everyone, so a page that frames it can make nobody do anything. */
export function pageOf({ title, subtitle, rows, note, link, colours }: Poster): PosterPage {
  const style = styleOf(colours);
  const head = Object.entries(COLUMNS).map(([column, label]) => `<th scope="col" class="${column}">${label}</th>`);
  const html = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escape(`${title} · ${subtitle}`)}</title>
<style>${style}</style>
<header><h1><bdi>${escape(title)}</bdi></h1><p>${escape(subtitle)}</p></header>
<main><table>
<thead><tr>${head.join('')}</tr></thead>
<tbody>${rows.map(rowOf).join('\n') || `<tr><td colspan="4">${NOBODY}</td></tr>`}</tbody>
</table></main>
<footer><p>${note}</p><a href="${escape(link)}" target="_blank" rel="noopener">The whole board</a></footer>
</html>
`;
  return { html, styleSource: `'sha256-${hash('sha256', style, 'base64')}'` };
}
