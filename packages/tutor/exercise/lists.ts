import { deal, type Random } from "@naipe/cards";

export function howMany<T>(items: readonly T[], test: (item: T) => unknown): number {
  return items.filter(test).length;
}

/** The first of the items with the greatest worth. */
export function best<T>(items: readonly T[], worth: (item: T) => number): T | undefined {
  const worths = items.map(worth);
  return items[worths.indexOf(worths.reduce((a, b) => Math.max(a, b), -Infinity))];
}

/** Up to `count` of the items, at random. */
export function sample<T>(items: readonly T[], count: number, random: Random): T[] {
  return deal([...items], Math.min(count, items.length), random);
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  return sample(items, items.length, random);
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** The first of each list, then the second of each, and so on. */
export function interleaved<T>(lists: readonly T[][]): T[] {
  return lists.flatMap((list) => list.map((item, place) => ({ item, place })))
    .sort((a, b) => a.place - b.place).map(({ item }) => item);
}
