import { availableModes, type Mode, type Reachable } from '@parlor/testbed';

/** The tests of a mode that cannot run here are skipped, so that `npm test` can count them. */
export const describeIn = (mode: Mode) => (availableModes().includes(mode) ? describe : describe.skip);

/** For specs that start deployments of their own, to break them or to change their settings. */
export function inEachMode(title: string, tests: (mode: Mode) => void) {
  for (const mode of ['solo', 'cluster'] as const) describeIn(mode)(`${title} (${mode})`, () => tests(mode));
}

export const sharedDeployment = (mode: Mode): Reachable =>
  JSON.parse(process.env.PARLOR_SHARED!)[mode] ?? { origin: '', settings: {} };

/** Runs the tests against the solo process and the cluster that all specs share. Make your own players. */
export function inBothModes(title: string, tests: (parlor: Reachable, mode: Mode) => void) {
  inEachMode(title, (mode) => tests(sharedDeployment(mode), mode));
}
