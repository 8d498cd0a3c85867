import { TabLinks } from '@parlor/ui';
import type { ReactNode } from 'react';

const TABS = [
  { to: '/profile', label: 'Overview', end: true },
  { to: '/profile/settings', label: 'Settings' },
  { to: '/profile/account', label: 'Account' },
  { to: '/profile/bots', label: 'Bots' },
];

export const ProfileTabs = (): ReactNode => <TabLinks label="Profile" tabs={TABS} />;
