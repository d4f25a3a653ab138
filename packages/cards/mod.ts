/**
 * French and Spanish playing cards as small integers: notations, decks and seeded shuffles.
 *
 * ```ts
 * import { formatCard, parseCards, rankOf } from "@naipe/cards";
 * import { assertEquals } from "@std/assert";
 *
 * const cards = parseCards("AhKh, 10♠");
 * assertEquals(cards.map(rankOf), [14, 13, 10]);
 * assertEquals(cards.map(formatCard), ["Ah", "Kh", "Ts"]);
 * ```
 *
 * @module
 */
export * from "./core.ts";
export { deal, pick, seededRandom, shuffledShoe } from "./shoe.ts";
export type { Random, Shoe } from "./shoe.ts";
