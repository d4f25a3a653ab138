import {
  parseSpanishCards,
  SPANISH_CARDS,
  type SpanishCard,
  UnknownCardError,
} from "@naipe/cards/core";
import { playRound, type Round } from "./round.ts";
import { type Rules, SET_I_MIG } from "./rules.ts";

/** Rounds won. */
export interface Score {
  /** By Anna. */
  anna: number;
  /** By Ivet. */
  ivet: number;
}

/** Plays rounds until the cards run out. The last one has no winner if they run out within it. */
export function* playRounds(
  game: string | readonly SpanishCard[],
  rules: Rules = SET_I_MIG,
): Generator<Round> {
  const cards = typeof game === "string" ? parseSpanishCards(game) : game;
  for (const card of cards) {
    if (SPANISH_CARDS.includes(card)) continue;
    throw new UnknownCardError(String(card), "expected 1 to 7, 10, 11 or 12");
  }
  for (let next = 0; next < cards.length;) {
    const round = playRound(cards, next, rules);
    next += round.anna.length + round.ivet.length;
    yield round;
  }
}

/**
 * Counts the rounds that each player wins.
 *
 * ```ts
 * import { scoreGame, SET_I_MIG } from "@naipe/set-i-mig";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(scoreGame("66"), { anna: 0, ivet: 1 });
 * assertEquals(scoreGame("66", { ...SET_I_MIG, tieWinner: "anna" }), { anna: 1, ivet: 0 });
 * ```
 */
export function scoreGame(game: string | readonly SpanishCard[], rules: Rules = SET_I_MIG): Score {
  const score = { anna: 0, ivet: 0 };
  for (const { winner } of playRounds(game, rules)) {
    if (winner) score[winner]++;
  }
  return score;
}
