import { rankName } from "@naipe/cards/core";
import type { Rules } from "@naipe/poker-rules";
import { type Ranking, rankingOf } from "../_poker/fast/score.ts";

export const WINS = " wins.";
export const TIE = "Tie.";

/** The answer to a duel, from its hands' scores. */
export function duelAnswer(
  names: string[],
  first: number,
  second: number,
  rules: Rules,
  brief: boolean,
): string {
  if (first === second) return TIE;
  const wins = names[first > second ? 0 : 1] + WINS;
  if (brief) return wins;
  const winner = rankingOf(Math.max(first, second), rules);
  return wins + reasonFor(winner, rankingOf(Math.min(first, second), rules));
}

export function reasonFor(winner: Ranking, loser: Ranking): string {
  return ` - with ${winner.category}: ${ranksShown(winner, loser)}`;
}

function ranksShown({ category, ranks }: Ranking, loser: Ranking): string {
  const deciding = category === loser.category
    ? ranks.find((rank, i) => rank !== loser.ranks[i])
    : undefined;
  const groups = ranks.filter((rank, i) => rank === ranks[i + 1] && rank !== ranks[i - 1]);
  if (category === "flush" || groups.length === 0) return rankName(deciding ?? ranks[0]);
  const named = groups.map(rankName).join(category === "full house" ? " over " : " and ");
  return deciding && !groups.includes(deciding) ? `${named}, kicker ${rankName(deciding)}` : named;
}
