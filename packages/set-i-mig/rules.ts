import type { SpanishCard } from "@naipe/cards/core";

/** Totals are counted in halves, so that they stay whole: seven and a half is 15. */
export type HalfPoints = number;

/** Anna plays first. Ivet is the bank. */
export type Player = "anna" | "ivet";

/** The rules and both players' strategies. Spread {@linkcode SET_I_MIG} to vary them. */
export interface Rules {
  /** A total above this loses at once. */
  readonly limit: HalfPoints;
  /** The worth of a sota, cavall or rei. */
  readonly faceCard: HalfPoints;
  /** Anna draws until she has this much. */
  readonly annaStandsOn: HalfPoints;
  /** Ivet draws until she has this much, and also the least that Anna can hold. */
  readonly ivetStandsOn: HalfPoints;
  /** What Ivet counts for Anna's first card, or `"seen"` if it is dealt face up. */
  readonly hiddenCard: HalfPoints | "seen";
  /** Who wins when both stand on the same total. */
  readonly tieWinner: Player;
}

/** The rules of the statement. */
export const SET_I_MIG: Rules = Object.freeze({
  limit: 15,
  faceCard: 1,
  annaStandsOn: 12,
  ivetStandsOn: 10,
  hiddenCard: 1,
  tieWinner: "ivet",
});

/** What a card is worth. */
export function halfPoints(card: SpanishCard, rules: Rules = SET_I_MIG): HalfPoints {
  return card <= 7 ? 2 * card : rules.faceCard;
}
