import type { Mistake } from "@naipe/exercise/diagnosis";
import { POKER_RACE } from "@naipe/poker-rules";
import { manyDeckMisrankings, misrankings, underRules } from "../_poker/misrankings.ts";
import type { NameOrder } from "./name_order.ts";
import type { Runner } from "./read.ts";

function ordering(
  score: (cards: Runner["cards"]) => number,
  compare: NameOrder["compare"],
): Mistake<Runner>["answers"] {
  return (runners) =>
    runners.map(({ name, cards }) => ({ name, score: score(cards) }))
      .sort((a, b) => a.score - b.score || compare(a.name, b.name))
      .map(({ name }) => name);
}

export function mistakes({ compare }: NameOrder): Mistake<Runner>[] {
  const right = underRules(POKER_RACE).score;
  const ofHands = [...manyDeckMisrankings(POKER_RACE), ...misrankings(POKER_RACE)]
    .map(({ id, score }) => ({ id, answers: ordering(score, compare) }));
  return [...ofHands, {
    id: "strongest-first",
    answers: ordering((cards) => -right(cards), compare),
  }, {
    id: "ties-in-input-order",
    answers: ordering(right, () => 0),
  }, {
    id: "ties-backwards",
    answers: ordering(right, (a, b) => compare(b, a)),
  }];
}
