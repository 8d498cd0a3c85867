import { addressedTo, ping, type ServiceName } from '@parlor/contracts';
import type { Rpc } from '@parlor/messaging';
import { succeeds } from '@parlor/service-kit';

const NEEDED_FOR_A_BATTLE: ServiceName[] = ['accounts', 'collection', 'decks', 'battles', 'opponents'];

export class Readiness {
  private checking: Promise<boolean> | undefined;

  constructor(
    private readonly rpc: Rpc,
    private readonly isStopping: () => boolean,
  ) {}

  /** Probes that arrive together share one check, since anyone may send them. */
  check(): Promise<boolean> {
    if (this.isStopping()) return Promise.resolve(false);
    const ask = (service: ServiceName): Promise<unknown> =>
      this.rpc.call(addressedTo(service, ping), { playerId: null, input: {} });
    this.checking ??= succeeds(Promise.all(NEEDED_FOR_A_BATTLE.map(ask))).finally(
      () => (this.checking = undefined),
    );
    return this.checking;
  }
}
