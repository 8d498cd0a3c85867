import type { Rarity, Theme } from '@parlor/card-rules';
import {
  ArrowUp,
  Clock,
  Droplet,
  Flame,
  Heart,
  Leaf,
  type LucideIcon,
  Scale,
  Shield,
  Sparkles,
  Star,
  Sun,
  Wind,
} from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { capitalised } from '../wording';
import styles from './theme-icon.module.css';

export const THEME_LOOKS: Readonly<Record<Theme, { icon: LucideIcon; colour: string }>> = {
  time: { icon: Clock, colour: '#3B82F6' },
  hope: { icon: Star, colour: '#A855F7' },
  passion: { icon: Flame, colour: '#EF4444' },
  fulfillment: { icon: Leaf, colour: '#22C55E' },
  confidence: { icon: Sun, colour: '#F97316' },
  healing: { icon: Heart, colour: '#10B981' },
  potential: { icon: ArrowUp, colour: '#60A5FA' },
  transcendence: { icon: Sparkles, colour: '#8B5CF6' },
  freedom: { icon: Wind, colour: '#14B8A6' },
  equality: { icon: Scale, colour: '#A855F7' },
  accountability: { icon: Shield, colour: '#EA580C' },
  forgiveness: { icon: Droplet, colour: '#06B6D4' },
};

export const RARITY_COLOURS: Readonly<Record<Rarity, string>> = {
  common: '#6B7280',
  uncommon: '#C0C0C0',
  rare: '#FFD700',
  epic: '#9B59B6',
  legendary: '#FF6B35',
};

/** A disc in the theme's colour, sized by the text around it unless `size` is given. */
export function ThemeIcon({ theme, size }: { theme: Theme; size?: number }): ReactNode {
  const { icon: Icon, colour } = THEME_LOOKS[theme];
  const name = capitalised(theme);
  const style = { '--theme': colour, width: size, height: size } as CSSProperties;
  return (
    <span role="img" aria-label={name} title={name} className={styles.icon} style={style}>
      <Icon strokeWidth={2.4} aria-hidden />
    </span>
  );
}

/** The icon with the theme's name. */
export function ThemeTag({ theme }: { theme: Theme }): ReactNode {
  return (
    <span className={styles.tag}>
      <span aria-hidden>
        <ThemeIcon theme={theme} />
      </span>
      {capitalised(theme)}
    </span>
  );
}
