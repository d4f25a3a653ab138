import type { Category } from "@naipe/poker-rules";

/** A hand that shows a category, and that every deck has. */
export const EXAMPLES: Record<Category, string> = {
  "high card": "AS QD 10C 9H 7S",
  "pair": "JS JD AC 9H 7S",
  "two pairs": "KS KD 8C 8H 10S",
  "three of a kind": "9S 9D 9C KH 7S",
  "straight": "QS JD 10C 9H 8S",
  "flush": "AH QH 10H 8H 7H",
  "full house": "8S 8D 8C KH KS",
  "four of a kind": "7S 7D 7C 7H QS",
  "straight flush": "JC 10C 9C 8C 7C",
  "five of a kind": "KS KD KC KH KS",
};
