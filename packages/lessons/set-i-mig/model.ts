// How a program with some slips plays. The library plays every round: a slip changes the rules that it
// is given, the cards that it sees, or what is made of the round.

import type { SpanishCard } from "@naipe/cards";
import {
  type HalfPoints,
  type Player,
  playRounds,
  type Round,
  type Rules,
  type Score,
} from "@naipe/set-i-mig";
import { formatScore } from "@naipe/solvers/set-i-mig/answer";
import type { Game } from "@naipe/solvers/set-i-mig/read";
import type { Model } from "@naipe/tutor/exercise/catalogue";

export type Credit = Player | "nobody" | "both";
export type Ending = "annaOver" | "ivetOver" | "tie" | "higher" | "annaCut" | "ivetCut";

/** A function that gives nothing leaves that round as it is. */
export interface GameChange {
  rules?: Partial<Rules>;
  /** What is played in place of a card. */
  readAs?: Record<SpanishCard, SpanishCard[]>;
  /** The total on which Ivet stands. `before` are the game's earlier rounds. */
  target?(round: Round, before: Round[]): HalfPoints;
  winner?(round: Round, isLast: boolean): Credit | undefined;
  /** A round ends, and is Anna's, as soon as she stands. */
  ivetNeverPlays?: boolean;
  /** How many cards are passed over after a round. */
  skips?(round: Round): number;
  /** No round is started with so few cards. */
  leaves?: number;
  score?(own: Score, before: Score): Score;
}

export function endingOf(round: Round, { limit }: Rules): Ending {
  if (!round.winner) return round.ivetTarget === undefined ? "annaCut" : "ivetCut";
  if (round.annaTotal > limit) return "annaOver";
  if (round.ivetTotal > limit) return "ivetOver";
  return round.annaTotal === round.ivetTotal ? "tie" : "higher";
}

export function gameModel(right: Rules, changes: GameChange[]): Model<Game> {
  const rules: Rules = Object.assign({}, right, ...changes.map((change) => change.rules));
  const last = <Name extends keyof GameChange>(name: Name): GameChange[Name] =>
    changes.findLast((change) => change[name])?.[name];
  const readAs = last("readAs"), target = last("target"), skips = last("skips");
  const ivetNeverPlays = last("ivetNeverPlays");
  const leaves = last("leaves") ?? 0;
  /** As many cards as a round can take. */
  const window = 2 * (right.limit + 1);

  function scoreOf(game: Game, before: Score): Score {
    const cards = readAs ? game.flatMap((card) => readAs[card] ?? card) : game;
    const won = { anna: 0, ivet: 0, nobody: 0, both: 0 };
    const played: Round[] = [];
    for (let next = 0; next < cards.length - leaves;) {
      const some = cards.slice(next, next + window);
      let [round] = playRounds(some, rules);
      if (target && round.ivetTarget !== undefined) {
        [round] = playRounds(some, {
          ...rules,
          ivetStandsOn: target(round, played),
          hiddenCard: -Infinity,
        });
      }
      if (ivetNeverPlays && round.ivetTarget !== undefined) {
        round = { ...round, ivet: [], ivetTotal: 0, winner: "anna" };
      }
      played.push(round);
      next += round.anna.length + round.ivet.length;
      let winner: Credit | undefined = round.winner;
      for (const change of changes) winner = change.winner?.(round, next >= cards.length) ?? winner;
      won[winner ?? "nobody"]++;
      next += skips?.(round) ?? 0;
    }
    const own = { anna: won.anna + won.both, ivet: won.ivet + won.both };
    return changes.reduce<Score>((score, change) => change.score?.(score, before) ?? score, own);
  }

  return {
    meaning: ([game]) => formatScore(scoreOf(game, { anna: 0, ivet: 0 })),
    lines(games) {
      let score = { anna: 0, ivet: 0 };
      return games.map((game) => formatScore(score = scoreOf(game, score)));
    },
  };
}
