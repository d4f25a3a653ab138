import { UserError } from "@naipe/language/user_error";
import { PROBLEM_NAMES } from "@naipe/solvers";
import type { Choice } from "@naipe/solvers/contract/problem";
import { readExerciseFile } from "@naipe/solvers/exercise_file";
import { inputFacts } from "@naipe/streaming/phrases/mod";
import { isFile, isFolder } from "./files.ts";
import { terminalFacts } from "./phrases/mod.ts";
import { attempt } from "./system_error.ts";

const LARGEST_FILE = 64 * 1024;
/** Such as a program or an input, given in the place of the problem. */
const OTHER_KIND = /\.(?!ya?ml$|json$|txt$)\w+$/i;

/** For an operand that is no problem's name. */
export function choiceAt(path: string): Promise<Choice> {
  if (isFolder(path)) throw new UserError(terminalFacts.onlyTests(path));
  if (!isFile(path) && !/[./\\]/.test(path)) {
    throw new UserError(inputFacts.unknownProblem(path, PROBLEM_NAMES));
  }
  const text = attempt(terminalFacts.read(path), () => {
    if (Deno.statSync(path).size <= LARGEST_FILE && isFile(path) && !OTHER_KIND.test(path)) {
      return Deno.readTextFileSync(path);
    }
    throw new UserError(terminalFacts.notExercise(PROBLEM_NAMES));
  });
  return readExerciseFile(path, text);
}
