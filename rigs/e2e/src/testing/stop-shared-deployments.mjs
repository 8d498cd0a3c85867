export default async function stopSharedDeployments() {
  const output = globalThis.sharedDeployments.flatMap(({ daemons }) =>
    daemons.map((daemon) => daemon.output),
  );
  await Promise.all(globalThis.sharedDeployments.map((deployment) => deployment.stop()));
  // No test breaks these deployments on purpose, so an error in their logs is a fault that a test missed.
  const errors = output.flatMap((text) => text.split('\n')).filter((line) => line.startsWith('{"level":50'));
  if (errors.length > 0) throw new Error(`Parlor logged errors during the tests:\n${errors.join('\n')}`);
}
