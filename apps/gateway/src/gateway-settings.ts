import type { ProxyTrust } from './limits/proxies';

export abstract class GatewaySettings {
  abstract readonly authSecret: string;
  abstract readonly previousAuthSecrets: readonly string[];
  abstract readonly adminToken: string;
  abstract readonly tokenSeconds: number;
  abstract readonly rateLimits: boolean;
  abstract readonly trustsProxy: ProxyTrust;
}
