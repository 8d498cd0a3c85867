import { CATALOG } from '@parlor/card-catalog';

// Titles with a comma, a number word, a curly apostrophe, a hyphen and a final x, and one that starts another.
const TITLES = [
  'One Pear Tree, Old',
  'The Ladder, Corrected',
  'The Ladder',
  'Four Feet',
  'Ladies’ Choice',
  'Batch Forty-One',
  'Hatbox',
];
const ROWS = TITLES.map((title, index) => ({ title, n: index < 3 ? 3 - index : 1, index }));
const idOf = (title: string) => CATALOG.cards.find((card) => card.title === title)!.id;
export const CLEAN = ROWS.flatMap(({ title, n }) => Array(n).fill(idOf(title)));

type Form = (title: string, n: number, index: number) => string;
export const listOf = (form: Form, above = '') =>
  above + ROWS.map(({ title, n, index }) => form(title, n, index)).join('\n');

export const FORMS: [Form, string?][] = [
  [(t, n) => `${n} ${t}`],
  [(t, n) => `${n}x ${t}\r`],
  [(t, n) => `  ${n} X ${t}  `],
  [(t, n) => `${n}x${t}`],
  [(t, n) => `x${n} ${t}`],
  [(t, n) => `${n} × ${t}`],
  [(t, n) => `(${n}) ${t}`],
  [(t, n) => `${n} - ${t}`],
  [(t, n) => `${n}. ${t}`],
  [(t, n) => `${n} copies of ${t}`],
  [(t, n) => `${['One', 'Two', 'Three'][n - 1]} ${t}`],
  [(t, n) => `${t} x${n}`],
  [(t, n) => `${t} ×${n}`],
  [(t, n) => `${t} (${n})`],
  [(t, n) => `${t} (x${n}) [MFP]`],
  [(t, n) => `${t} ${n}`],
  [(t, n) => `${t}: ${n}`],
  [(t, n) => `${t} – ${n}`],
  [(t, n) => Array(n).fill(t).join('\n')],
  [(t, n) => Array(n).fill(`1 ${t}`).join('\n\n')],
  [(t, n) => `• ${n} ${t}`],
  [(t, n) => `\t- ${n}x **${t}**`],
  [(t, n) => `-${n} ${t}`],
  [(t, n, i) => `${i + 1}. ${n}x ${t}`],
  [(t, n, i) => `${i + 1}) ${t} x${n}`],
  [(t, n) => `\u200b${n}\u00a0${t.replaceAll(' ', '\u202f')}\u200d`],
  [(t, n) => `${n} ${t.toUpperCase().replace('’', "'").replace('-', '—').replace('E', 'É')}`],
  [(t, n) => `${n} ${t.replace(',', '')}`],
  [(t, n) => `${n} ${idOf(t)}`],
  [(t, n) => `${n} ${t} (MFP) 12 *F*`, 'About\nName Mine\n\nDeck\n'],
  [(t, n) => `${n} [MFP:12] ${t} # keep, 2 more?`, '// Mine\nMain deck (10):\n== Poems ==\nHope (4)\n'],
  [(t, n) => `${n} ${t} MFP-012`, 'Uphill, second try\n\n'],
  [(t, n) => `${n}\t${t}`],
  [(t, n) => `\t${t}\t\t${n}.0\tcommon\t`],
  [(t, n) => `${n},${t}`],
  [(t, n) => `"${t}",${n}.00E+00`, '```csv\n'],
  [(t, n) => `${t},${n},a note,,`],
  [(t, n) => `"${t}","${n}"`],
  [(t, n) => `"${n} ${t}",,`],
  [(t, n) => `${n},0;${t};`, 'sep=;\n'],
  [(t, n, i) => `${i + 1},${t},${n}`],
  [(t, n) => `${n},${t}`, 'Count,Name\n'],
  [(t, n) => `${t},${n},4`, 'Card name,Qty,Cost\n'],
  [
    (t, n, i) => `${i + 1},5,"${t}",="${n}","two\nlines"`,
    'My decks 2026,,,\n,,,\n#,Cost,Title,Copies,Notes\n',
  ],
  [(t, n) => `;${idOf(t)}; ${n} ;77`, 'sep=;\n;Card ID;Quantity (copies);Number\n'],
  [(t, n) => `| ${n} | ${t} |`, '| # | Card |\n|---|---|\n'],
];
