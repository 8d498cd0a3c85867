import { getTutorial, listFinishedBattles } from '@parlor/contracts';
import { usePreference } from '@parlor/ui';
import { GraduationCap } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useApiQuery, useSession } from '../server';
import styles from './offer.module.css';
import { progress } from './progress';

/** For a player who has finished no battle, or has left the tutorial midway. */
export function TutorialOffer(): ReactNode {
  const [step] = usePreference(progress);
  const isVisitor = useSession().data?.playerId === null;
  const standing = useApiQuery(getTutorial, {}).data;
  const battles = useApiQuery(listFinishedBattles, { limit: 1 }).data;
  const begun = step !== '0';
  const wanted = isVisitor || (standing?.finished === false && (begun || battles?.items.length === 0));
  if (step === 'finished' || !wanted) return null;
  return (
    <Link to="/tutorial" className={styles.offer}>
      <GraduationCap size={20} aria-hidden />
      <span>
        <b>{begun ? 'Resume the tutorial' : 'New here? Take the tutorial'}</b>{' '}
        <small>{begun ? 'Finish it to earn a pack.' : 'About five minutes, and you earn a pack.'}</small>
      </span>
    </Link>
  );
}
