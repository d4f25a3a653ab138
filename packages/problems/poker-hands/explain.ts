import { type Rules, showdown } from "@naipe/poker-rules/hands";
import { handRows } from "../_poker/explain.ts";
import { pokerFacts } from "../_poker/phrases/mod.ts";
import type { Step } from "../contract/problem.ts";
import { duelFacts } from "./phrases/mod.ts";
import { type Duel, PLAYERS } from "./read.ts";

export function* explainDuel({ names = PLAYERS, hands }: Duel, rules: Rules): Generator<Step> {
  const result = showdown(hands, { rules });
  yield handRows(names, result);
  const { winners } = result, reason = pokerFacts.reason(result);
  yield winners.length > 1 ? duelFacts.tie(reason) : duelFacts.wins(names[winners[0]], reason);
  if (result.hands.some((hand) => hand.ranks.join() === "14,5,4,3,2")) yield duelFacts.noWheel();
}
