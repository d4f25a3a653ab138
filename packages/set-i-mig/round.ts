import type { SpanishCard } from "@naipe/cards/core";
import { type HalfPoints, halfPoints, type Player, type Rules } from "./rules.ts";

/** One round, as far as the cards went. */
export interface Round {
  /** Anna's cards. Ivet cannot see the first. */
  anna: SpanishCard[];
  /** Their sum. */
  annaTotal: HalfPoints;
  /** Ivet's cards. */
  ivet: SpanishCard[];
  /** Their sum. */
  ivetTotal: HalfPoints;
  /** The least that Anna can hold, as Ivet sees it. Absent unless Anna stood. */
  annaAtLeast?: HalfPoints;
  /** The total on which Ivet stands. Absent unless Anna stood. */
  ivetTarget?: HalfPoints;
  /** Absent if the cards ran out first. */
  winner?: Player;
}

/** Plays the round that begins at `cards[start]`. */
export function playRound(cards: readonly SpanishCard[], start: number, rules: Rules): Round {
  let next = start;
  const round: Round = { anna: [], annaTotal: 0, ivet: [], ivetTotal: 0 };

  /** Draws at least one card, and says whether the cards lasted. */
  function drawTo(target: HalfPoints, player: Player): boolean {
    const total = player === "anna" ? "annaTotal" : "ivetTotal";
    do {
      if (next === cards.length) return false;
      round[player].push(cards[next]);
      round[total] += halfPoints(cards[next++], rules);
    } while (round[total] < target && round[total] <= rules.limit);
    return true;
  }

  if (!drawTo(rules.annaStandsOn, "anna")) return round;
  if (round.annaTotal <= rules.limit) {
    round.annaAtLeast = leastAnnaCanHold(round, rules);
    round.ivetTarget = Math.max(rules.ivetStandsOn, round.annaAtLeast);
    if (!drawTo(round.ivetTarget, "ivet")) return round;
  }
  round.winner = winnerOf(round, rules);
  return round;
}

function leastAnnaCanHold({ anna, annaTotal }: Round, rules: Rules): HalfPoints {
  if (rules.hiddenCard === "seen") return annaTotal;
  return annaTotal - halfPoints(anna[0], rules) + rules.hiddenCard;
}

function winnerOf({ annaTotal, ivetTotal }: Round, rules: Rules): Player {
  if (annaTotal > rules.limit) return "ivet";
  if (ivetTotal > rules.limit) return "anna";
  if (annaTotal === ivetTotal) return rules.tieWinner;
  return annaTotal > ivetTotal ? "anna" : "ivet";
}
