import { randomInt } from 'node:crypto';

// After a failover a version can be written twice, with other events. A random tag tells the two apart.
// A commit is stored only on top of its parent's tag, so one tag vouches for all that came before it.

const TAGS = 2 ** 31 - 1;

export const newTag = (): number => randomInt(TAGS);

/** SQL for a row's tag. Rows of format 1 have none, so their time stands in. */
export const TAG = `coalesce(tag, ((extract(epoch FROM at) * 1000)::bigint % ${TAGS})::int)`;
