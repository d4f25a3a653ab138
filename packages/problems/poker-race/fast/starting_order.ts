import { evaluator, POKER_RACE } from "@naipe/poker-rules";
import { scoreHands } from "../../_poker/fast/packed_hand.ts";
import { SCORE_BITS } from "../../_poker/fast/score.ts";
import type { Race } from "./race.ts";
import { KeyedItems } from "./radix_sort.ts";

const PREFETCHED = 1024;

const { five } = evaluator(POKER_RACE);

/** An order of names, with what a radix sort needs to follow it without decoding them. */
export interface SortableOrder {
  /** The definition. */
  compare(a: string, b: string): number;
  /**
   * Names whose bytes all have a weight sort by their weights, and only equal ones need `compare`.
   * A byte without one has 0, which also stands for the end of a name.
   */
  weights: Uint8Array;
  /** One more than the greatest weight. */
  radix: number;
}

interface StartingOrder {
  /** Weakest hand first, and then by name as far as they are settled. */
  runners: Int32Array;
  /** Settles the first `count`. Their names are then still in the cache, to be written out. */
  settle(count: number): void;
}

/**
 * Sorts by score, each run of equal scores by the first few letters, each run of those by the next
 * few, and so on.
 */
export function startingOrder(race: Race, order: SortableOrder): StartingOrder {
  const sorted = new KeyedItems(race.size);
  const { keys, items } = sorted;
  const { names, starts } = race;
  const { weights, radix } = order;
  const lettersInKey = Math.floor(32 / Math.log2(radix));
  /** Runs still to sort, as from, to and depth. Recursion would overflow on long names. */
  const pending: number[] = [];

  function queueRuns(from: number, to: number, depth: number): void {
    for (let start = from, i = from + 1; i <= to; i++) {
      if (i < to && keys[i] === keys[start]) continue;
      if (i - start > 1) pending.push(start, i, depth);
      start = i;
    }
  }

  /** False if keys cannot tell these names apart: a letter has no weight, or all have ended. */
  function loadKeys(from: number, to: number, depth: number): boolean {
    let anyLetter = 0;
    for (let i = from; i < to; i++) {
      if ((i - from) % PREFETCHED === 0) race.prefetch(items, i, Math.min(i + PREFETCHED, to));
      const start = starts[items[i]] + depth, end = starts[items[i] + 1];
      let key = 0;
      for (let at = start; at < start + lettersInKey; at++) {
        const weight = at < end ? weights[names[at]] : 0;
        if (weight === 0 && at < end) return false;
        key = Math.imul(key, radix) + weight | 0;
      }
      keys[i] = key;
      anyLetter |= key;
    }
    return anyLetter !== 0;
  }

  function sortByDefinition(from: number, to: number): void {
    Array.from(items.subarray(from, to), (runner) => ({ runner, name: race.name(runner) }))
      .sort((a, b) => order.compare(a.name, b.name))
      .forEach(({ runner }, i) => items[from + i] = runner);
  }

  function sortByName(start: number, end: number): void {
    queueRuns(start, end, 0);
    while (pending.length > 0) {
      const depth = pending.pop()!, to = pending.pop()!, from = pending.pop()!;
      if (loadKeys(from, to, depth)) {
        sorted.sort(from, to, 32);
        queueRuns(from, to, depth + lettersInKey);
      } else {
        sortByDefinition(from, to);
      }
    }
  }

  scoreHands(five, race.hands, keys, race.size);
  sorted.sort(0, race.size, SCORE_BITS);
  let settled = 0;
  function settle(count: number): void {
    if (count <= settled) return;
    while (count < race.size && keys[count] === keys[count - 1]) count++;
    sortByName(settled, count);
    settled = count;
  }
  return { runners: items, settle };
}
