// Cards of two letters each, read with no pattern and no allocation. Any other spelling is declined.

import { deck, formatCard } from "@naipe/cards/core";

export const DECLINED = -1;
/** More than any hand and board have. */
export const MOST_CARDS = 32;
const SPACE = 32;

/** By the codes of a card's two letters, in either case: one more than the card. */
const CARDS = /* @__PURE__ */ (() => {
  const table = new Int8Array(1 << 14);
  for (const card of deck()) {
    const [rank, suit] = formatCard(card);
    for (const first of [rank, rank.toLowerCase()]) {
      for (const second of [suit, suit.toUpperCase()]) {
        table[first.charCodeAt(0) << 7 | second.charCodeAt(0)] = card + 1;
      }
    }
  }
  return table;
})();

function cardAt(text: string, at: number): number {
  const rank = text.charCodeAt(at);
  const suit = text.charCodeAt(at + 1);
  return (rank | suit) > 127 ? DECLINED : CARDS[rank << 7 | suit] - 1;
}

/** Puts the cards in `to` from `start` on, and gives the place after the last. */
export function readPlainCards(given: unknown, to: Int32Array, start: number): number {
  if (typeof given === "string") return readText(given, to, start);
  if (!Array.isArray(given) || start + given.length > MOST_CARDS) return DECLINED;
  for (let i = 0; i < given.length; i++) {
    const item = given[i];
    const card = typeof item === "string" && item.length === 2 ? cardAt(item, 0) : item;
    if (typeof card !== "number" || card >>> 0 !== card || card > 51) return DECLINED;
    to[start + i] = card;
  }
  return start + given.length;
}

function readText(text: string, to: Int32Array, start: number): number {
  let end = start;
  for (let at = 0; at < text.length; at += 2) {
    if (text.charCodeAt(at) === SPACE) at++;
    if (at + 1 >= text.length || end === MOST_CARDS) return DECLINED;
    const card = cardAt(text, at);
    if (card === DECLINED) return DECLINED;
    to[end++] = card;
  }
  return end;
}
