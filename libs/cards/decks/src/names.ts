/** Shortens by whole characters, so that no emoji is cut in half. */
export const shortened = (name: string, maxCharacters: number): string =>
  [...name].slice(0, maxCharacters).join('');

const COPY = ' (copy)';

export const nameOfCopy = (name: string, maxCharacters: number): string =>
  shortened(name, maxCharacters - COPY.length) + COPY;
