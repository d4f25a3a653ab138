import { formatSpanishCards, type SpanishCard } from "@naipe/cards";
import { type HalfPoints, halfPoints, type Rules } from "@naipe/set-i-mig";

export function points(total: HalfPoints): string {
  if (total < 0) return `-${points(-total)}`;
  return total % 2 === 0 ? `${total / 2}` : `${Math.floor(total / 2) || ""}½`;
}

export function spaced(cards: SpanishCard[]): string {
  return [...formatSpanishCards(cards)].join(" ");
}

/** The cards, with the running total if there are several. */
export function drawn(cards: SpanishCard[], rules: Rules): string {
  let total = 0;
  const totals = cards.map((card) => points(total += halfPoints(card, rules)));
  return spaced(cards) + (cards.length > 1 ? ` (${totals.join(", ")})` : "");
}
