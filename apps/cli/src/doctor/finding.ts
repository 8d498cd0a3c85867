import { causeOf, StartupError } from '@parlor/service-kit';

/** A problem stops Parlor or breaks a promise. A warning does neither yet. */
export interface Finding {
  readonly level: 'ok' | 'warning' | 'problem';
  readonly text: string;
}

export type Findings = AsyncGenerator<Finding>;

export const ok = (text: string): Finding => ({ level: 'ok', text });
export const warning = (text: string): Finding => ({ level: 'warning', text });
export const problem = (text: string): Finding => ({ level: 'problem', text });

export const isOlder = (version: string, than: string): boolean =>
  version.localeCompare(than, 'en', { numeric: true }) < 0;

const REMEDIES: [RegExp, string][] = [
  [/REFUSED/, 'Start the server, or correct the host and port.'],
  [/ENOTFOUND|EAI_AGAIN/, 'Correct the host name.'],
  [/certificate|SSL|TLS/i, "Match the server's TLS: see the URL's scheme and the CA_FILE setting."],
  [
    /password|authenticat|authoriz|NOAUTH|WRONGPASS|role .* does not exist/i,
    'Correct the user or the password.',
  ],
  [/database .* does not exist/, 'Create the database, or correct its name.'],
  [/permission denied/, "Use the user who owns Parlor's schemas."],
  [/time.?out|UNREACH/i, 'Check the host, the port and any firewall or network policy between.'],
];

export function failure(error: unknown, what = 'The check failed'): Finding {
  const text = error instanceof StartupError ? error.message : `${what}: ${causeOf(error)}.`;
  const remedy = REMEDIES.find(([symptom]) => symptom.test(text))?.[1];
  return problem(remedy ? `${text} ${remedy}` : text);
}
