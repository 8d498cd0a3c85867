import { type Deck, startBattle } from '@parlor/contracts';
import { Button } from '@parlor/ui';
import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { useApiMutation } from '../server';

export function PlayButton({ deck }: { deck: Deck }): ReactNode {
  const navigate = useNavigate();
  const start = useApiMutation(startBattle, { onSuccess: ({ id }) => navigate(`/battles/${id}`) });
  return (
    <Button
      variant="primary"
      icon={Play}
      aria-label={`Play ${deck.name}`}
      busy={start.isPending}
      // In the builder it takes the place of Save, whose double click must not start a battle.
      onClick={({ detail }) => detail < 2 && start.mutate({ opponent: { ai: 'novice' }, deckId: deck.id })}
    >
      Play
    </Button>
  );
}
