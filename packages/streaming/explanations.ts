import { UserError } from "@naipe/language/user_error";
import type { InputError } from "./input_error.ts";
import type { LineReader } from "./line_reader.ts";
import { inputFacts } from "./phrases/mod.ts";
import { solve } from "./solve.ts";
import type { Origin, Solver } from "./solver.ts";

interface Explained extends Origin {
  answer: string;
}

/**
 * Each answer with its origin, or only those of the case or runner on one `line`. The lines before
 * that one go by at the speed of `solve`, and `onSkipped` hears of those that cannot be read.
 */
export function* explanations(
  solver: Solver,
  input: LineReader,
  only?: { line: number; onSkipped(error: InputError): void },
): Generator<Explained> {
  const decoder = new TextDecoder();
  let found = false, lastLine = Infinity;
  for (const event of solve(solver, input)) {
    if ("error" in event) {
      if (!only || event.error.line === only.line) throw event.error;
      if (event.error.line > lastLine) break;
      only.onSkipped(event.error);
      continue;
    }
    if (event.lastLine > lastLine) break;
    if (only && event.lastLine < only.line) continue;
    if (only) lastLine = event.lastLine;
    const answers = decoder.decode(event.bytes).split("\n").values();
    for (const origin of event.origins()) {
      const answer = answers.next().value!;
      if (only && origin.line !== only.line && origin.caseLine !== only.line) continue;
      found = true;
      yield { ...origin, answer };
    }
  }
  if (found || !only) return;
  const { name } = input.source;
  throw new UserError(
    only.line < input.line
      ? inputFacts.noCaseOnLine(only.line, name)
      : inputFacts.pastLastLine(only.line, name, input.line - 1),
  );
}
