import {
  type Player,
  playRounds,
  type Round,
  type Rules,
  type Score,
  scoreGame,
  SET_I_MIG,
} from "@naipe/set-i-mig";
import type { Mistake } from "../contract/roles.ts";
import { formatScore } from "./answer.ts";
import type { Game } from "./read.ts";

type Answers = Mistake<Game>["answers"];

function underRules(change: Partial<Rules>): Answers {
  return (games) => games.map((game) => formatScore(scoreGame(game, { ...SET_I_MIG, ...change })));
}

/** The true rounds, each given to whoever `winnerOf` says. */
function counting(winnerOf: (round: Round, index: number) => Player | undefined): Answers {
  return (games) =>
    games.map((game) => {
      const winners = Array.from(playRounds(game), winnerOf);
      const won = (player: Player): number => winners.filter((winner) => winner === player).length;
      return formatScore({ anna: won("anna"), ivet: won("ivet") });
    });
}

function runningTotals(games: Game[]): string[] {
  const total: Score = { anna: 0, ivet: 0 };
  return games.map((game) => {
    const { anna, ivet } = scoreGame(game);
    total.anna += anna;
    total.ivet += ivet;
    return formatScore(total);
  });
}

const LEAST = "the least that Anna can hold is her visible cards plus half a point";

export const mistakes: Mistake<Game>[] = [{
  id: "tie-to-anna",
  does: "gives a tie to Anna",
  rule: "Ivet wins when both stand on the same total",
  answers: underRules({ tieWinner: "anna" }),
}, {
  id: "tie-to-nobody",
  does: "gives a tie to nobody",
  rule: "Ivet wins when both stand on the same total",
  answers: counting(({ winner, annaTotal, ivetTotal }) =>
    annaTotal === ivetTotal ? undefined : winner
  ),
}, {
  id: "ivet-sees-hidden-card",
  does: "lets Ivet see Anna's first card",
  rule: LEAST,
  answers: underRules({ hiddenCard: "seen" }),
}, {
  id: "hidden-card-worth-nothing",
  does: "has Ivet count nothing for Anna's hidden card",
  rule: LEAST,
  answers: underRules({ hiddenCard: 0 }),
}, {
  id: "hidden-card-worth-one",
  does:
    "has Ivet count a whole point for Anna's hidden card, or draw until she is past Anna's least",
  rule: `${LEAST}, and to equal that is enough`,
  answers: underRules({ hiddenCard: 2 }),
}, {
  id: "ivet-ignores-anna",
  does: "has Ivet stand on 5 whatever Anna shows",
  rule: "Ivet draws until she has 5 and also the least that Anna can hold",
  answers: underRules({ hiddenCard: -Infinity }),
}, {
  id: "ivet-stands-below-five",
  does: "has Ivet stand below 5 once she matches what Anna shows",
  rule: "Ivet draws until she has 5 and also the least that Anna can hold",
  answers: underRules({ ivetStandsOn: 0 }),
}, {
  id: "ivet-draws-on-five",
  does: "has Ivet draw on exactly 5",
  rule: "5 is enough for Ivet, unless Anna must hold more",
  answers: underRules({ ivetStandsOn: 11 }),
}, {
  id: "anna-draws-on-six",
  does: "has Anna draw on exactly 6",
  rule: "Anna stands on 6 or more",
  answers: underRules({ annaStandsOn: 13 }),
}, {
  id: "seven-and-a-half-is-over",
  does: "counts exactly 7½ as going over",
  rule: "only a total above 7½ goes over",
  answers: underRules({ limit: 14 }),
}, {
  id: "faces-worth-nothing",
  does: "counts S, C and R as nothing, as a whole-number 1/2 does",
  rule: "S, C and R are worth half a point each",
  answers: underRules({ faceCard: 0, hiddenCard: 0 }),
}, {
  id: "unfinished-round-counts",
  does: "gives an unfinished round to whoever is ahead",
  rule: "a round in which the cards run out does not count",
  answers: counting(({ winner, annaTotal, ivetTotal }) =>
    winner ?? (annaTotal > ivetTotal ? "anna" : "ivet")
  ),
}, {
  id: "first-round-only",
  does: "plays only the first round of a game",
  rule: "rounds go on until the cards run out",
  answers: counting(({ winner }, index) => index === 0 ? winner : undefined),
}, {
  id: "score-not-reset",
  does: "carries the score over from one game to the next",
  rule: "each game starts at 0 0",
  answers: runningTotals,
}];
