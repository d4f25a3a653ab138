import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { type Card, deck } from "./french.ts";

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

/** `Math.random` would fit the type, and deal nothing. */
function draw(bound: number, random: Random): number {
  const drawn = random(bound);
  if (Number.isInteger(drawn)) return drawn;
  throw new TypeError(
    `cannot draw with a generator that gave ${drawn}: expected whole numbers, as from seededRandom`,
  );
}

/** One of `items`, which stays there: a draw from a shoe of endless decks. */
export function pick<T>(items: readonly T[], random: Random): T {
  return items[draw(items.length, random)];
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
  if (!Number.isInteger(count) || count < 0 || count > shoe.length) {
    throw new RangeError(`cannot deal ${count} cards from a shoe of ${shoe.length}`);
  }
  for (let i = 0; i < count; i++) {
    const j = i + draw(shoe.length - i, random);
    [shoe[i], shoe[j]] = [shoe[j], shoe[i]];
  }
  return shoe.slice(0, count);
}

function secureRandom(bound: number): number {
  const [drawn] = crypto.getRandomValues(new Uint32Array(1));
  // The last few values would favour the low results.
  return drawn < 2 ** 32 - 2 ** 32 % bound ? drawn % bound : secureRandom(bound);
}

/** Shuffled cards, each of which is dealt once. */
export interface Shoe {
  /** Takes the next cards. Throws a `RangeError` if too few are left. */
  deal(count: number): Card[];
  /** How many have not been dealt. */
  readonly left: number;
}

/**
 * Shuffles `cards`, one deck unless given, with the system's secure generator or else from `seed`.
 *
 * ```ts
 * import { shuffledShoe } from "@naipe/cards";
 * import { assertEquals } from "@std/assert";
 *
 * const shoe = shuffledShoe();
 * const hands = [shoe.deal(2), shoe.deal(2)];
 * assertEquals([new Set(hands.flat()).size, shoe.left], [4, 48]);
 * ```
 */
export function shuffledShoe(
  { cards = deck(), seed }: { cards?: readonly Card[] | undefined; seed?: number | undefined } = {},
): Shoe {
  const rest = deal(
    [...cards],
    cards.length,
    seed === undefined ? secureRandom : seededRandom(seed),
  );
  return {
    deal(count) {
      // Drawing the first each time takes them from the top, and checks the count.
      deal(rest, count, () => 0);
      return rest.splice(0, count);
    },
    get left() {
      return rest.length;
    },
  };
}
