import { ButtonLink } from '@parlor/ui';
import { PencilRuler } from 'lucide-react';
import type { ReactNode } from 'react';
import { Navigate } from 'react-router';
import { Game } from '../game/game';
import { hintsOf } from './drawing';
import { useDrawing } from './use-drawing';

const BACK = { to: '/puzzles/editor', label: 'Back to the editor' };

export default function TrialScreen(): ReactNode {
  const { drawing, layout, par } = useDrawing();
  if (layout.blocks.length === 0) return <Navigate replace to={BACK.to} />;
  return (
    <Game
      title={drawing.title.trim() || 'Untitled'}
      caption="Trying your draft"
      back={BACK}
      level={{ ...layout, par, hints: hintsOf(drawing) }}
      onward={
        <ButtonLink data-autofocus variant="primary" icon={PencilRuler} to={BACK.to}>
          Editor
        </ButtonLink>
      }
    />
  );
}
