import { parseAllDocuments } from 'yaml';
import type { ApiServer } from './api-server';
import { type Container, mapValues, type Texts } from './container';
import { type KubeObject, type Pod, type Port, portNumber, selects, specsOf } from './kubernetes-objects';

export const STRICT_DRY_RUN = 'apply -n parlor --dry-run=server --validate=strict --warnings-as-errors -f -';

export const objectsIn = (yaml: string): KubeObject[] =>
  parseAllDocuments(yaml).map((document) => document.toJS() as KubeObject);

export async function storedSecrets(api: ApiServer): Promise<KubeObject[]> {
  const { items } = JSON.parse(await api.kubectl('get secrets -n parlor -o json')) as { items: KubeObject[] };
  const decode = (value: string): string => Buffer.from(value, 'base64').toString();
  return items.map(({ kind, metadata, data = {} }) => ({ kind, metadata, data: mapValues(data, decode) }));
}

function need<Value>(value: Value | undefined, what: string): Value {
  if (value === undefined) throw new Error(`There is no ${what}.`);
  return value;
}

/** What the kubelet would make of a pod. It throws where the kubelet would leave the pod waiting. */
function containerOf(objects: readonly KubeObject[], name: string, pod: Pod, subdomain?: string): Container {
  const [spec] = pod.spec.containers;
  const dataOf = (kind: string, wanted: string): Texts =>
    need(objects.find((one) => one.kind === kind && one.metadata.name === wanted)?.data, `${kind} ${wanted}`);
  const secret = (wanted: string, key: string): string =>
    need(dataOf('Secret', wanted)[key], `key ${key} in ${wanted}`);
  const port = (given: Port): number => need(portNumber(pod, given), `port ${given} in ${name}`);

  const env: Texts = Object.assign(
    {},
    ...(spec.envFrom ?? []).map((from) => dataOf('ConfigMap', from.configMapRef.name)),
  );
  const expand = (text: string): string =>
    text.replace(/\$\((\w+)\)/g, (_, key: string) => need(env[key], `variable ${key} in ${name}`));
  const secretEnv: string[] = [];
  for (const { name: key, value, valueFrom } of spec.env ?? []) {
    const from = valueFrom?.secretKeyRef;
    if (from) env[key] = from.optional ? '' : secret(from.name, from.key);
    else env[key] = valueFrom ? name : expand(value ?? '');
    if (from) secretEnv.push(key);
  }

  const [files, folders]: [Texts, string[]] = [{}, []];
  for (const { name: volumeName, mountPath } of spec.volumeMounts ?? []) {
    const volume = pod.spec.volumes?.find((one) => one.name === volumeName);
    const held: Texts = {
      ...(volume?.configMap && dataOf('ConfigMap', volume.configMap.name)),
      ...(volume?.secret && dataOf('Secret', volume.secret.secretName)),
    };
    for (const source of volume?.projected?.sources ?? [])
      for (const { key, path } of source.secret.items) held[path] = secret(source.secret.name, key);
    for (const [path, text] of Object.entries(held)) files[`${mountPath}/${path}`] = text;
    if (Object.keys(held).length === 0) folders.push(mountPath);
  }

  const ports = (spec.ports ?? []).map(({ containerPort }) => containerPort);
  const backends = specsOf(objects, 'Ingress').flatMap(({ rules }) =>
    rules.flatMap(({ http }) => http.paths),
  );
  const addresses: Record<string, number> = {};
  let publicPort: number | undefined;
  for (const service of specsOf(objects, 'Service')) {
    if (!selects({ matchLabels: service.selector }, pod.metadata.labels)) continue;
    if (service.name === subdomain) for (const own of ports) addresses[`${name}.${subdomain}:${own}`] = own;
    for (const offered of service.ports) {
      addresses[`${service.name}:${offered.port}`] = port(offered.targetPort);
      if (
        backends.some(
          ({ backend: { service: to } }) => to.name === service.name && to.port.name === offered.name,
        )
      )
        publicPort = port(offered.targetPort);
    }
  }

  const probes = [spec.startupProbe, spec.livenessProbe, spec.readinessProbe].flatMap((probe) => {
    if (probe?.tcpSocket) port(probe.tcpSocket.port);
    return probe?.httpGet ? [{ port: port(probe.httpGet.port), path: probe.httpGet.path }] : [];
  });
  const command = [...(spec.command ?? []), ...(spec.args ?? [])].map(expand);
  const metricsPort = Number(pod.metadata.annotations?.['prometheus.io/port']) || undefined;
  return {
    name,
    image: spec.image,
    command,
    env,
    secretEnv,
    files,
    folders,
    ports,
    addresses,
    probes,
    metricsPort,
    publicPort,
  };
}

/** Every member of a StatefulSet, and one pod of anything else. */
export const podsOf = (objects: readonly KubeObject[]): (Container & { pod: Pod })[] =>
  specsOf(objects, 'Deployment', 'StatefulSet', 'Job').flatMap(
    ({ kind, name, replicas = 1, template, serviceName }) => {
      const names =
        kind === 'StatefulSet' ? Array.from({ length: replicas }, (_, n) => `${name}-${n}`) : [name];
      return names.map((one) => ({ ...containerOf(objects, one, template, serviceName), pod: template }));
    },
  );
