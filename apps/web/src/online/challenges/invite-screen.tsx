import {
  type DraftOf,
  type findPlayers,
  getPlayer,
  issueChallenge,
  MAX_NICKNAME_LENGTH,
  Problem,
  type ReplyOf,
} from '@parlor/contracts';
import { Button, ButtonLink, Dialog, errorMessage, PageHeader, Panel, TextField } from '@parlor/ui';
import { Link2, Send } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import { useApiMutation, useApiQuery } from '../../server';
import styles from '../lobby.module.css';
import { useOpenChallenges } from './use-challenges';

type Namesakes = ReplyOf<typeof findPlayers>['items'];

interface Inviting {
  readonly busy: boolean;
  readonly error: Error | null;
  invite(whom: DraftOf<typeof issueChallenge>): void;
  reset(): void;
}

function useInviting(): Inviting {
  const navigate = useNavigate();
  const { mutate, isPending, error, reset } = useApiMutation(issueChallenge, {
    inlineError: true,
    onSuccess: ({ id }) => navigate(`/challenges/${id}`),
  });
  return { invite: mutate, busy: isPending, error, reset };
}

const isMalformed = (error: Error | null): boolean => error instanceof Problem && error.status === 400;

/** With no `playerId`, the challenge is for whoever opens its link. */
function OneClick({ playerId }: { playerId?: string }): ReactNode {
  const { invite, busy, error } = useInviting();
  const player = useApiQuery(getPlayer, { id: playerId ?? '' }, { enabled: Boolean(playerId) }).data;
  return (
    <Panel className={styles.stack}>
      <h2>{playerId ? `Challenge ${player?.nickname ?? 'this player'}` : 'By link'}</h2>
      <p className={styles.note}>
        {playerId
          ? 'They are told wherever they are in Parlor, and the battle starts when they accept.'
          : 'The first to accept plays you. They need no account.'}
      </p>
      <Button
        variant="primary"
        icon={playerId ? Send : Link2}
        busy={busy}
        onClick={() => invite({ playerId })}
      >
        {playerId ? 'Send the challenge' : 'Make a link'}
      </Button>
      {error && (
        <p role="alert" className={styles.refusal}>
          {isMalformed(error) ? 'This address names no player. It may be mistyped.' : errorMessage(error)}
        </p>
      )}
    </Panel>
  );
}

function ByNickname(): ReactNode {
  const { invite, busy, error, reset } = useInviting();
  const [nickname, setNickname] = useState('');
  const namesakes = error instanceof Problem ? (error.extra.candidates as Namesakes | undefined) : undefined;
  const refusal = isMalformed(error) ? 'Type your friend’s nickname.' : errorMessage(error);
  return (
    <Panel>
      <form
        className={styles.stack}
        onSubmit={(event) => {
          event.preventDefault();
          invite({ nickname });
        }}
      >
        <h2>By nickname</h2>
        <TextField
          label="Their nickname"
          hideLabel
          placeholder="Their nickname"
          autoComplete="off"
          autoCapitalize="none"
          maxLength={MAX_NICKNAME_LENGTH}
          value={nickname}
          error={error && !namesakes ? refusal : null}
          onChange={({ target }) => {
            setNickname(target.value);
            reset();
          }}
        />
        <Button type="submit" icon={Send} busy={busy}>
          Challenge
        </Button>
      </form>
      {namesakes && (
        <Dialog title="Which one?" onClose={reset}>
          <div className={styles.stack}>
            <p className={styles.note}>
              Several players have that nickname. Choose one, or send your friend a link to be sure.
            </p>
            {namesakes.map((player) => (
              <Button
                key={player.id}
                className={styles.choice}
                onClick={() => invite({ playerId: player.id })}
              >
                {player.nickname} <small>Rated {player.rating}</small>
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </Panel>
  );
}

function OpenChallenges(): ReactNode {
  const { incoming, outgoing } = useOpenChallenges();
  const rows = [
    ...incoming.map(({ id, challenger }) => ({ id, words: `From ${challenger.nickname}` })),
    ...outgoing.map(({ id, invitee }) => ({ id, words: invitee ? `To ${invitee.nickname}` : 'Your link' })),
  ];
  if (rows.length === 0) return null;
  return (
    <Panel className={styles.stack}>
      <h2>Open challenges</h2>
      {rows.map(({ id, words }) => (
        <ButtonLink key={id} to={`/challenges/${id}`} className={styles.choice}>
          {words} <small>View</small>
        </ButtonLink>
      ))}
    </Panel>
  );
}

export default function InviteScreen(): ReactNode {
  const playerId = useSearchParams()[0].get('player') || undefined;
  return (
    <div className={styles.page}>
      <PageHeader
        title="Challenge a friend"
        subtitle="An unrated battle with your active deck, custom cards and all."
        back={{ to: '/', label: 'Play' }}
      />
      <div className={styles.stack}>
        <OneClick key={playerId} playerId={playerId} />
        {!playerId && <ByNickname />}
        <OpenChallenges />
      </div>
    </div>
  );
}
