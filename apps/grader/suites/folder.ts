// Any folder of tests, as an exercise that has no reference.

import { type Fact, joined } from "@naipe/language/facts";
import { UserError } from "@naipe/language/user_error";
import { exists, isFile } from "@naipe/terminal/files";
import { join } from "@naipe/terminal/paths";
import type { Exercise } from "@naipe/tutor/exercise/exercise";
import { ALL_OR_NOTHING, isSample } from "@naipe/tutor/exercise/suite";
import { graderFacts } from "../phrases/mod.ts";
import { type Pair, textsOf } from "./read.ts";
import { readParts, SCORES_FILE } from "./scores.ts";

/** Where Kattis and Jutge say that more than one output may be right. */
const OWN_CHECKERS = ["output_validators", "output_validator", "checker.cc", "checker.py"];
const SETTINGS = ["problem.yaml", "handler.yml"];
const ASKS_FOR_CHECKER = /^[^#\n]*(float_\w*tolerance|validation: *custom|checker: *(?!std)\w)/m;

export async function folderExercise(folder: string, pairs: Pair[]): Promise<Exercise> {
  const byName = new Intl.Collator("en", { numeric: true }).compare;
  const tests = pairs.map((pair) => {
    const [input, expected] = textsOf(pair);
    return { name: pair.name!, input, expected: expected.normalize(), isSecret: pair.isSecret };
  }).sort((a, b) => Number(isSample(b)) - Number(isSample(a)) || byName(a.name, b.name));

  const scores = join(folder, SCORES_FILE);
  const parts = exists(scores)
    ? await readParts(scores, tests.map(({ name }) => name), [])
    : ALL_OR_NOTHING;
  if (parts.some(({ points }) => points < 0) || !parts.some(({ points }) => points > 0)) {
    throw new UserError(joined`${scores}: ${graderFacts.noPoints()}`);
  }
  return { suite: () => ({ tests, parts }), host: "none", checker, doubt: checkerDoubt(folder) };
}

/** An editor may have dropped a file's last line end. */
function checker(expected: string, got: string): string {
  return /[^\n]$/.test(expected) && got.endsWith("\n") ? `${expected}\n` : expected;
}

function checkerDoubt(folder: string): Fact | undefined {
  const asks = (path: string): boolean =>
    isFile(path) && ASKS_FOR_CHECKER.test(Deno.readTextFileSync(path));
  const sign = OWN_CHECKERS.find((name) => exists(join(folder, name))) ??
    SETTINGS.find((name) => asks(join(folder, name)));
  return sign ? graderFacts.ownChecker(sign) : undefined;
}
