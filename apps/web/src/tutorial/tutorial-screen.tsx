import { castOf } from '@parlor/battle-words';
import { type ReactNode, useMemo } from 'react';
import { Arena } from '../battle/arena/arena';
import { useMarks } from '../battle/arena/marks';
import { SeatedFace } from '../opponents/face';
import { useOpponent } from '../opponents/roster';
import { type Cards, Loaded, useCards } from '../server';
import { Coach } from './coach';
import { Graduation } from './graduation';
import { sceneOf } from './scene';
import { STEPS } from './steps';
import styles from './tutorial.module.css';
import { useTutorial } from './use-tutorial';

function GuidedBattle({ cards }: { cards: Cards }): ReactNode {
  const { battle, shown, step, wanted, strays, actions, next } = useTutorial();
  const { view } = shown;
  const opponent = useOpponent('novice')?.name ?? 'the Novice';
  const cast = useMemo(() => castOf(view, opponent, cards.byId), [view, opponent, cards]);
  const current = battle.pacing ? undefined : STEPS[step];
  useMarks(current?.about ?? []);
  if (view.result && !battle.pacing) return <Graduation result={view.result} cast={cast} actions={actions} />;

  const watching = view.result ? `${opponent} fell short. You did it!` : `Now watch what ${opponent} plays.`;
  const nudge = wanted ? 'Not yet: follow the blue ring.' : 'One moment: press Next first.';
  const coach = (
    <Coach
      lesson={(current ?? STEPS[step - 1])?.lesson ?? 'Wisdom'}
      words={current?.say(sceneOf(view, STEPS.slice(step), cast)) ?? watching}
      nudge={strays > 0 ? { words: nudge, count: strays } : undefined}
      onNext={current && !wanted ? next : undefined}
    />
  );
  return (
    <div className={styles.classroom}>
      <Arena
        battle={battle}
        shown={shown}
        cast={cast}
        company={{ presence: <SeatedFace level="novice" />, emotes: null }}
        unrecorded
        guidance={{ coach, action: current && wanted }}
      />
    </div>
  );
}

export default function TutorialScreen(): ReactNode {
  return <Loaded query={useCards()}>{(cards) => <GuidedBattle cards={cards} />}</Loaded>;
}
