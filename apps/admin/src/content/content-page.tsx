import { PageHeader } from '@parlor/ui';
import type { ReactNode } from 'react';
import { Figures } from '../figures/figure';
import { CustomCards, PublishedLevels } from './content-lists';

export default function ContentPage(): ReactNode {
  return (
    <>
      <PageHeader
        title="Levels and cards"
        subtitle="What players have made, newest first. A player’s own page lists only theirs."
      />
      <Figures>
        <PublishedLevels />
        <CustomCards />
      </Figures>
    </>
  );
}
