import { type Fact, joined, LANGUAGES } from "@naipe/language/facts";
import { indent, table } from "@naipe/language/text";
import { UserError } from "@naipe/language/user_error";
import { PROBLEM_NAMES } from "@naipe/solvers";
import type { Flag } from "@naipe/solvers/contract/problem";
import { InputError } from "@naipe/streaming/input_error";
import { Arguments, type Flags } from "./arguments.ts";
import { type Io, print, tell } from "./io.ts";
import { terminalFacts } from "./phrases/mod.ts";

export const EXIT = { fine: 0, wrong: 1, unusable: 2 } as const;

export const ICPC_EXIT = { right: 42, wrong: 43 } as const;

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
  /** The exit code for an error, where a protocol gives 2 another meaning. */
  errorCode?(words: string[]): number;
  /** Rewrites the words that another judge passes in a way of its own. */
  respell?(words: string[]): string[];
  /** Returns the exit code. */
  run(args: Arguments, io: Io): number | Promise<number>;
}

const LANGUAGE_FLAG: Flag = {
  value: "CODE",
  choices: [...LANGUAGES],
  help: "the language of explanations, errors and reports",
};

/** Reads `--lang` before any other flag, so that errors in those are in that language too. */
export function inChosenLanguage(io: Io, words: string[]): Io {
  const own = words.includes("--") ? words.slice(0, words.indexOf("--")) : words;
  const chosen = (code: string): boolean =>
    own.some((word, i) => word === `--lang=${code}` || word === "--lang" && own[i + 1] === code);
  return { ...io, language: LANGUAGES.find(chosen) };
}

export function flagsOf(command: Command): Flags {
  return { ...command.flags, lang: LANGUAGE_FLAG, help: { help: "show this help" } };
}

export function takesProblem(command: Command): boolean {
  return command.usage[0].startsWith("PROBLEM");
}

export function runCommand(command: Command, words: string[], io: Io): Promise<number> {
  return reportingErrors(io, () => {
    const args = new Arguments(command.respell?.(words) ?? words, flagsOf(command));
    if (args.has("help")) {
      print(io.stdout, help(command));
      return EXIT.fine;
    }
    if (!command.takesCommand) args.operands.push(...args.rest);
    const surplus = args.operands[command.mostOperands ?? Infinity];
    if (surplus !== undefined) {
      throw usageError(terminalFacts.unexpected(surplus), command);
    }
    return command.run(args, io);
  }, command.errorCode?.(words));
}

/** Turns any error into a message and an exit code. A user never sees a stack trace. */
export async function reportingErrors(
  io: Io,
  action: () => number | Promise<number>,
  code: number = EXIT.unusable,
): Promise<number> {
  try {
    return await action();
  } catch (error) {
    const fact = error instanceof UserError ? error.fact : terminalFacts.internalError(`${error}`);
    await tell(io, error instanceof InputError ? fact : joined`naipe: ${fact}`, io.stderr);
    return code;
  }
}

export async function warn(io: Io, warning: Fact | undefined): Promise<void> {
  if (warning) await tell(io, joined`naipe: ${terminalFacts.warning(warning)}`, io.stderr);
}

export function usageError(fault: Fact, command: Command): UserError {
  return new UserError(joined`${fault}\n${terminalFacts.usage()}:\n${usage(command)}`);
}

function usage({ name, usage }: Command): string {
  return indent(usage.map((operands) => `naipe ${name} ${operands}`).join("\n"));
}

function help(command: Command): string {
  const flags = Object.entries(flagsOf(command)).map((
    [name, { value = "", help, choices, noDefault }],
  ) => [
    `--${name} ${value}`,
    choices
      ? `${help}: ${choices.with(0, noDefault ? choices[0] : `${choices[0]} (default)`).join(", ")}`
      : help,
  ]);
  return [
    `${command.summary}.`,
    `Usage:\n${usage(command)}`,
    ...takesProblem(command)
      ? [
        `PROBLEM is one of ${
          PROBLEM_NAMES.join(", ")
        }, or an exercise file with rules of your own.`,
      ]
      : [],
    `Flags:\n${indent(table(flags))}`,
    `Example:\n  naipe ${command.name} ${command.example}`,
  ].join("\n\n");
}
