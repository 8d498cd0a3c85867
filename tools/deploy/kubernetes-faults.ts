import { type Container, isParlor, programOf, roleOf, type Texts } from './container';
import { podsOf } from './kubernetes';
import { type KubeObject, type Pod, portNumber, selects, specsOf } from './kubernetes-objects';
import { SERVERS, usageOf } from './usage';

/** A pod of ours, a pod in a namespace with these labels, or an address outside the cluster. */
type End = { pod: Pod } | { namespace: Texts } | 'outside';

/** Whether the network policies, as Kubernetes defines them, let a connection through. */
function passes(objects: readonly KubeObject[], from: End, to: End, port: number): boolean {
  const podAt = (end: End): Pod | undefined => (end !== 'outside' && 'pod' in end ? end.pod : undefined);
  const allows = (own: End, other: End, direction: 'Ingress' | 'Egress'): boolean => {
    const [pod, otherPod, target] = [podAt(own), podAt(other), podAt(to)];
    const policies = specsOf(objects, 'NetworkPolicy').filter(
      ({ podSelector, policyTypes }) =>
        pod && policyTypes.includes(direction) && selects(podSelector, pod.metadata.labels),
    );
    const rules = policies.flatMap(
      ({ ingress, egress }) => (direction === 'Ingress' ? ingress : egress) ?? [],
    );
    return (
      policies.length === 0 ||
      rules.some(
        (rule) =>
          (rule.ports?.some(
            (one) => one.port === port || (target && portNumber(target, one.port) === port),
          ) ??
            true) &&
          ((rule.from ?? rule.to)?.some(({ ipBlock, podSelector, namespaceSelector }) => {
            if (other === 'outside') return ipBlock;
            if ('namespace' in other) return namespaceSelector && selects(namespaceSelector, other.namespace);
            return podSelector && otherPod && selects(podSelector, otherPod.metadata.labels);
          }) ??
            true),
      )
    );
  };
  return allows(from, to, 'Egress') && allows(to, from, 'Ingress');
}

const INGRESS = { namespace: { 'parlor/ingress': 'true' } };
const MONITORING = { namespace: { 'parlor/monitoring': 'true' } };
const DNS = { namespace: { 'kubernetes.io/metadata.name': 'kube-system' } };

function* networkFaults(
  objects: readonly KubeObject[],
  pods: (Container & { pod: Pod })[],
): Iterable<string> {
  function* expect(should: boolean, from: End, to: End, port: number, what: string): Iterable<string> {
    if (passes(objects, from, to, port) !== should)
      yield `The policies ${should ? 'block' : 'allow'} ${what} on port ${port}.`;
  }
  for (const one of pods) {
    yield* expect(true, one, DNS, 53, `DNS for ${one.name}`);
    yield* expect(true, one, 'outside', 53, `node-local DNS for ${one.name}`);
    yield* expect(false, one, 'outside', 443, `${one.name} out`);
    for (const port of one.ports) {
      yield* expect(port === one.publicPort, INGRESS, one, port, `the ingress to ${one.name}`);
      yield* expect(port === one.metricsPort, MONITORING, one, port, `Prometheus to ${one.name}`);
      yield* expect(false, { namespace: {} }, one, port, `strangers to ${one.name}`);
    }
    for (const [, address = '', port] of Object.values(one.files)
      .join()
      .matchAll(/nats:\/\/([\w.-]+:(\d+))/g)) {
      const peer = pods.find(({ addresses }) => address in addresses);
      if (peer && programOf(one) === 'nats')
        yield* expect(true, one, peer, Number(port), `${one.name} to ${address}`);
    }
    if (!isParlor(one)) continue;
    for (const server of SERVERS) {
      const { host, port } = new URL(one.env[`${server}_URL`] ?? '');
      const target = pods.find(({ addresses }) => host in addresses);
      const isUsed = usageOf(roleOf(one)).servers.includes(server);
      yield* expect(
        isUsed,
        one,
        target ?? 'outside',
        target?.addresses[host] ?? Number(port),
        `${one.name} to ${host}`,
      );
    }
  }
}

/** What the API server cannot see: whether the objects fit each other. */
export function* kubernetesFaults(objects: readonly KubeObject[]): Iterable<string> {
  const pods = podsOf(objects);
  yield* networkFaults(objects, pods);
  for (const { name, pod } of pods.filter(({ command }) => command[0] === 'serve')) {
    const budgets = specsOf(objects, 'PodDisruptionBudget').filter(({ selector }) =>
      selects(selector, pod.metadata.labels),
    );
    if (budgets.length !== 1) yield `${name} has ${budgets.length} disruption budgets.`;
    if (
      !specsOf(objects, 'HorizontalPodAutoscaler').some(({ scaleTargetRef }) => scaleTargetRef.name === name)
    )
      yield `${name} has no autoscaler.`;
    if (pod.spec.containers[0].livenessProbe?.httpGet?.path !== '/healthz')
      yield `${name}'s liveness is not /healthz.`;
  }
  const handedOut = pods.flatMap(({ env, files }) => [...Object.values(env), ...Object.values(files)]);
  for (const { metadata, data = {} } of objects.filter(({ kind }) => kind === 'Secret'))
    for (const [key, value] of Object.entries(data))
      if (!handedOut.includes(value)) yield `No pod gets the key ${key} of ${metadata.name}.`;
}
