import type { Rules } from "./rules.ts";

const known = new Map<number, number[][]>();

/** Every five cards that may play, as positions in the hand followed by the board. */
export function fiveCardChoices(handSize: number, boardSize: number, rules: Rules): number[][] {
  const used = rules.holeCards?.used;
  const key = (16 * handSize + boardSize) * 8 + (used ?? 7);
  if (!known.has(key)) {
    const allowed = (positions: number[]): boolean =>
      used === undefined || positions.filter((position) => position < handSize).length === used;
    known.set(key, subsets(0, handSize + boardSize, 5).filter(allowed));
  }
  return known.get(key)!;
}

export function subsets(from: number, to: number, size: number): number[][] {
  if (size === 0) return [[]];
  if (to - from < size) return [];
  const withFirst = subsets(from + 1, to, size - 1).map((rest) => [from, ...rest]);
  return [...withFirst, ...subsets(from + 1, to, size)];
}
