// A program that reads all its cases, and prints the same number of lines for each.

import { filledLines } from "@naipe/language/text";
import { times } from "../exercise/lists.ts";
import { inputText } from "../exercise/reference.ts";
import type { Program } from "../verdict/program.ts";
import { formFacts } from "./phrases/mod.ts";
import { readingOf, translated, type Trial } from "./trial.ts";
import type { Way } from "./way.ts";

export async function* blockWays(trial: Trial, program: Program): AsyncGenerator<Way> {
  const { reference: { answers, format }, items, test, limits } = trial;
  if (answers.nameOf) return;
  const { stdout } = await program(test.input, limits), { length } = filledLines(stdout);
  const size = Math.floor(length / items.length);
  if (size < 2) return;

  // The lines that are left over are a greeting, a farewell, or both.
  for (let skipped = 0; skipped <= Math.min(size, length % items.length); skipped++) {
    const blocksOf = (text: string, most: number): string[] => {
      const lines = filledLines(text).slice(skipped);
      const count = Math.min(most, Math.floor(lines.length / size));
      return times(count, (i) => lines.slice(i * size, (i + 1) * size).join("\n"));
    };
    const reading = readingOf(trial, blocksOf(stdout, items.length));
    yield {
      does: formFacts.printsLines(size),
      rule: answers.rule,
      agreement: reading.agreement,
      givesGists: true,
      program: translated(trial, reading, async (some, { outputBytes, ...limits }) => {
        const { stdout, ...run } = await program(inputText(format, some), {
          ...limits,
          outputBytes: size * outputBytes,
        });
        return { ...run, texts: blocksOf(stdout, some.length) };
      }),
    };
  }
}
