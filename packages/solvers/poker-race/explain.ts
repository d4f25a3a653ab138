import { type Fact, joined, laidOut } from "@naipe/language/facts";
import type { Step } from "@naipe/language/steps";
import { capitalised } from "@naipe/language/text";
import type { Rules } from "@naipe/poker-rules";
import { showdown } from "@naipe/poker-rules/hands";
import { handRows } from "@naipe/table/hand_rows";
import { pokerFacts } from "@naipe/table/phrases/mod";
import type { NameOrder } from "./name_order.ts";
import { raceFacts } from "./phrases/mod.ts";
import type { Runner } from "./read.ts";

export const WEAKER_FIRST: Fact = raceFacts.weakerFirst();

/** Where a runner starts, and why that is before or after one `other`. */
export function* explainOrder(
  runner: Runner,
  other: Runner | undefined,
  { place, size, rules, nameOrder }: {
    place: number;
    size: number;
    rules: Rules;
    nameOrder: NameOrder;
  },
): Generator<Step> {
  const runners = other ? [runner, other] : [runner];
  const result = showdown(runners.map(({ cards }) => cards), { rules });
  yield handRows(runners.map(({ name }) => name), result);
  const starts = raceFacts.starts(runner.name, place, size);
  if (!other) return yield joined`${starts}.`;

  const tied = result.winners.length === 2;
  const before = tied ? nameOrder.compare(runner.name, other.name) < 0 : result.winners[0] === 1;
  yield joined`${starts}, ${raceFacts.beside(before, other.name)}: ${pokerFacts.reason(result)}.`;
  yield joined`${laidOut(capitalised, tied ? nameOrder.rule : WEAKER_FIRST)}.`;
}
