import { ACE } from "@naipe/cards/core";
import type { Step } from "@naipe/language/steps";
import { type Rules, showdown } from "@naipe/poker-rules/hands";
import { handRows } from "@naipe/table/hand_rows";
import { pokerFacts } from "@naipe/table/phrases/mod";
import { duelFacts } from "./phrases/mod.ts";
import { type Duel, PLAYERS } from "./read.ts";

export function* explainDuel({ names = PLAYERS, hands }: Duel, rules: Rules): Generator<Step> {
  const result = showdown(hands, { rules });
  yield handRows(names, result);
  const { winners } = result, reason = pokerFacts.reason(result);
  yield winners.length > 1 ? duelFacts.tie(reason) : duelFacts.wins(names[winners[0]], reason);
  const { lowestRank, categories } = rules,
    wheel = `${[ACE, ...[3, 2, 1, 0].map((step) => lowestRank + step)]}`;
  if (
    categories.includes("straight") && !rules.wheel &&
    result.hands.some(({ ranks }) => `${ranks}` === wheel)
  ) {
    yield duelFacts.noWheel(lowestRank);
  }
}
