import type { InputOf, QueueMode, seatPlayers } from '@parlor/contracts';

/** A battle that has been agreed on: all that `battles` needs to start it. */
export type Pairing = InputOf<typeof seatPlayers>;
export type Entrant = Pairing['entrants'][0];

export interface Ticket {
  readonly ticketId: string;
  readonly mode: QueueMode;
  readonly rating: number;
  readonly queuedAt: number;
  readonly entrant: Entrant;
}

export interface OpenChallenge {
  readonly id: string;
  readonly inviteeId: string | null;
  readonly rematch: { readonly of: string; readonly challengerFirst: boolean } | null;
  readonly createdAt: number;
  readonly expiresAt: number;
  readonly entrant: Entrant;
}

/** One player's search for an opponent. It is one stream, so they cannot be in two places at once. */
export interface LobbyPlayer {
  readonly ticket: Ticket | null;
  /** Kept until the battle is known to have ended. */
  readonly pairing: Pairing | null;
  readonly challenges: readonly OpenChallenge[];
  readonly hasLeft: boolean;
}

export type LobbyPlayerEvent =
  | { readonly type: 'Queued'; readonly ticket: Ticket }
  | { readonly type: 'TicketDropped'; readonly reason: 'cancelled' | 'expired' }
  | { readonly type: 'Paired'; readonly pairing: Pairing; readonly waitedMs: readonly number[] }
  | { readonly type: 'Freed' }
  | { readonly type: 'ChallengeIssued'; readonly challenge: OpenChallenge }
  | {
      readonly type: 'ChallengeAccepted';
      readonly id: string;
      readonly by: string;
      readonly battleId: string;
    }
  | { readonly type: 'ChallengeClosed'; readonly id: string; readonly status: 'declined' | 'withdrawn' }
  | { readonly type: 'PlayerLeft' };

export const NEW_LOBBY_PLAYER: LobbyPlayer = { ticket: null, pairing: null, challenges: [], hasLeft: false };

export const stillOpen = ({ challenges }: LobbyPlayer, now: number): OpenChallenge[] =>
  challenges.filter(({ expiresAt }) => expiresAt > now);

export function evolveLobbyPlayer(player: LobbyPlayer, event: LobbyPlayerEvent): LobbyPlayer {
  switch (event.type) {
    case 'Queued':
      return { ...player, ticket: event.ticket };
    case 'TicketDropped':
      return { ...player, ticket: null };
    case 'Paired':
      return { ...player, ticket: null, pairing: event.pairing };
    case 'Freed':
      return { ...player, pairing: null };
    case 'ChallengeIssued':
      return { ...player, challenges: [...stillOpen(player, event.challenge.createdAt), event.challenge] };
    case 'ChallengeAccepted':
    case 'ChallengeClosed':
      return { ...player, challenges: player.challenges.filter(({ id }) => id !== event.id) };
    case 'PlayerLeft':
      return { ...player, ticket: null, hasLeft: true };
  }
}
