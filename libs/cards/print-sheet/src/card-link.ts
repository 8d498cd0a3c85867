/** Printed links are for good. A code rides in the fragment, which reaches no server log or referrer. */
export const cardLink = (origin: string, cardId: string, code?: string): string =>
  `${origin}/cards/${encodeURIComponent(cardId)}${code ? `#${new URLSearchParams({ code })}` : ''}`;

export const codeInFragment = (fragment: string): string | null =>
  new URLSearchParams(fragment.replace(/^#/, '')).get('code');
