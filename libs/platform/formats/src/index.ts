export { addDays, type Day, DAY_MS, dayOf, daysBetween } from './days';
export { capitalised, counted } from './words';
