import type { Batch, Origin } from "../../problem.ts";
import type { AnswerBuffer } from "../../streaming/answer_buffer.ts";
import { LF } from "../../streaming/line_reader.ts";
import { copyName, OVERRUN } from "./copy_name.ts";
import { explainOrder } from "./explain.ts";
import type { NameOrder } from "./name_order.ts";
import type { Race } from "./race.ts";
import { formatRunner, type Runner } from "./runner.ts";
import { startingOrder } from "./starting_order.ts";

const RUNNERS_IN_BATCH = 4096;

/** Sorts a race, and gives out its names. */
export function* raceBatches(
  race: Race,
  nameOrder: NameOrder,
  answers: AnswerBuffer,
): Generator<Batch> {
  const { runners: order, settle } = startingOrder(race, nameOrder);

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
          const other = (rival === undefined ? undefined : race.find(rival)) ??
            (neighbour === undefined ? undefined : race.runner(neighbour));
          return explainOrder(runner(), other, { place: place + 1, size: race.size, nameOrder });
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
      origins: () => origins(from, to),
    };
  }
}

function writeNames({ namesView, starts }: Race, runners: Int32Array, answers: AnswerBuffer): void {
  let room = runners.length + OVERRUN;
  for (let i = 0; i < runners.length; i++) room += starts[runners[i] + 1] - starts[runners[i]];
  answers.reserve(room);
  const { bytes, view } = answers;
  let { length } = answers;
  for (let i = 0; i < runners.length; i++) {
    const start = starts[runners[i]], end = starts[runners[i] + 1];
    copyName(namesView, start, end, view, length);
    length += end - start;
    bytes[length++] = LF;
  }
  answers.length = length;
  answers.count += runners.length;
}
