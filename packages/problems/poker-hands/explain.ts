import { table } from "@naipe/language/text";
import { type Rules, showdown } from "@naipe/poker-rules";
import { describeHand } from "../_poker/explain.ts";
import { type Duel, PLAYERS } from "./read.ts";

export function* explainDuel({ names = PLAYERS, hands }: Duel, rules: Rules): Generator<string> {
  const result = showdown(hands, { rules });
  yield table(result.hands.map((hand, i) => [names[i], ...describeHand(hand)]));
  const { winners, reason } = result;
  yield `${winners.length > 1 ? "Tie" : `${names[winners[0]]} wins`}: ${reason}.`;
  if (result.hands.some((hand) => hand.ranks.join() === "14,5,4,3,2")) {
    yield "A-2-3-4-5 is not a straight here: the ace is only high.";
  }
}
