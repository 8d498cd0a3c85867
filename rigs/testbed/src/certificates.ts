import { execFileSync } from 'node:child_process';
import { chmodSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { program } from './programs';

/** The paths of a server's certificate and key, and of the private authority that signed it. */
export interface Certificate {
  readonly ca: string;
  readonly cert: string;
  readonly key: string;
}

/** `names` are as OpenSSL writes them, such as `IP:127.0.0.1,DNS:localhost`. */
export function makeCertificate(folder: string, names = 'IP:127.0.0.1'): Certificate {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'extensions'), `subjectAltName=${names}\n`);
  const newKey = '-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes';
  for (const args of [
    `req -x509 ${newKey} -subj /CN=authority -keyout ca.key -out ca.crt`,
    `req ${newKey} -subj /CN=server -keyout tls.key -out request`,
    'x509 -req -in request -CA ca.crt -CAkey ca.key -set_serial 1 -extfile extensions -out tls.crt',
  ])
    execFileSync(program('openssl'), args.split(' '), { cwd: folder, stdio: 'pipe' });
  chmodSync(join(folder, 'tls.key'), 0o644);
  return { ca: join(folder, 'ca.crt'), cert: join(folder, 'tls.crt'), key: join(folder, 'tls.key') };
}
