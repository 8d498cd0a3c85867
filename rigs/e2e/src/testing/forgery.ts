import { type JWTPayload, SignJWT } from 'jose';

/** What anyone who holds a secret can write. */
export const signedWith = (secret: string, claims: JWTPayload) =>
  new SignJWT(claims).setProtectedHeader({ alg: 'HS256' }).sign(Buffer.from(secret));

export const forAnHour = () => ({
  iat: Math.floor(Date.now() / 1000),
  exp: Math.floor(Date.now() / 1000) + 3600,
});
