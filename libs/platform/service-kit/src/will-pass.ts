import { UnknownVersion } from '@parlor/card-rules';
import { isOutage } from '@parlor/event-store';

/** A failure that is no fault of the work: a server is away, or only a newer replica can do it. */
export const willPass = (error: unknown): boolean => isOutage(error) || error instanceof UnknownVersion;
