import type { Texts } from './container';

/** The fields that the checks read. The API server has vouched for their shapes. */
export interface KubeObject {
  kind: string;
  metadata: { name: string };
  data?: Texts;
  spec?: unknown;
}

export interface Selector {
  matchLabels?: Texts;
  matchExpressions?: { key: string; operator: string; values: string[] }[];
}

export type Port = string | number;

interface Probe {
  httpGet?: { port: Port; path: string };
  tcpSocket?: { port: Port };
}

export interface ContainerSpec {
  image: string;
  command?: string[];
  args?: string[];
  ports?: { name: string; containerPort: number }[];
  envFrom?: { configMapRef: { name: string } }[];
  env?: {
    name: string;
    value?: string;
    valueFrom?: { secretKeyRef?: { name: string; key: string; optional?: boolean } };
  }[];
  volumeMounts?: { name: string; mountPath: string }[];
  startupProbe?: Probe;
  livenessProbe?: Probe;
  readinessProbe?: Probe;
}

export interface Volume {
  name: string;
  configMap?: { name: string };
  secret?: { secretName: string };
  projected?: { sources: { secret: { name: string; items: { key: string; path: string }[] } }[] };
}

export interface Pod {
  metadata: { labels: Texts; annotations?: Texts };
  spec: { containers: [ContainerSpec]; volumes?: Volume[] };
}

interface Rule {
  from?: { podSelector?: Selector; namespaceSelector?: Selector; ipBlock?: object }[];
  to?: Rule['from'];
  ports?: { port: Port }[];
}

interface Workload {
  replicas?: number;
  serviceName?: string;
  template: Pod;
}

interface Specs {
  Deployment: Workload;
  StatefulSet: Workload;
  Job: Workload;
  Service: { selector: Texts; ports: { name: string; port: number; targetPort: Port }[] };
  Ingress: {
    rules: { http: { paths: { backend: { service: { name: string; port: { name: string } } } }[] } }[];
  };
  NetworkPolicy: { podSelector: Selector; policyTypes: string[]; ingress?: Rule[]; egress?: Rule[] };
  PodDisruptionBudget: { selector: Selector };
  HorizontalPodAutoscaler: { scaleTargetRef: { name: string } };
}

export const specsOf = <Kind extends keyof Specs>(
  objects: readonly KubeObject[],
  ...kinds: Kind[]
): (Specs[Kind] & { name: string; kind: string })[] =>
  objects
    .filter(({ kind }) => kinds.includes(kind as Kind))
    .map(({ kind, metadata, spec }) => ({ ...(spec as Specs[Kind]), name: metadata.name, kind }));

export const selects = ({ matchLabels = {}, matchExpressions = [] }: Selector, labels: Texts): boolean =>
  Object.entries(matchLabels).every(([key, value]) => labels[key] === value) &&
  matchExpressions.every(
    ({ key, operator, values }) => values.includes(labels[key] ?? '') === (operator === 'In'),
  );

export const portNumber = ({ spec }: Pod, port: Port): number | undefined =>
  spec.containers[0].ports?.find(({ name, containerPort }) => port === name || port === containerPort)
    ?.containerPort;
