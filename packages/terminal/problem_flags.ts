import { UserError } from "@naipe/language/user_error";
import { findProblem, PROBLEM_NAMES, PROBLEMS } from "@naipe/problems";
import type { Problem } from "@naipe/problems/contract/problem";
import type { Arguments, Flags } from "./arguments.ts";
import { terminalFacts } from "./phrases/mod.ts";

export const PROBLEM_FLAGS: Flags = Object.fromEntries(
  PROBLEMS.flatMap(({ name, flags }) =>
    Object.entries(flags).map(([key, flag]) => [key, { ...flag, help: `${name}: ${flag.help}` }])
  ),
);

/** The problem that the first operand names, read as the flags say. */
export function chosenProblem(args: Arguments): Promise<Problem> {
  const [name] = args.operands;
  if (name === undefined) throw new UserError(terminalFacts.noProblem(PROBLEM_NAMES));
  const { flags, load } = findProblem(name);
  const given = Object.keys(PROBLEM_FLAGS).filter((flag) => args.has(flag));
  const foreign = given.find((flag) => !(flag in flags));
  if (foreign) throw new UserError(terminalFacts.foreignFlag(foreign, name));
  return load(Object.fromEntries(given.map((flag) => [flag, args.text(flag) || true])));
}
