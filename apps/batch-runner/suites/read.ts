import type { Bench } from "../bench.ts";
import { findPairs, type Pair } from "./pairs.ts";
import { attempt, UserError } from "../errors.ts";
import { firstDifference } from "../judge/verdict.ts";
import type { Problem } from "../problem.ts";
import { encodingError } from "../streaming/line.ts";
import { solveText, textReader } from "../streaming/solve.ts";
import { quote, withoutReason } from "../text.ts";
import { exists, stemOf } from "./files.ts";
import { readParts, SCORES_FILE } from "./scores.ts";
import { ALL_OR_NOTHING, isSample, type Suite, type Test } from "./suite.ts";

const LARGEST_FILE = 8 * 1024 * 1024;

/** A teacher's tests. Unless they are `trusted`, one that could fail a right program is an error. */
export async function readSuite(
  problem: Problem,
  bench: Bench,
  folder: string,
  trusted: boolean,
): Promise<Suite> {
  function readTest(pair: Pair): Test {
    if (!pair.expected) throw new UserError(`${pair.input} has no file of answers`);
    const test = {
      name: stemOf(pair.input),
      input: readText(pair.input),
      expected: readText(pair.expected),
    };
    const [violation] = bench.violations(textReader(test.input, pair.input));
    const fault = violation?.message ?? disagreement(test, pair.expected);
    if (!fault) {
      return {
        ...test,
        expected: solveText(problem, test.input),
        items: () => bench.items(textReader(test.input)),
      };
    }
    if (trusted) return test;
    throw new UserError(`bad test: ${fault}\nCorrect it, or add --trust-tests to use it as it is.`);
  }

  function disagreement({ input, expected: theirs }: Test, path: string): string | undefined {
    const ours = solveText(problem, input);
    const difference = firstDifference(bench.demanded?.(ours, theirs) ?? ours, theirs);
    if (!difference) return undefined;
    const { index, expected, got } = difference;
    const hint = withoutReason(expected, problem.reasonFollows) === got
      ? " (--brief asks for winners only)"
      : "";
    return `${path}: answer ${index + 1} is ${quote(got)}, but naipe says ${
      quote(expected)
    }${hint}`;
  }

  const tests = findPairs(folder).map(readTest).sort((a, b) =>
    Number(isSample(b)) - Number(isSample(a))
  );
  const scores = `${folder}/${SCORES_FILE}`;
  const parts = exists(scores)
    ? await readParts(scores, tests.map(({ name }) => name))
    : ALL_OR_NOTHING;
  return { tests, parts };
}

/** Without what an editor may have added, which no program should have to cope with. */
function readText(path: string): string {
  const text = attempt(`read ${path}`, () => {
    if (Deno.statSync(path).size > LARGEST_FILE) throw new Error("a test is limited to 8 MiB");
    return Deno.readTextFileSync(path);
  });
  const lines = text.trimEnd().replace(/^\ufeff/, "").split("\n").map((line) => line.trimEnd());
  lines.forEach((text, i) => {
    const error = encodingError({ file: path, number: i + 1, text }, { text, index: 0 });
    if (error) throw error;
  });
  return `${lines.join("\n")}\n`;
}
