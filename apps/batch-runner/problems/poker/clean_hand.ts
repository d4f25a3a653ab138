import { deck, formatCard } from "@naipe/cards";

const SPACE = 0x20;
const TEN = 0x3031; // "10", read as one little-endian number
const LETTER_T = 0x54;

/** One more than the card that two bytes spell, or 0. */
const SPELLED = new Uint8Array(1 << 16);
for (const card of deck()) {
  const [ranks, suits] = [...formatCard(card)].map((c) => [c.toLowerCase(), c.toUpperCase()]);
  for (const rank of ranks) {
    for (const suit of suits) SPELLED[rank.charCodeAt(0) | suit.charCodeAt(0) << 8] = card + 1;
  }
}

/**
 * Reads five ASCII cards with one space between them into `cards`, from `first` on.
 * Returns the position after the last, or -1 if the bytes at `at` are anything else.
 */
export function readCleanHand(
  view: DataView,
  at: number,
  cards: Uint8Array,
  first: number,
): number {
  for (let i = 0;; i++) {
    let word = view.getInt32(at, true);
    if ((word & 0xffff) === TEN) {
      word = word >> 8 & ~0xff | LETTER_T;
      at++;
    }
    const card = SPELLED[word & 0xffff] - 1;
    if (card < 0) return -1;
    cards[first + i] = card;
    if (i === 4) return at + 2;
    if ((word >> 16 & 0xff) !== SPACE) return -1;
    at += 3;
  }
}
