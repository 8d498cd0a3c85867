import { IconButton } from '@parlor/ui';
import { Volume2, VolumeX } from 'lucide-react';
import type { ReactNode } from 'react';
import { changeSettings, useSettings } from '../account';

export function MuteButton(): ReactNode {
  const { sound } = useSettings();
  return (
    <IconButton
      icon={sound ? Volume2 : VolumeX}
      label={sound ? 'Mute' : 'Unmute'}
      onClick={() => changeSettings({ sound: !sound })}
    />
  );
}
