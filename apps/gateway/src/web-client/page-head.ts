import type { Preview } from './link-previews';

export const FRONT_PAGE: Preview = {
  title: 'Parlor',
  description:
    'A card game of prose, poems and questions, and a sliding-block puzzle. Play at once, with no sign-up.',
};

const escaped = (text: string): string =>
  text.replace(/[\p{Cc}\p{Bidi_C}]/gu, ' ').replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** The page with the title and the tags that chat apps and search engines read. */
export function withPreview(html: string, preview: Preview, origin: string): string {
  const { title, description } = preview;
  const properties = {
    site_name: 'Parlor',
    type: 'website',
    title,
    description,
    image: `${origin}/icon-512.png`,
  };
  const head = [
    `<title>${escaped(preview === FRONT_PAGE ? title : `${title} · Parlor`)}</title>`,
    `<meta name="description" content="${escaped(description)}" />`,
    '<meta name="twitter:card" content="summary" />',
    ...Object.entries(properties).map(
      ([name, content]) => `<meta property="og:${name}" content="${escaped(content)}" />`,
    ),
  ];
  // A function, because `$&` in a replacement string is a pattern.
  return html.replace(/<title>.*<\/title>/, () => head.join('\n    '));
}
