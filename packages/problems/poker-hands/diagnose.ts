import { rankName } from "@naipe/cards";
import type { Rules } from "@naipe/poker-rules";
import { rankingOf } from "../_poker/fast/score.ts";
import { type Misranking, misrankings, underRules } from "../_poker/misrankings.ts";
import type { Mistake } from "../contract/roles.ts";
import { withoutReason } from "../solving/reason.ts";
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

  const ofWinners = misrankings(rules).map(({ id, does, rule, ...wrong }) => ({
    id,
    does,
    rule,
    answers: ranking(wrong),
  }));
  if (brief) return ofWinners;
  return [...ofWinners, {
    id: "no-reason",
    does: "names the winner and gives no reason",
    rule: "a win by high card or with a full house says so, as in the statement's example",
    answers: rewording((answer) => withoutReason(answer, WINS)),
  }, {
    id: "top-card-as-reason",
    does: "gives the winner's highest card as the reason for high card",
    rule: "the reason names the first card that differs, which need not be the highest",
    answers: rewording((answer, duel) => answer.replace(/(?<=high card: ).*/, topCard(duel))),
  }, {
    id: "full-house-backwards",
    does: "names a full house's pair before its three of a kind",
    rule: "three fours and two twos read `4 over 2`",
    answers: rewording((answer) => answer.replace(/(\w+) over (\w+)/, "$2 over $1")),
  }, {
    id: "rank-letters",
    does: "prints ranks as the input writes them, such as A or T",
    rule: "ranks read 2 to 10, Jack, Queen, King and Ace",
    answers: rewording((answer) =>
      answer.replace(/\b(?:Jack|Queen|King|Ace|10)\b/g, (name) => name === "10" ? "T" : name[0])
    ),
  }];
}
