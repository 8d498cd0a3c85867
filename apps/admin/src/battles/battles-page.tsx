import { listBattlesUnderWay, type OverseenBattle } from '@parlor/contracts';
import { PageHeader } from '@parlor/ui';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { playerColumn } from '../accounts/player-link';
import { column, timeColumn } from '../figures/columns';
import { Figures } from '../figures/figure';
import { PagedList } from '../figures/paged-list';
import { SearchForm } from '../filters/controls';
import { usePages } from '../server/reading';
import { battleColumn } from './battle-column';
import { MODE_NAMES } from './modes';

const EVERY_MS = 5000;

/** A player's report usually holds a link to the battle or its replay, which ends in its id. */
const idIn = (typed: string): string => /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/i.exec(typed)?.[0] ?? typed;

export default function BattlesPage(): ReactNode {
  const navigate = useNavigate();
  return (
    <>
      <PageHeader title="Battles" subtitle="Finished battles are on their players’ pages." />
      <Figures>
        <SearchForm
          label="A battle’s id or link"
          onSearch={(typed) => void navigate(`/battles/${encodeURIComponent(idIn(typed))}`)}
        />
        <PagedList<OverseenBattle>
          title="Under way"
          query={usePages(listBattlesUnderWay, {}, EVERY_MS)}
          rowKey={({ battleId }) => battleId}
          empty="Nobody is in a battle just now."
          columns={[
            column('Mode', (row) => MODE_NAMES[row.mode]),
            playerColumn('First seat', (row) => row.players[0]),
            playerColumn('Second seat', (row) => row.players[1]),
            timeColumn('Started', (row) => row.startedAt),
            battleColumn('Watch'),
          ]}
        />
      </Figures>
    </>
  );
}
