import { grouped, table } from "@naipe/language/text";
import { POKER_RACE, showdown } from "@naipe/poker-rules";
import { describeHand } from "../_poker/explain.ts";
import type { NameOrder } from "./name_order.ts";
import type { Runner } from "./read.ts";

/** Where a runner starts, and why that is before or after one `other`. */
export function* explainOrder(
  runner: Runner,
  other: Runner | undefined,
  { place, size, nameOrder }: { place: number; size: number; nameOrder: NameOrder },
): Generator<string> {
  const runners = other ? [runner, other] : [runner];
  const { hands, winners, reason } = showdown(runners.map(({ cards }) => cards), {
    rules: POKER_RACE,
  });
  yield table(hands.map((hand, i) => [runners[i].name, ...describeHand(hand)]));
  const starts = `${runner.name} starts in place ${grouped(place)} of ${grouped(size)}`;
  if (!other) return yield `${starts}.`;

  const tied = winners.length === 2;
  const before = tied ? nameOrder.compare(runner.name, other.name) < 0 : winners[0] === 1;
  const rule = tied ? `Equal hands go in ${nameOrder.description}` : "The weaker hand starts first";
  yield `${starts}, ${before ? "before" : "after"} ${other.name}: ${reason}.`;
  yield `${rule}.`;
}
