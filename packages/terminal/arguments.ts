import { UserError } from "@naipe/language/user_error";
import type { Flag } from "@naipe/solvers/contract/problem";
import { parseArgs } from "@std/cli/parse-args";
import { terminalFacts } from "./phrases/mod.ts";

export type Flags = Record<string, Flag>;

type Parsed = { _: string[]; "--": string[] } & Record<string, boolean | string[]>;

/** A command line, checked against a command's flags. */
export class Arguments {
  /** What comes before `--` and is not a flag. */
  readonly operands: string[];
  /** What comes after `--`. */
  readonly rest: string[];
  readonly #values = new Map<string, string[]>();

  constructor(words: string[], flags: Flags) {
    const args = joinLiterals(words, flags);
    const names = Object.keys(flags);
    const valued = names.filter((name) => flags[name].value);
    args.slice(0, args.includes("--") ? args.indexOf("--") : args.length).forEach((arg, i) => {
      if (/^-[\d.]/.test(arg) && valued.some((name) => args[i - 1] === `--${name}`)) {
        throw new UserError(terminalFacts.negative(args[i - 1], arg));
      }
      checkFlag(arg, flags);
    });
    const parsed = parseArgs(args, {
      string: ["_", ...valued],
      collect: valued,
      boolean: names.filter((name) => !flags[name].value),
      alias: { help: "h" },
      "--": true,
    }) as unknown as Parsed;
    this.operands = parsed._;
    this.rest = parsed["--"];
    for (const name of names) {
      const given = parsed[name];
      if (given === true) this.#values.set(name, [""]);
      if (Array.isArray(given) && given.length > 0) {
        this.#values.set(name, checkedValues(name, flags[name], given));
      }
    }
  }

  has(flag: string): boolean {
    return this.#values.has(flag);
  }

  text(flag: string): string | undefined {
    return this.#values.get(flag)?.[0];
  }

  texts(flag: string): string[] {
    return this.#values.get(flag) ?? [];
  }

  integer(flag: string, least: number, most = Number.MAX_SAFE_INTEGER): number | undefined {
    const text = this.text(flag);
    if (text === undefined) return undefined;
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    const upTo = most < Number.MAX_SAFE_INTEGER ? most : undefined;
    throw new UserError(terminalFacts.notWhole(flag, text, least, upTo));
  }

  /** The one of these flags that was given, if any. */
  oneOf(...flags: string[]): string | undefined {
    const [first, second] = flags.filter((flag) => this.has(flag));
    if (second) throw new UserError(terminalFacts.clash(first, second));
    return first;
  }
}

/** Writes `--flag -x` as `--flag=-x`, for a flag whose value may look like another flag. */
function joinLiterals([word, ...rest]: string[], flags: Flags): string[] {
  const args = [];
  for (; word !== undefined && word !== "--"; word = rest.shift()!) {
    const literal = word.startsWith("--") && flags[word.slice(2)]?.literal && rest.length > 0;
    args.push(literal ? `${word}=${rest.shift()}` : word);
  }
  return word === undefined ? args : [...args, word, ...rest];
}

/** `parseArgs` would take any flag in silence, and read `--wheel=no` as a yes. */
function checkFlag(arg: string, flags: Flags): void {
  if (!/^-./s.test(arg) || arg === "-h") return;
  const [, name, value] = /^(?:--)?([^=]*)(=)?/.exec(arg)!;
  if (!Object.hasOwn(flags, name)) {
    const valid = Object.keys(flags).map((flag) => `--${flag}`);
    throw new UserError(terminalFacts.unknownFlag(arg, valid));
  }
  if (value && !flags[name].value) throw new UserError(terminalFacts.takesNoValue(name));
}

function checkedValues(name: string, { value, choices, repeats }: Flag, given: string[]): string[] {
  if (given.length > 1 && !repeats) throw new UserError(terminalFacts.givenTwice(name));
  if (given.includes("")) throw new UserError(terminalFacts.needsValue(name, value!));
  if (choices && !choices.includes(given[0])) {
    throw new UserError(
      terminalFacts.unknownValue(name, given[0], choices),
    );
  }
  return given;
}
