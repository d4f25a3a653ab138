import { indent, quote, table } from "@naipe/language/text";
import { UserError } from "@naipe/language/user_error";
import { PROBLEM_NAMES } from "@naipe/problems";
import { InputError } from "@naipe/problems/reading/input_error";
import { Arguments, type Flags } from "./arguments.ts";
import { type Io, print } from "./io.ts";

export const EXIT = { fine: 0, wrong: 1, unusable: 2 } as const;

/** Parsing, help and shell completions all come from this. */
export interface Command {
  name: string;
  /** One line, in the imperative. */
  summary: string;
  /** Each way to write the operands. */
  usage: string[];
  /** How many operands it takes at most, if there is a limit. */
  mostOperands?: number;
  /** Whether what follows `--` is its own matter. Otherwise it is more operands. */
  takesCommand?: boolean;
  flags: Flags;
  example: string;
  /** Returns the exit code. */
  run(args: Arguments, io: Io): number | Promise<number>;
}

export function flagsOf(command: Command): Flags {
  return { ...command.flags, help: { help: "show this help" } };
}

export function takesProblem(command: Command): boolean {
  return command.usage[0].startsWith("PROBLEM");
}

export function runCommand(command: Command, words: string[], io: Io): Promise<number> {
  return reportingErrors(io, () => {
    const args = new Arguments(words, flagsOf(command));
    if (args.has("help")) {
      print(io.stdout, help(command));
      return EXIT.fine;
    }
    if (!command.takesCommand) args.operands.push(...args.rest);
    const surplus = args.operands[command.mostOperands ?? Infinity];
    if (surplus !== undefined) {
      throw new UserError(`unexpected ${quote(surplus)}\n${usage(command)}`);
    }
    return command.run(args, io);
  });
}

/** Turns any error into a message and an exit code. A user never sees a stack trace. */
export async function reportingErrors(
  io: Io,
  action: () => number | Promise<number>,
): Promise<number> {
  try {
    return await action();
  } catch (error) {
    if (error instanceof InputError) print(io.stderr, error.message);
    else if (error instanceof UserError) print(io.stderr, `naipe: ${error.message}`);
    else print(io.stderr, `naipe: internal error, which is worth reporting: ${error}`);
    return EXIT.unusable;
  }
}

export function warn(io: Io, warning: string | undefined): void {
  if (warning) print(io.stderr, `naipe: warning: ${warning}`);
}

export function usage({ name, usage }: Command): string {
  return `Usage:\n${indent(usage.map((operands) => `naipe ${name} ${operands}`).join("\n"))}`;
}

function help(command: Command): string {
  const flags = Object.entries(flagsOf(command)).map(([name, { value = "", help, choices }]) => [
    `--${name} ${value}`,
    choices ? `${help}: ${choices[0]} (default), ${choices.slice(1).join(", ")}` : help,
  ]);
  return [
    `${command.summary}.`,
    usage(command),
    ...takesProblem(command) ? [`PROBLEM is one of ${PROBLEM_NAMES.join(", ")}.`] : [],
    `Flags:\n${indent(table(flags))}`,
    `Example:\n  naipe ${command.name} ${command.example}`,
  ].join("\n\n");
}
