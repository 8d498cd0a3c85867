import { z } from 'zod';
import { count } from './fields';

export const commitRef = z.object({
  version: count.max(2 ** 31 - 1),
  tag: count
    .max(2 ** 31 - 1)
    .describe('Tells this commit from another of the same version, which a failover can bring.'),
});
export type CommitRef = Readonly<z.infer<typeof commitRef>>;

export const origin = commitRef.extend({ stream: z.string() });
export type Origin = Readonly<z.infer<typeof origin>>;
