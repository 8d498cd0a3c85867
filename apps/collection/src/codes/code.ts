import { codeClaimed, Problem } from '@parlor/contracts';
import { type Aggregate, announce } from '@parlor/event-store';

/** A stream for each code, named by its hash. */
export interface Code {
  readonly cardId: string;
  readonly claimedBy: string | null;
}

type CodeEvent =
  | { readonly type: 'CodeMinted'; readonly cardId: string }
  | { readonly type: 'CodeClaimed'; readonly cardId: string; readonly playerId: string };

export const decideMint = (code: Code | null, cardId: string): CodeEvent[] =>
  code ? [] : [{ type: 'CodeMinted', cardId }];

export function mintedCode(code: Code | null): Code {
  if (!code) throw new Problem(404, 'code_not_found', 'There is no such code. Check what you typed.');
  return code;
}

export function decideClaim(code: Code | null, playerId: string): CodeEvent[] {
  const { cardId, claimedBy } = mintedCode(code);
  if (claimedBy === playerId) return [];
  if (claimedBy) throw new Problem(409, 'code_used', 'Someone has already used this code.');
  return [{ type: 'CodeClaimed', cardId, playerId }];
}

export const codes: Aggregate<Code | null, CodeEvent> = {
  category: 'code',
  initial: null,
  evolve: (_, event) => ({
    cardId: event.cardId,
    claimedBy: event.type === 'CodeClaimed' ? event.playerId : null,
  }),
  announce: ({ id: codeHash, state }) =>
    state?.claimedBy
      ? [announce(codeClaimed, { codeHash, cardId: state.cardId, playerId: state.claimedBy })]
      : [],
};
