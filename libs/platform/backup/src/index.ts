export { backUp } from './back-up';
export type { Header } from './format';
export type { Installation } from './installation';
export { readBackup, verifyBackup } from './read';
export { restore } from './restore';
