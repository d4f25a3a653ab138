import type { Problem, ProblemOptions } from "@naipe/exercise/problem";
import { UserError } from "@naipe/language/user_error";
import { findProblem, loadProblem, PROBLEM_NAMES, PROBLEMS } from "@naipe/problems";
import type { Arguments, Flags } from "./arguments.ts";
import { terminalFacts } from "./phrases/mod.ts";

export const PROBLEM_FLAGS: Flags = Object.fromEntries(
  PROBLEMS.flatMap(({ name, flags }) =>
    Object.entries(flags).map(([key, flag]) => [key, { ...flag, help: `${name}: ${flag.help}` }])
  ),
);

/** The problem that the first operand names, and the flags that say how to read it. */
export function problemChoice(args: Arguments): { name: string; options: ProblemOptions } {
  const [name] = args.operands;
  if (name === undefined) throw new UserError(terminalFacts.noProblem(PROBLEM_NAMES));
  const { flags } = findProblem(name);
  const given = Object.keys(PROBLEM_FLAGS).filter((flag) => args.has(flag));
  const foreign = given.find((flag) => !(flag in flags));
  if (foreign) throw new UserError(terminalFacts.foreignFlag(foreign, name));
  return {
    name,
    options: Object.fromEntries(given.map((flag) => [flag, args.text(flag) || true])),
  };
}

export function chosenProblem(args: Arguments): Promise<Problem> {
  const { name, options } = problemChoice(args);
  return loadProblem(name, options);
}
