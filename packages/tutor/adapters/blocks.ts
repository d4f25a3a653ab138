// The program reads all its cases, and prints the same number of lines for each.

import { filledLines } from "@naipe/language/text";
import { times } from "../exercise/lists.ts";
import type { Adapter } from "../subject/adapter.ts";
import { runTest } from "../verdict/test_run.ts";
import { formFacts } from "./phrases/mod.ts";
import { paidFor, type Search } from "./search.ts";

export async function* blocks({ exam, built, trial, budget }: Search): AsyncGenerator<Adapter> {
  const { program, ignoresInput } = built;
  const { rule, nameOf } = exam.reference!.answers;
  // A race has one order for an answer, and no lines that belong to each runner.
  const isRace = nameOf !== undefined;
  if (!program || ignoresInput || isRace) return;
  const { got, ending } = await runTest(exam, paidFor(budget, program), trial.test);
  const lineCount = filledLines(got).length;
  const size = Math.floor(lineCount / trial.items.length);
  if (size < 2 || ending?.kind === "flood") return;

  // The lines that are left over are a greeting, a farewell, or both.
  for (let skipped = 0; skipped <= Math.min(size, lineCount % trial.items.length); skipped++) {
    yield {
      form: { id: "several-lines", does: formFacts.printsLines(size), rule },
      run: ({ input }, limits) =>
        program(input, { ...limits, outputBytes: size * limits.outputBytes }),
      split(output, items) {
        const lines = filledLines(output).slice(skipped);
        const count = Math.min(items.length, Math.floor(lines.length / size));
        return times(count, (i) => lines.slice(i * size, (i + 1) * size).join("\n"));
      },
    };
  }
}
