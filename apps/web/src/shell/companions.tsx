import { type ReactNode, Suspense } from 'react';
import { useSession } from '../server';
import { FEATURES } from './registry';

export function Companions(): ReactNode {
  const playerId = useSession().data?.playerId;
  if (!playerId) return null;
  return (
    <Suspense key={playerId}>
      {FEATURES.map(({ Companion }, index) => Companion && <Companion key={index} />)}
    </Suspense>
  );
}
