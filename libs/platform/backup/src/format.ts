import { StartupError } from '@parlor/service-kit';
import { z } from 'zod';

/**
 * A backup is gzipped lines of JSON: a header; each table, followed by its rows as arrays of texts; each
 * sequence; and last the SHA-256 of all the lines before.
 */
export const FORMAT = 'parlor-backup';
export const FORMAT_VERSION = 1;
export const MAX_LINE_LENGTH = 16 * 1024 * 1024;

const name = z.string().regex(/^[^\0]{1,200}$/);
const index = z.number().int().min(0);

const schemaHeading = z.object({
  service: name,
  /** 0, unless the service is spread over several databases. */
  database: index.max(255),
  migrations: z.array(name),
});

export const header = z.object({
  format: z.literal(FORMAT),
  version: z.literal(FORMAT_VERSION),
  parlor: z.string().regex(/^\d+\.\d+\.\d+\S{0,50}$/),
  createdAt: z.iso.datetime(),
  /** What signed the players' tokens, if known. Only a secret that Parlor generated has its value here. */
  authSecret: z.object({ fingerprint: name, value: z.string().optional() }).optional(),
  /** Where the revocation log was, if it was a file. */
  revocationFile: z.string().max(4096).optional(),
  schemas: z.array(schemaHeading),
});

/** `schema` counts within the header's list. */
export const marker = z.union([
  z.strictObject({ schema: index, table: name, columns: z.array(name).min(1) }),
  z.strictObject({ schema: index, sequence: name, value: z.string().regex(/^-?\d{1,19}$/) }),
  z.strictObject({ sha256: z.string() }),
]);

export type Header = z.output<typeof header>;
export type SchemaHeading = z.output<typeof schemaHeading>;
type Marker = z.output<typeof marker>;
export type TableHeading = Extract<Marker, { table: string }>;
export type SequenceValue = Extract<Marker, { sequence: string }>;

/** Some rows of one table, each still a line of JSON. */
export interface Rows extends TableHeading {
  readonly rows: string[];
}

export const damaged = (how: string): StartupError => new StartupError(`The backup is damaged: ${how}.`);

export const tooNew = (why: string): StartupError =>
  new StartupError(`The backup is from a newer version of Parlor (${why}): restore it with that version.`);
