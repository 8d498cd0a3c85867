import { API_TOKEN_LIMITS, type ApiToken, listApiTokens, type Profile } from '@parlor/contracts';
import { Badge, Button, ButtonLink, EmptyState, PageHeader } from '@parlor/ui';
import { Bot, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { shortDate } from '../../dates';
import { Loaded, useApiQuery } from '../../server';
import { ProfileTabs } from '../profile-tabs';
import { Row, RowGroup } from '../rows';
import { useMe } from '../use-me';
import { BecomeBotDialog, NewTokenDialog, RevokeDialog } from './dialogs';

function lifeOf({ createdAt, seenAt }: ApiToken): string {
  const made = `Made ${shortDate(createdAt)}`;
  return seenAt === createdAt ? made : `${made} · Last used ${shortDate(seenAt)}`;
}

function Bots({ me, tokens }: { me: Profile; tokens: ApiToken[] }): ReactNode {
  const [dialog, setDialog] = useState<ReactNode>();
  const close = (): void => setDialog(undefined);
  const isFull = tokens.length >= API_TOKEN_LIMITS.count;
  const about = isFull
    ? `You may have ${API_TOKEN_LIMITS.count}. Revoke one to make another.`
    : 'A token can play as you. It cannot change your password, take your data or delete your account.';
  return (
    <>
      <RowGroup title="API tokens">
        <Row title="Let a program play" about={about}>
          <Button
            variant="primary"
            icon={Plus}
            disabled={isFull}
            onClick={() => setDialog(<NewTokenDialog onClose={close} />)}
          >
            New token
          </Button>
        </Row>
        {tokens.map((token) => (
          <Row key={token.id} title={token.name} about={lifeOf(token)}>
            <Button
              aria-label={`Revoke ${token.name}`}
              onClick={() => setDialog(<RevokeDialog token={token} onClose={close} />)}
            >
              Revoke
            </Button>
          </Row>
        ))}
      </RowGroup>
      <RowGroup title="Bot account">
        {me.bot ? (
          <Row
            title="This account is a bot"
            about="It plays casual battles and challenges, and its profile says so."
          >
            <Badge tone="accent">Bot</Badge>
          </Row>
        ) : (
          <Row
            title="Does a program play here?"
            about="Say so, and people will know whom they meet. It cannot be undone."
          >
            <Button icon={Bot} onClick={() => setDialog(<BecomeBotDialog onClose={close} />)}>
              Mark as a bot
            </Button>
          </Row>
        )}
      </RowGroup>
      {dialog}
    </>
  );
}

const NEEDS_AN_ACCOUNT = (
  <EmptyState
    icon={Bot}
    title="A bot needs an account"
    action={
      <ButtonLink to="/sign-up" variant="primary">
        Create an account
      </ButtonLink>
    }
  >
    With a name and a password, you can make tokens for the programs that you write.
  </EmptyState>
);

export default function BotsScreen(): ReactNode {
  const tokens = useApiQuery(listApiTokens, {});
  return (
    <>
      <PageHeader title="Bots" subtitle="Write a program that plays." />
      <ProfileTabs />
      <Loaded query={useMe()}>
        {(me) =>
          me?.name ? (
            <Loaded query={tokens}>{({ items }) => <Bots me={me} tokens={items} />}</Loaded>
          ) : (
            NEEDS_AN_ACCOUNT
          )
        }
      </Loaded>
    </>
  );
}
