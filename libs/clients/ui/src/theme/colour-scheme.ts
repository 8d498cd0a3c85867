import { preference } from './preference';

export const colourScheme = preference('scheme', ['system', 'light', 'dark']);

export function followColourScheme(): void {
  const apply = (): void => void (document.documentElement.dataset.scheme = colourScheme.get());
  apply();
  colourScheme.subscribe(apply);
}
