import { playRounds, type Round, type Rules, type Score } from "@naipe/set-i-mig";

/** Far more cards than a round can take. */
const WINDOW = 4096;

export function formatScore({ anna, ivet }: Score): string {
  return `${anna} ${ivet}`;
}

/** The rounds of a game, read a stretch at a time so that a long one takes no more memory. */
export function* roundsOf(game: string, rules: Rules): Generator<Round> {
  for (let next = 0; next < game.length;) {
    const end = next + WINDOW;
    for (const round of playRounds(game.slice(next, end), rules)) {
      if (!round.winner && end < game.length) break;
      next += round.anna.length + round.ivet.length;
      yield round;
    }
  }
}

export function gameAnswer(game: string, rules: Rules): string {
  const score = { anna: 0, ivet: 0 };
  for (const { winner } of roundsOf(game, rules)) if (winner) score[winner]++;
  return formatScore(score);
}
