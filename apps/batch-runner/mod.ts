/**
 * The three problems, and the tools that work on any of them. It serves `apps/cli` and is not a
 * published library.
 *
 * @module
 */
export type { Arguments, Flags } from "./command/arguments.ts";
export {
  EXIT,
  flagsOf,
  reportingErrors,
  runCommand,
  takesProblem,
  usage,
  warn,
} from "./command/command.ts";
export type { Command } from "./command/command.ts";
export { print, printJson, processIo } from "./command/io.ts";
export type { Io, Output } from "./command/io.ts";
export { UserError } from "./errors.ts";
export { chosenProblem, loadProblem, PROBLEM_FLAGS, PROBLEM_NAMES } from "./problems.ts";
export { LineReader } from "./streaming/line_reader.ts";
export { PLACEHOLDER, solve } from "./streaming/solve.ts";
export { withSource } from "./streaming/source.ts";
export { counted, grouped, indent, printable, quote, shorten, table } from "./text.ts";

export type { Failure, Judgement } from "./judge/judge.ts";

// What `solve` does not need is loaded on demand, since every module adds to its start.
export const loadCheck = (): Promise<typeof import("./check/command.ts")> =>
  import("./check/command.ts");
export const loadTools = (): Promise<typeof import("./tools.ts")> => import("./tools.ts");
