export const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

/** "1 card", "2 cards". */
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count} ${count === 1 ? one : many}`;
