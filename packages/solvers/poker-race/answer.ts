import type { Rules } from "@naipe/poker-rules";
import type { AnswerBuffer } from "@naipe/streaming/answer_buffer";
import type { Batch, Origin } from "@naipe/streaming/solver";
import { explainOrder } from "./explain.ts";
import type { Race } from "./fast/race.ts";
import { startingOrder } from "./fast/starting_order.ts";
import { writeNames } from "./fast/write_names.ts";
import type { NameOrder } from "./name_order.ts";
import { formatRunner, type Runner } from "./read.ts";

const RUNNERS_IN_BATCH = 4096;

/** Sorts a race, and gives out its names. */
export function* raceBatches(
  race: Race,
  rules: Rules,
  nameOrder: NameOrder,
  answers: AnswerBuffer,
): Generator<Batch> {
  const { runners: order, settle } = startingOrder(race, rules, nameOrder);

  function* origins(from: number, to: number): Generator<Origin> {
    for (let place = from; place < to; place++) {
      const runner = (): Runner => race.runner(order[place]);
      yield {
        line: race.lineOf(order[place]),
        caseLine: race.line,
        text: () => formatRunner(runner()),
        explain(rival) {
          // The runner before, or for the first one the runner after.
          const neighbour = order[place === 0 ? 1 : place - 1];
          const index = (rival === undefined ? undefined : race.find(rival)) ?? neighbour;
          const other = index === undefined ? undefined : race.runner(index);
          return explainOrder(runner(), other, {
            place: place + 1,
            size: race.size,
            rules,
            nameOrder,
          });
        },
      };
    }
  }

  for (let from = 0; from < order.length; from += RUNNERS_IN_BATCH) {
    const to = Math.min(from + RUNNERS_IN_BATCH, order.length);
    settle(to);
    race.prefetch(order, from, to);
    writeNames(race, order.subarray(from, to), answers);
    yield {
      ...answers.take(),
      lastLine: race.lineOf(race.size - 1),
      origins: (skip = 0) => origins(from + skip, to),
    };
  }
}
