import type { CardInstance } from './battle';

// The AI runs the rules thousands of times a turn. On short lists, these loops take a fraction of the time
// of a spread, `toSpliced` or `includes`.

export function has<T>(list: readonly T[], item: T): boolean {
  for (let place = 0; place < list.length; place++) if (list[place] === item) return true;
  return false;
}

export function plus<T>(list: readonly T[], item: T): T[] {
  if (list.length === 0) return [item];
  const longer = new Array<T>(list.length + 1);
  for (let place = 0; place < list.length; place++) longer[place] = list[place] as T;
  longer[list.length] = item;
  return longer;
}

export function joined<T>(first: readonly T[], second: readonly T[]): T[] {
  const both = new Array<T>(first.length + second.length);
  for (let place = 0; place < first.length; place++) both[place] = first[place] as T;
  for (let place = 0; place < second.length; place++) both[first.length + place] = second[place] as T;
  return both;
}

export function without<T extends CardInstance>(
  cards: readonly T[],
  { instanceId }: CardInstance,
): readonly T[] {
  const gone = cards.findIndex((card) => card.instanceId === instanceId);
  if (gone < 0) return cards;
  if (gone === 0) return cards.slice(1);
  const rest = new Array<T>(cards.length - 1);
  for (let place = 0; place < rest.length; place++)
    rest[place] = cards[place < gone ? place : place + 1] as T;
  return rest;
}
