import type { ServiceName } from '@parlor/contracts';
import type { Storage } from '@parlor/event-store';
import type { Jobs } from './jobs';
import type { Platform } from './platform';
import type { SecretName } from './settings';

export interface RunningService {
  readonly name: ServiceName;
  readonly jobs: Jobs;
  /** Where it listens for HTTP, if it does so itself. */
  readonly address?: string;
  isReady(): Promise<boolean>;
  close(): Promise<void>;
}

/** What each app's `main.ts` exports. */
export interface Service {
  readonly name: ServiceName;
  readonly storage?: Storage;
  readonly secrets?: readonly SecretName[];
  /** Each reads settings that only this service uses, so that `parlor doctor` can check them. */
  readonly settings?: readonly (() => unknown)[];
  launch(platform: Platform): Promise<RunningService>;
}

export const succeeds = (attempt: Promise<unknown>): Promise<boolean> =>
  attempt.then(
    () => true,
    () => false,
  );
