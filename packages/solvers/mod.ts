import { UserError } from "@naipe/language/user_error";
import { inputFacts } from "@naipe/streaming/phrases/mod";
import type { Choice, Problem, ProblemEntry, ProblemOptions } from "./contract/problem.ts";
import { entry as pokerHands } from "./poker-hands/mod.ts";
import { entry as pokerRace } from "./poker-race/mod.ts";
import { entry as setIMig } from "./set-i-mig/mod.ts";

export const PROBLEMS: ProblemEntry[] = [pokerRace, pokerHands, setIMig];

export const PROBLEM_NAMES: string[] = PROBLEMS.map(({ name }) => name);

export function findProblem(name: string): ProblemEntry {
  const entry = PROBLEMS.find((entry) => entry.name === name);
  if (entry) return entry;
  throw new UserError(inputFacts.unknownProblem(name, PROBLEM_NAMES));
}

export function loadProblem(
  name: string,
  options: ProblemOptions = {},
  { changes }: Pick<Choice, "changes"> = {},
): Promise<Problem> {
  return findProblem(name).load(options, changes);
}
