export { addDays, type Day, DAY_MS, dayOf, daysBetween } from './days';
export { decodeText, type DecodedText } from './decode-text';
export { capitalised, counted } from './words';
