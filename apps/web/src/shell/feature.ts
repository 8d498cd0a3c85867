import type { LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import type { NonIndexRouteObject, RouteObject } from 'react-router';

export interface NavItem {
  readonly to: string;
  readonly label: string;
  readonly icon: LucideIcon;
  /** Lowest first: Play is 10, Grimoire 20, Decks 30, Puzzles 40 and Profile 50. */
  readonly order: number;
}

/** What a folder adds to the client. It is in the first download, so its components are all lazy. */
export interface Feature {
  /** Screens inside the shell, with its navigation. */
  readonly routes?: readonly RouteObject[];
  /** Screens that take the whole window, and bring their own `<main>` and way back. */
  readonly fullScreenRoutes?: readonly RouteObject[];
  readonly nav?: NavItem;
  /** Each renders a `HubTile`, or nothing. Visitors see them too. */
  readonly hubTiles?: readonly { readonly order: number; readonly Tile: ComponentType }[];
  /** Mounted beside every screen, once the visitor is a player. */
  readonly Companion?: ComponentType;
}

/** A route to the default export of a module, which loads on the first visit. */
export const screen = (
  path: string,
  load: () => Promise<{ default: ComponentType }>,
): NonIndexRouteObject => ({
  path,
  lazy: async () => ({ Component: (await load()).default }),
});

export const inOrder = <Item extends { order: number }>(items: readonly Item[]): Item[] =>
  items.toSorted((a, b) => a.order - b.order);
