import type { Peer } from '../live/peer';

/** This gateway's sockets, by player or, until they sign in, by address. */
export class SocketGroups {
  private readonly byOwner = new Map<string, Set<Peer>>();

  /** Gives the owner's sockets, oldest first. */
  add(owner: string, peer: Peer): ReadonlySet<Peer> {
    const peers = this.byOwner.get(owner) ?? new Set();
    this.byOwner.set(owner, peers.add(peer));
    return peers;
  }

  remove(owner: string, peer: Peer): void {
    const peers = this.byOwner.get(owner);
    if (peers?.delete(peer) && peers.size === 0) this.byOwner.delete(owner);
  }
}
