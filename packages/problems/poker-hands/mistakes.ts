import { rankName } from "@naipe/cards";
import type { Mistake } from "@naipe/exercise/diagnosis";
import { withoutReason } from "@naipe/exercise/reason";
import type { Rules } from "@naipe/poker-rules";
import { rankingOf } from "../_poker/fast/score.ts";
import { type Misranking, misrankings, underRules } from "../_poker/misrankings.ts";
import { duelAnswer, WINS } from "./answer.ts";
import { type Duel, PLAYERS } from "./read.ts";

type Answers = Mistake<Duel>["answers"];

export function mistakes(rules: Rules, brief: boolean): Mistake<Duel>[] {
  const ranking = ({ score, rules }: Pick<Misranking, "score" | "rules">): Answers => (duels) =>
    duels.map(({ hands }) => duelAnswer(PLAYERS, score(hands[0]), score(hands[1]), rules, brief));
  const right = underRules(rules);
  const rewording = (change: (answer: string, duel: Duel) => string): Answers => (duels) =>
    ranking(right)(duels).map((answer, i) => change(answer, duels[i]));
  const topCard = ({ hands }: Duel): string =>
    rankName(rankingOf(Math.max(...hands.map(right.score)), rules).ranks[0]);

  const ofWinners = misrankings(rules).map(({ id, ...wrong }) => ({
    id,
    answers: ranking(wrong),
  }));
  if (brief) return ofWinners;
  return [...ofWinners, {
    id: "no-reason",
    answers: rewording((answer) => withoutReason(answer, WINS)),
  }, {
    id: "top-card-as-reason",
    answers: rewording((answer, duel) => answer.replace(/(?<=high card: ).*/, topCard(duel))),
  }, {
    id: "full-house-backwards",
    answers: rewording((answer) => answer.replace(/(\w+) over (\w+)/, "$2 over $1")),
  }, {
    id: "rank-letters",
    answers: rewording((answer) =>
      answer.replace(/\b(?:Jack|Queen|King|Ace|10)\b/g, (name) => name === "10" ? "T" : name[0])
    ),
  }];
}
