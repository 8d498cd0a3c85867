import { X509Certificate } from 'node:crypto';
import { SERVICES } from '@parlor/contracts';
import { isSensitive } from '@parlor/service-kit';
import { type Container, isParlor, roleOf, type Texts } from './container';
import { commandNames, SERVERS, usageOf } from './usage';

const isSecret = (name: string): boolean => isSensitive(name) && !/_(URLS?|ENDPOINT)$/.test(name);

function settingOf(variable: string): string {
  const inFile = variable.replace(/_FILE$/, '');
  return isSensitive(inFile) ? inFile : variable;
}

function* settingFaults(container: Container): Iterable<string> {
  const { name, env, secretEnv, files } = container;
  const usage = usageOf(roleOf(container));
  for (const [variable, value] of Object.entries(env)) {
    const setting = settingOf(variable);
    if (!usage.settings.includes(setting)) yield `${name} does not read ${variable}.`;
    if (isSecret(setting) && ![...usage.secrets, ...usage.own].includes(setting))
      yield `${name} is given ${setting}, a secret that it does not use.`;
    const isExposed = isSecret(variable) || (URL.canParse(value) && new URL(value).password);
    if (value && isExposed && !secretEnv.includes(variable)) yield `${name} has ${variable} in plain text.`;
  }
  for (const secret of usage.secrets)
    if (!env[secret] && !env[`${secret}_FILE`]) yield `${name} lacks ${secret}.`;
  for (const path of Object.keys(files))
    if (!Object.values(env).includes(path)) yield `${name} mounts ${path} for nothing.`;
}

function* portFaults(container: Container, imageEnv: Texts): Iterable<string> {
  const { name, ports, probes, metricsPort, publicPort } = container;
  const { PORT, METRICS_PORT } = { ...imageEnv, ...container.env } as Partial<Texts>;
  const isGateway = roleOf(container) === 'gateway';
  for (const port of ports)
    if (![PORT, METRICS_PORT].includes(String(port))) yield `${name} does not listen on ${port}.`;
  if (!probes.some(({ path }) => path === '/readyz')) yield `Nothing asks whether ${name} is ready.`;
  for (const { port } of probes)
    if (String(port) !== PORT) yield `${name} is probed on ${port}, not on its PORT.`;
  if (String(metricsPort) !== (isGateway ? METRICS_PORT : PORT))
    yield `${name} has no metrics on port ${metricsPort}.`;
  if (publicPort !== (isGateway ? Number(PORT) : undefined))
    yield `${name} has the public port ${publicPort}.`;
}

/** Each address that a container dials must lead to one whose certificate, if it has one, bears that name. */
function* addressFaults(from: Container, all: readonly Container[], outside: string[]): Iterable<string> {
  const texts = [...SERVERS.map((server) => from.env[`${server}_URL`]), ...Object.values(from.files)];
  for (const [, address = '', host = ''] of texts.join(' ').matchAll(/:\/\/(?:\S+@)?(([\w.-]+):\d+)/g)) {
    const target = all.find(({ addresses }) => address in addresses);
    if (!target && !outside.includes(address)) yield `${from.name} finds nothing at ${address}.`;
    const pem = Object.entries(target?.files ?? {}).find(([path]) => path.endsWith('/tls.crt'))?.[1];
    if (pem && !new X509Certificate(pem).checkHost(host))
      yield `The certificate at ${address} is for other names.`;
  }
}

/** Where the containers' commands, settings, secrets and ports differ from what the code uses. */
export function* conformityFaults(
  containers: readonly Container[],
  imageEnv: Texts,
  outside: string[] = [],
): Iterable<string> {
  const ours = containers.filter(isParlor);
  const roles: string[] = [...SERVICES, 'migrate', 'cli'];
  for (const role of roles) if (!ours.some((one) => roleOf(one) === role)) yield `Nothing runs ${role}.`;
  if (new Set(ours.map(({ image }) => image)).size > 1) yield 'The services run different images.';
  for (const container of containers) {
    yield* addressFaults(container, containers, outside);
    for (const [variable, path] of Object.entries(container.env))
      if (variable.endsWith('_FILE') && !(path in container.files))
        yield `${container.name} has no file at ${path}.`;
    if (!/^[a-z0-9./-]+:(?!latest)[\w.-]+$/.test(container.image))
      yield `${container.image} names no version.`;
  }
  const commands = commandNames();
  for (const container of ours) {
    const { name, command } = container;
    const isIdle = roleOf(container) === 'cli' && command[0] === 'sleep';
    if (!(isIdle || commands.includes(command[0] ?? '')) || !roles.includes(roleOf(container)))
      yield `${name} runs "${command.join(' ')}", which is no command of ours.`;
    yield* settingFaults(container);
    if (command[0] === 'serve') yield* portFaults(container, imageEnv);
  }
}
