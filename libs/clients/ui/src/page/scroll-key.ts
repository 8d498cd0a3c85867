import type { Location } from 'react-router';

/** The router gives every freshly loaded address one key, so each would open at the last one's scroll position. */
export const scrollKey = ({ key, pathname }: Location): string => (key === 'default' ? pathname : key);
