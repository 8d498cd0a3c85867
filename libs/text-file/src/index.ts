export { decodeText, type DecodedText } from './decode-text';
