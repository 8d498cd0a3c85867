import { withInterval, type Share } from '../figures';

export const escaped = (text: string): string =>
  text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** The cells are HTML. The first of each row is its heading. */
export function table(headings: readonly string[], rows: readonly (readonly string[])[]): string {
  const head = headings.map((heading) => `<th scope="col">${escaped(heading)}</th>`).join('');
  const body = rows.map(
    ([first, ...cells]) =>
      `<tr><th scope="row">${first}</th>${cells.map((cell) => `<td>${cell}</td>`).join('')}</tr>`,
  );
  return `<div class="wide"><table><thead><tr>${head}</tr></thead><tbody>${body.join('')}</tbody></table></div>`;
}

export interface Scale {
  readonly from: number;
  readonly to: number;
  /** The range that a target allows. */
  readonly band?: readonly [number, number];
  readonly words?: (share: Share) => string;
}

export interface Bar extends Pick<Scale, 'band'> {
  readonly label: string;
  readonly share: Share;
}

/** A bar from zero for each share, with its 95% interval as a whisker. The figures stand beside it as text. */
export function chart(bars: readonly Bar[], scale: Scale = { from: 0, to: 1 }): string {
  const { from, to, words = withInterval } = scale;
  const along = (value: number): number => (100 * (Math.min(to, Math.max(from, value)) - from)) / (to - from);
  const box = (kind: string, a: number, b: number, y: number, height: number): string =>
    `<rect class="${kind}" x="${along(Math.min(a, b)).toFixed(2)}%" width="${Math.abs(along(a) - along(b)).toFixed(2)}%" y="${y}" height="${height}"/>`;
  const tick = (value: number, reach: number): string =>
    `<line x1="${along(value).toFixed(2)}%" x2="${along(value).toFixed(2)}%" y1="${11 - reach}" y2="${11 + reach}"/>`;
  const rows = bars.map(({ label, share, band = scale.band }) => {
    const marks = [
      band ? box('band', ...band, 0, 22) : '',
      box(share.value < 0 ? 'bar less' : 'bar', 0, share.value, 5, 12),
      box('whisker', share.low, share.high, 10.25, 1.5),
      tick(share.low, 4),
      tick(share.high, 4),
    ];
    return `<div class="row"><span>${escaped(label)}</span><svg height="22" aria-hidden="true">${marks.join('')}</svg><span class="figure">${words(share)}</span></div>`;
  });
  return `<div class="chart">${rows.join('')}</div>`;
}

export const STYLE = `
:root{color-scheme:light dark;--page:#fbf9f4;--ink:#26222e;--soft:#625c6e;--rule:#ddd7ca;--track:#efebe1;--bar:#9b87dd;--less:#e0a070;--band:#c4e5c9;--good:#1d6b36;--bad:#b3261e}
@media (prefers-color-scheme:dark){:root{--page:#191720;--ink:#eeeaf4;--soft:#aaa3b8;--rule:#393446;--track:#26222f;--bar:#7561c0;--less:#a5643a;--band:#27482f;--good:#7fd79a;--bad:#ff9c94}}
body{margin:0 auto;max-width:58rem;padding:1.5rem 1rem 4rem;background:var(--page);color:var(--ink);font:15px/1.5 system-ui,sans-serif}
h1,h2{font-family:Georgia,serif;font-weight:600}h2{margin:2.5rem 0 .25rem}h3{margin:1.5rem 0 .25rem;font-size:1rem}
p{margin:.25rem 0 .75rem;color:var(--soft)}
.wide{overflow-x:auto;margin-top:.75rem}table{width:100%;border-collapse:collapse;font-variant-numeric:tabular-nums}
th,td{padding:.35rem .75rem .35rem 0;border-bottom:1px solid var(--rule);text-align:left}tbody th{font-weight:400}
.good{color:var(--good)}.bad{color:var(--bad)}
.row{display:grid;grid-template-columns:17rem 1fr 12.5rem;gap:0 .75rem;align-items:center;margin:.2rem 0}
.figure{text-align:right;font-variant-numeric:tabular-nums}
svg{width:100%;background:var(--track)}line{stroke:var(--ink);stroke-width:1.5}
.bar{fill:var(--bar)}.less{fill:var(--less)}.band{fill:var(--band)}.whisker{fill:var(--ink)}
@media (max-width:44rem){body{font-size:14px}.row{grid-template-columns:1fr auto;margin:.5rem 0}.row svg{grid-area:2/1/3/3}}
`;
