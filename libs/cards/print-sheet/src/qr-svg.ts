import QRCode from 'qrcode';

/** The blank border, in modules, that the standard asks for. */
const QUIET_ZONE = 4;

/** Black on white in any theme, because many scanners read nothing else. */
export function qrSvg(text: string): string {
  const { modules } = QRCode.create(text, { errorCorrectionLevel: 'M' });
  const side = modules.size + 2 * QUIET_ZONE;
  const squares = [...modules.data].map((isDark, index) =>
    isDark ? `M${index % modules.size} ${Math.floor(index / modules.size)}h1v1h-1z` : '',
  );
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${side} ${side}" role="img" aria-label="QR code">` +
    `<path fill="#fff" d="M0 0h${side}v${side}H0z"/>` +
    `<path transform="translate(${QUIET_ZONE} ${QUIET_ZONE})" shape-rendering="crispEdges" d="${squares.join('')}"/></svg>`
  );
}
