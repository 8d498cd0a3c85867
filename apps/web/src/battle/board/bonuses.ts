import { Link2, type LucideIcon, Sparkle, Undo2 } from 'lucide-react';

export type Bonus = 'combo' | 'counter' | 'synergy';

/** How each bonus looks, wherever it is shown. */
export const BONUSES: Readonly<Record<Bonus, { name: string; icon: LucideIcon; colour: string }>> = {
  combo: { name: 'Combo', icon: Sparkle, colour: 'var(--accent)' },
  counter: { name: 'Counter', icon: Undo2, colour: 'var(--danger)' },
  synergy: { name: 'Synergy', icon: Link2, colour: 'var(--good)' },
};
