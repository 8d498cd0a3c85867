export { cardLink, codeInFragment } from './card-link';
export { qrSvg } from './qr-svg';
export { SHEET_CSS } from './sheet-css';
export { CARDS_A_PAGE, sheetDocument, sheetMarkup } from './sheet';
