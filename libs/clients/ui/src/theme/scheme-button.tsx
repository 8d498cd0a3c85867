import { Moon, Sun, SunMoon } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../controls/button';
import { colourScheme } from './colour-scheme';
import { usePreference } from './preference';

const SCHEMES = {
  system: { icon: SunMoon, next: 'light' },
  light: { icon: Sun, next: 'dark' },
  dark: { icon: Moon, next: 'system' },
} as const;

export function SchemeButton(): ReactNode {
  const [scheme, setScheme] = usePreference(colourScheme);
  const { icon, next } = SCHEMES[scheme];
  return (
    <IconButton icon={icon} label={`Colours: ${scheme}. Switch to ${next}`} onClick={() => setScheme(next)} />
  );
}
