import { inspectActiveBattles, inspectFinishedBattles, listAccountEvents } from '@parlor/contracts';
import { Badge, capitalised } from '@parlor/ui';
import type { ReactNode } from 'react';
import { inWords } from '../audit/wording';
import { battleColumn } from '../battles/battle-column';
import { MODE_NAMES } from '../battles/modes';
import { column, numberColumn, timeColumn } from '../figures/columns';
import { NONE } from '../figures/format';
import { PagedList } from '../figures/paged-list';
import { type ItemOf, usePages } from '../server/reading';
import { playerColumn } from './player-link';

type Listed = ItemOf<typeof inspectActiveBattles>;
type Finished = ItemOf<typeof inspectFinishedBattles>;

const signed = (change: number | null): string =>
  change ? `${change > 0 ? '+' : '−'}${Math.abs(change)}` : NONE;

const opponent = playerColumn<Listed>('Opponent', (row) => ({
  id: row.opponentId,
  nickname: row.opponentName,
}));
const mode = column<Listed>('Mode', (row) => MODE_NAMES[row.mode]);

function resultOf({ won, victoryType }: Finished): string {
  if (victoryType === 'draw' || victoryType === 'aborted') return capitalised(victoryType);
  return `${won ? 'Won' : 'Lost'}: ${victoryType}`;
}

export function BattlesUnderWay({ id }: { id: string }): ReactNode {
  const battles = usePages(inspectActiveBattles, { id });
  if (battles.data?.length === 0) return null;
  return (
    <PagedList<Listed>
      title="Battles under way"
      query={battles}
      empty="None."
      columns={[opponent, mode, timeColumn('Started', (row) => row.startedAt), battleColumn('Watch')]}
    />
  );
}

export function FinishedBattles({ id }: { id: string }): ReactNode {
  return (
    <PagedList<Finished>
      title="Finished battles"
      query={usePages(inspectFinishedBattles, { id })}
      empty="They have not finished a battle."
      columns={[
        opponent,
        column('Result', resultOf, (row) => (
          <Badge tone={row.won ? 'good' : undefined}>{resultOf(row)}</Badge>
        )),
        mode,
        timeColumn('Ended', (row) => row.endedAt),
        numberColumn('Rating change', (row) => row.ratingChange, signed),
        battleColumn('Open'),
      ]}
    />
  );
}

export function AccountEvents({ id }: { id: string }): ReactNode {
  return (
    <PagedList<ItemOf<typeof listAccountEvents>>
      title="Account history"
      query={usePages(listAccountEvents, { id })}
      empty="Nothing has happened to this account."
      columns={[
        column('Event', (row) => inWords(row.type)),
        timeColumn('When', (row) => row.at),
        numberColumn('Rating change', (row) => row.ratingChange ?? null, signed),
        battleColumn('Open the battle'),
      ]}
    />
  );
}
