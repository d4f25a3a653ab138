import { UserError } from "@naipe/language/user_error";
import { findProblem, loadProblem, PROBLEM_NAMES, PROBLEMS } from "@naipe/solvers";
import type { Choice, Problem } from "@naipe/solvers/contract/problem";
import type { Arguments, Flags } from "./arguments.ts";
import { terminalFacts } from "./phrases/mod.ts";

export const PROBLEM_FLAGS: Flags = Object.fromEntries(
  PROBLEMS.flatMap(({ name, flags }) =>
    Object.entries(flags).map(([key, flag]) => [key, { ...flag, help: `${name}: ${flag.help}` }])
  ),
);

export type Chosen = Problem & { choice: Choice };

/** The problem that the first operand names, or sets in its file, as the flags read it. */
export async function chosenProblem(args: Arguments): Promise<Chosen> {
  const [operand] = args.operands;
  if (operand === undefined) throw new UserError(terminalFacts.noProblem(PROBLEM_NAMES));
  const set: Choice = PROBLEM_NAMES.includes(operand)
    ? { name: operand, options: {} }
    : await (await import("./exercise_path.ts")).choiceAt(operand);

  const { name, flags } = findProblem(set.name);
  const given = Object.keys(PROBLEM_FLAGS).filter((flag) => args.has(flag));
  const foreign = given.find((flag) => !(flag in flags));
  if (foreign) throw new UserError(terminalFacts.foreignFlag(foreign, name));
  const options = {
    ...set.options,
    ...Object.fromEntries(given.map((flag) => [flag, args.text(flag) || true])),
  };
  return { ...await loadProblem(name, options, set), choice: { ...set, options } };
}
