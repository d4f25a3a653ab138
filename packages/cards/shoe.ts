import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** Draws a whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

/** The same draws for the same seed, a whole number from 0 to 2³² - 1. Not for real stakes. */
export function seededRandom(seed: number): Random {
  if (seed !== seed >>> 0) {
    throw new RangeError(`cannot seed with ${seed}: expected a whole number from 0 to 4294967295`);
  }
  const generator = xoroshiro128plus(seed);
  generator.jump(); // Without it, close seeds start with close draws.
  return (bound) => uniformInt(generator, 0, bound - 1);
}

/** One of `items`, which stays there: a draw from a shoe of endless decks. */
export function pick<T>(items: readonly T[], random: Random): T {
  return items[random(items.length)];
}

/**
 * The first `count` cards of a fresh shuffle of `shoe`, which keeps all its cards but not
 * their order.
 *
 * ```ts
 * import { deal, deck, seededRandom } from "@naipe/cards";
 * import { assertEquals } from "@std/assert";
 *
 * const hand = deal(deck(), 5, seededRandom(7));
 * assertEquals(new Set(hand).size, 5);
 * assertEquals(deal(deck(), 5, seededRandom(7)), hand);
 * ```
 */
export function deal<T>(shoe: T[], count: number, random: Random): T[] {
  if (count > shoe.length) {
    throw new RangeError(`cannot deal ${count} cards from a shoe of ${shoe.length}`);
  }
  for (let i = 0; i < count; i++) {
    const j = i + random(shoe.length - i);
    [shoe[i], shoe[j]] = [shoe[j], shoe[i]];
  }
  return shoe.slice(0, count);
}
