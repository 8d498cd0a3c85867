import type { IncomingHttpHeaders } from 'node:http';
import { API_PREFIX } from '@parlor/contracts';
import { parse, serialize } from 'cookie';
import type { FastifyReply } from 'fastify';
import { TOKEN_SECONDS } from './tokens';

const COOKIE = 'parlor_token';

/** Browsers say where a request comes from. SameSite alone would let a sibling domain or another port in. */
function isFromOurPages({ origin, host, 'sec-fetch-site': site }: IncomingHttpHeaders): boolean {
  if (site) return site === 'same-origin' || site === 'none';
  return origin === undefined || (URL.canParse(origin) && new URL(origin).host === host);
}

export const cookieToken = (headers: IncomingHttpHeaders): string | undefined =>
  isFromOurPages(headers) ? parse(headers.cookie ?? '')[COOKIE] : undefined;

export const presentedToken = (headers: IncomingHttpHeaders): string | undefined =>
  headers.authorization ? headers.authorization.replace(/^Bearer +/i, '') : cookieToken(headers);

export function setTokenCookie(reply: FastifyReply, token: string): void {
  const { headers } = reply.request;
  if (!isFromOurPages(headers)) return;
  const secure = headers.origin?.startsWith('https:');
  const attributes = {
    httpOnly: true,
    sameSite: 'strict',
    path: API_PREFIX,
    maxAge: TOKEN_SECONDS,
    secure,
  } as const;
  void reply.header('set-cookie', serialize(COOKIE, token, attributes));
}
