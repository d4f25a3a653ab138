import { SPANISH_CARDS } from "@naipe/cards";
import { halfPoints, playRounds, type Rules } from "@naipe/set-i-mig";
import type { Game } from "@naipe/solvers/set-i-mig/read";

/** The game with fewer rounds, then with fewer cards. */
export function* simpler(game: Game, rules: Rules): Generator<Game> {
  const rounds = Array.from(playRounds(game, rules), ({ anna, ivet }) => [...anna, ...ivet]);
  for (let size = rounds.length >> 1; size > 0; size >>= 1) {
    for (let from = 0; from < rounds.length; from += size) {
      yield rounds.toSpliced(from, size).flat();
    }
  }
  for (const size of [1, 2]) {
    for (let from = 0; size < game.length && from + size <= game.length; from++) {
      yield game.toSpliced(from, size);
    }
  }
  // Two cards can often give way to one, where neither can just go.
  for (let from = 0; from + 2 <= game.length; from++) {
    const worth = halfPoints(game[from], rules) + halfPoints(game[from + 1], rules);
    const one = SPANISH_CARDS.find((card) => halfPoints(card, rules) === worth);
    if (one) yield game.toSpliced(from, 2, one);
  }
}
