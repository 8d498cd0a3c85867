import { useEffect } from 'react';

export function usePageTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Parlor`;
    return () => void (document.title = 'Parlor');
  }, [title]);
}
