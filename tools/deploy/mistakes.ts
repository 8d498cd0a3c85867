/** An edit to a manifest's text, and the complaint that it must draw. They prove that the checks can fail. */
export type Mistake = readonly [right: string | RegExp, wrong: string, complaint: RegExp];

export function withMistake(text: string, [right, wrong]: Mistake): string {
  const changed = text.replace(right, wrong);
  if (changed === text) throw new Error(`The manifest no longer has ${String(right)}: update mistakes.ts.`);
  return changed;
}

export const FOR_THE_API_SERVER: Mistake[] = [
  ['allowPrivilegeEscalation: false', 'allowPrivilegeEscalation: true', /violate PodSecurity "restricted/],
  ['minReadySeconds:', 'minReadySecond:', /unknown field "spec.minReadySecond"/],
];

export const IN_KUBERNETES: Mistake[] = [
  ['name: AI_THREADS', 'name: AI_THREAD', /does not read AI_THREAD\./],
  ['name: AI_THREADS', 'name: TURN_SECONDS', /opponents does not read TURN_SECONDS/],
  [
    'name: AI_THREADS',
    'name: REDIS_PASSWORD',
    /opponents is given REDIS_PASSWORD, a secret that it does not use/,
  ],
  ['name: REDIS_PASSWORD', 'name: DATA_DIR', /accounts lacks REDIS_PASSWORD/],
  ['key: auth-secret', 'key: auth', /no key auth in parlor-gateway/],
  [/(key: password\s+name: parlor-)nats/, '$1bus', /no Secret parlor-bus/],
  ['NATS_CA_FILE: /etc/parlor/', 'NATS_CA_FILE: /etc/', /no file at \/etc\/nats.crt/],
  ['parlor@parlor-nats:4222', 'parlor@parlor-nats:4223', /finds nothing at parlor-nats:4223/],
  ['parlor@parlor-nats:', 'parlor@parlor-nats-peers:', /certificate at .* is for other names/],
  ['parlor@postgres', 'parlor:hunter2@postgres', /DATABASE_URL in plain text/],
  ['containerPort: 3000', 'containerPort: 8080', /does not listen on 8080/],
  [/(path: \/readyz\s+port: )http/, '$1web', /no port web/],
  ['prometheus.io/port: "9464"', 'prometheus.io/port: "3000"', /gateway has no metrics on port 3000/],
  ['targetPort: http', 'targetPort: metrics', /gateway has the public port 9464/],
  ['- puzzles', '- puzzle', /no command of ours/],
  [/(image: \S+parlor):\S+/g, '$1', /names no version/],
  ['parlor/uses-redis: "true"', 'parlor/uses-redis: "no"', /policies block parlor-accounts to parlor-redis/],
  [
    /(port: 53\s+protocol: TCP\n)/,
    '$1    to: [{ namespaceSelector: {} }]\n',
    /policies block node-local DNS/,
  ],
  ['- port: metrics', '- port: http', /policies allow Prometheus to parlor-gateway/],
];

export const IN_COMPOSE: Mistake[] = [
  ['stop_grace_period:', 'stop_grace:', /stop_grace/],
  ['build: .', 'build: docs', /docs\/Dockerfile, which does not exist/],
  [
    'migrate: { condition: service_completed_successfully',
    'migrate: { condition: service_healthy',
    /no health check/,
  ],
  ['AUTH_SECRET_FILE: /secrets/gateway/auth-secret', 'AUTH_SECRET: committed', /AUTH_SECRET in plain text/],
  [
    "'nats-secret:/secrets/nats:ro'",
    "'nats-secret:/secrets/nats:ro', 'gateway-secret:/g:ro'",
    /mounts \/g\/\S+ for nothing/,
  ],
  ['/secrets/grafana/password\n', '/secrets/grafana/admin\n', /grafana has no file at/],
  ['\n  prometheus:', '\n  metrics:', /grafana finds nothing at prometheus:9090/],
  ['METRICS_PORT: 9464', 'METRICS_PORT: 9465', /gateway has no metrics on port 9464/],
];
