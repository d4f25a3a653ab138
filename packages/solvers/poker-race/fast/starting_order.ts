import type { Rules } from "@naipe/poker-rules";
import { evaluator } from "@naipe/poker-rules/hands";
import { SCORE_BITS } from "../../_poker/fast/score.ts";
import { scoreHands } from "./packed_hand.ts";
import type { Race } from "./race.ts";
import { KeyedItems } from "./radix_sort.ts";

const PREFETCHED = 1024;
/** Names without keys are placed one by one while they are no more than one in so many. */
const FEW_IN = 4;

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
export function startingOrder(race: Race, rules: Rules, order: SortableOrder): StartingOrder {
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

  /** Sorts the names that have keys by those, and then puts each of the others in its place. */
  function sortMixed(from: number, to: number, depth: number): void {
    const hasKeys = (runner: number): boolean => {
      for (let at = starts[runner]; at < starts[runner + 1]; at++) {
        if (!weights[names[at]]) return false;
      }
      return true;
    };
    const run = items.subarray(from, to);
    const others = run.filter((runner) => !hasKeys(runner));
    if (others.length === 0 || others.length * FEW_IN > run.length) {
      return sortByDefinition(from, to);
    }
    let count = 0;
    for (const runner of run) if (hasKeys(runner)) run[count++] = runner;
    run.set(others, count);
    const waiting = pending.length;
    pending.push(from, from + count, depth);
    sortPending(waiting);
    sortByDefinition(from + count, to);

    for (const [i, other] of [...run.subarray(count).entries()].reverse()) {
      const name = race.name(other);
      let low = 0;
      for (let high = count; low < high;) {
        const middle = low + high >> 1;
        if (order.compare(race.name(run[middle]), name) > 0) high = middle;
        else low = middle + 1;
      }
      run.copyWithin(low + i + 1, low, count);
      run[low + i] = other;
      count = low;
    }
  }

  function sortPending(until: number): void {
    while (pending.length > until) {
      const depth = pending.pop()!, to = pending.pop()!, from = pending.pop()!;
      if (loadKeys(from, to, depth)) {
        sorted.sort(from, to, 32);
        queueRuns(from, to, depth + lettersInKey);
      } else {
        sortMixed(from, to, depth);
      }
    }
  }

  scoreHands(evaluator(rules).five, race.hands, keys, race.size);
  sorted.sort(0, race.size, SCORE_BITS);
  let settled = 0;
  function settle(count: number): void {
    if (count <= settled) return;
    while (count < race.size && keys[count] === keys[count - 1]) count++;
    queueRuns(settled, count, 0);
    sortPending(0);
    settled = count;
  }
  return { runners: items, settle };
}
