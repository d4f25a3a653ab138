import { rankName } from "@naipe/cards";
import { categoryOf, type Rules } from "@naipe/poker-rules";

export const WINS = " wins.";

/** The rank at one of a score's five tie-break positions. */
const rankAt = (score: number, position: number): number => score >> 16 - 4 * position & 0xf;

/** The winner's first rank that differs from the loser's, or 0 if the category decides. */
function decidingRank(winner: number, loser: number): number {
  const position = (Math.clz32(winner ^ loser) >> 2) - 3;
  return rankAt(winner, position) & ~(position >> 31);
}

/** The lower of two pairs, or a full house's pair: the fourth rank, if it is repeated, or else 0. */
function lowerGroup(score: number): number {
  const rank = rankAt(score, 3);
  return rank & (rank ^ rankAt(score, 2)) * (rank ^ rankAt(score, 4)) - 1 >> 31;
}

/** The answer to a duel, from its hands' scores. */
export function duelAnswer(
  names: string[],
  first: number,
  second: number,
  rules: Rules,
  brief: boolean,
): string {
  if (first === second) return "Tie.";
  const [winner, loser] = [Math.max(first, second), Math.min(first, second)];
  const wins = names[first > second ? 0 : 1] + WINS;
  if (brief) return wins;
  return `${wins} - with ${categoryOf(winner, rules)}: ${ranksShown(winner, loser, rules)}`;
}

function ranksShown(winner: number, loser: number, rules: Rules): string {
  const [first, second] = [rankAt(winner, 0), lowerGroup(winner)];
  const deciding = decidingRank(winner, loser);
  const withKicker = (groups: number[], joint = ""): string =>
    groups.map(rankName).join(joint) +
    (deciding && !groups.includes(deciding) ? `, kicker ${rankName(deciding)}` : "");

  switch (categoryOf(winner, rules)) {
    case "pair":
    case "three of a kind":
    case "four of a kind":
      return withKicker([first]);
    case "two pairs":
      return withKicker([first, second], " and ");
    case "full house":
      return withKicker([first, second], " over ");
    default:
      return rankName(deciding || first);
  }
}

export const ANSWER_KEYS = 1 << 17;

/** All that `duelAnswer` reads from two scores: duels with equal keys have equal answers. */
export function answerKey(first: number, second: number): number {
  if (first === second) return 0;
  // Who wins is a coin toss, so a branch here would be mispredicted half the time.
  const secondWins = first - second >> 31;
  const winner = first ^ (first ^ second) & secondWins;
  const loser = first ^ second ^ winner;
  const reason = winner >> 16 << 8 | lowerGroup(winner) << 4 | decidingRank(winner, loser);
  return reason << 1 | secondWins & 1;
}
