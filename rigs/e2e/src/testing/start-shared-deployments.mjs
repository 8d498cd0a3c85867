// Jest's global set-up. Path aliases do not apply here, so tsx loads the testbed.
import { require } from 'tsx/cjs/api';
import startSharedPostgres from '../../../testbed/src/jest-setup.mjs';

export default async function startSharedDeployments(_config, project) {
  // Jest runs a project's set-up before the global one.
  await startSharedPostgres();
  const { availableModes, deploy } = require('@parlor/testbed', import.meta.url);
  const shared = {};
  globalThis.sharedDeployments = [];
  for (const mode of availableModes()) {
    const deployment = await deploy(mode, { compact: project.displayName.name === 'browser' });
    globalThis.sharedDeployments.push(deployment);
    shared[mode] = { origin: deployment.origin, settings: deployment.settings };
  }
  process.env.PARLOR_SHARED = JSON.stringify(shared);
}
