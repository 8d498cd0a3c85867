import type { getPuzzlesReport, ReplyOf } from '@parlor/contracts';

export type Level = ReplyOf<typeof getPuzzlesReport>['levels'][number];

export const NOBODY_TRIED = 'Nobody first tried these levels in this range.';

export const placeOf = ({ world, level }: Level): string => `${world}-${level}`;
