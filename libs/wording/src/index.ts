export { capitalised, counted } from './words';
