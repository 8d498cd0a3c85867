import { RULESET } from '@parlor/card-rules';
import { type BattleReward, getBattleReward } from '@parlor/contracts';
import { ButtonLink, counted } from '@parlor/ui';
import { Award, Gift } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { useApiQuery, useCards } from '../../server';
import styles from './battle-reward.module.css';

const { minRounds, minPlays, dailyCap } = RULESET.packs.battle;
const ASK_AGAIN_MS = 3000;

function inWords({ packs, reason, capped }: BattleReward): string {
  if (reason === 'walked_away') return 'No pack this time: the clock ran out on you.';
  if (reason === 'too_short')
    return `No pack this time: one takes ${minRounds} rounds and ${minPlays} cards played.`;
  if (packs === 0) return `You have earned all ${dailyCap} of today’s battle packs.`;
  return `You earned ${counted(packs, 'pack')}${capped ? `, the last of today’s ${dailyCap}` : ''}.`;
}

export function BattleRewardNote({ battleId }: { battleId: string }): ReactNode {
  const { data, refetch } = useApiQuery(getBattleReward, { battleId });
  const [reward, cards] = [data?.reward, useCards().data];
  // News brings the reward, but news can be lost.
  useEffect(() => {
    if (reward) return;
    const timer = setInterval(() => void refetch(), ASK_AGAIN_MS);
    return () => clearInterval(timer);
  }, [reward, refetch]);
  return (
    <div role="status" className={styles.reward}>
      <p>
        <Gift size={20} aria-hidden />
        <span>{reward ? inWords(reward) : 'Counting what you earned…'}</span>
        {Boolean(reward?.packs) && <ButtonLink to="/grimoire/packs">Open</ButtonLink>}
      </p>
      {reward && reward.mastered.length > 0 && (
        <p>
          <Award size={20} aria-hidden />
          <span>You mastered {reward.mastered.map((id) => cards?.byId.get(id)?.title).join('; ')}.</span>
        </p>
      )}
    </div>
  );
}
