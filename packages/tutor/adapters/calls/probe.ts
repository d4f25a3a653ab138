// How naipe talks to a probe, which is a small program in the student's language that decides nothing.
//
// The first line of its input is a mode. For `list`, it prints each function and constructor of the
// program. For `try` and `call`, each further line is a piece of code, and it prints a line for each.
// In `try`, a line that throws gives `!`, and in `call` it ends the run.
//
// Code is steps for a stack, with tabs between them:
//   "TEXT, #NUMBER  push that            [N       gather the last N values in a list
//   (N NAME         call with N values   .N NAME  call a method of the value below those N
//   <N              mark side N          ;N NAME  the same, but keep that value, and drop the result
//   {N KEYS         gather N values in a record: `a,b;c` puts the first under two keys
//
// A result is lines with U+001F between them. The first has the value's type and, in `try`, its
// methods; it is empty for a text, a number and their like. Then come what was printed, the value,
// and each of its fields. A value that was marked is shown as `<N>`.

import type { Limits, Program, Run } from "../../verdict/program.ts";

const LINES_IN_A_RUN = { try: 1500, call: 400 };
const OUTPUT_BYTES = 16 << 20;
/** A function may hang, or end the process. After so many of those, no more is tried. */
const MOST_BAD_ENDINGS = 8;

export type Code = string;

/** It is printed as `NAME/LEAST/MOST`, with the numbers of arguments that it takes. */
export interface Callable {
  name: string;
  least: number;
  most: number;
}

export interface Value {
  type: string;
  methods: Callable[];
  text: string;
}

export const text = (value: string): Code => `"${value}`;
export const number = (value: number): Code => `#${value}`;
export const list = (items: Code[]): Code => [...items, `[${items.length}`].join("\t");
/** Only a language without declared types can make one. */
export const record = (fields: Record<string, Code>): Code =>
  [...Object.values(fields), `{${Object.keys(fields).length} ${Object.keys(fields).join(";")}`]
    .join("\t");
export const marked = (value: Code, side: number): Code => `${value}\t<${side}`;
export const call = (name: string, args: Code[]): Code =>
  [...args, `(${args.length} ${name}`].join("\t");
export const method = (on: Code, name: string, args: Code[], keeps = false): Code =>
  [on, ...args, `${keeps ? ";" : "."}${args.length} ${name}`].join("\t");

const lastStep = (code: Code): string => code.slice(code.lastIndexOf("\t") + 1);
export const keepsObject = (code: Code): boolean => lastStep(code).startsWith(";");

/** As a person would write it. */
export function shown(code: Code): string {
  const stack: string[] = [];
  for (const step of code.split("\t")) {
    const [count, name] = step.slice(1).split(" ");
    if ('"#'.includes(step[0])) stack.push(step[0] === "#" ? count : `${step}"`);
    if ('"#<'.includes(step[0])) continue;
    const values = stack.splice(stack.length - Number(count));
    const isHand = values.length === 5 && values.every((each) => each[0] === values[0][0]);
    const args = (isHand ? [values[0], "…"] : values).join(", ");
    if (step[0] === "[") stack.push(`[${args}]`);
    else if (step[0] === "{") stack.push(`{${args}}`);
    else if (step[0] === "(") stack.push(`${name.replace(/^.*:/, "")}(${args})`);
    else stack.push(`${stack.pop()}.${name}(${args})`);
  }
  return stack[0];
}

function callableOf(printed: string): Callable {
  const [, name, least, most] = /^(.*)\/(\d+)\/(\d+)$/.exec(printed) ?? [];
  return { name, least: Number(least), most: Number(most) };
}

/** A main may wait for input, and tests only call the rest. A class called Main may hold the logic. */
const isWorthCalling = ({ name }: Callable): boolean =>
  !!name && !/(^|[.:])test|(^|\.)main$|\s/i.test(name) && !name.endsWith(":main");

export class Probe {
  readonly #program: Program;
  readonly #limits: Limits;
  /** The last steps of the code that ended a run. */
  readonly #fatal = new Set<string>();

  constructor(program: Program, milliseconds: number) {
    this.#program = program;
    this.#limits = { milliseconds, outputBytes: OUTPUT_BYTES };
  }

  async #run(mode: string, codes: Code[]): Promise<{ texts: string[]; run: Run }> {
    const run = await this.#program(`${[mode, ...codes].join("\n")}\n`, this.#limits);
    return { run, texts: run.stdout.split(/\r?\n/).slice(0, -1) };
  }

  async functions(): Promise<Callable[]> {
    return (await this.#run("list", [])).texts.map(callableOf).filter(isWorthCalling);
  }

  /** The value of each piece of code that has one. */
  async try(codes: Code[]): Promise<(Value | undefined)[]> {
    const results = new Map<Code, string>();
    let left = [...new Set(codes)];
    while (this.#fatal.size < MOST_BAD_ENDINGS) {
      left = left.filter((code) => !results.has(code) && !this.#fatal.has(lastStep(code)));
      const some = left.slice(0, LINES_IN_A_RUN.try);
      if (some.length === 0) break;
      const { texts, run: { ending } } = await this.#run("try", some);
      texts.slice(0, some.length).forEach((text, i) => results.set(some[i], text));
      // A run that was only long has no culprit.
      const isCut = ending && ending.kind !== "crash" && texts.length > 0;
      if (texts.length < some.length && !isCut) this.#fatal.add(lastStep(some[texts.length]));
    }
    return codes.map((code) => {
      const result = results.get(code) ?? "!";
      if (result === "!") return undefined;
      const [type, ...methods] = result.split("\x1f", 1)[0].split("\t");
      return {
        type,
        methods: methods.map(callableOf).filter(isWorthCalling),
        text: textIn(result),
      };
    });
  }

  /** What each piece of code gives, up to one that ends its run badly. */
  async call(codes: Code[]): Promise<{ texts: string[]; run: Run }> {
    const texts: string[] = [];
    let run: Run = { stdout: "", stderr: "", milliseconds: 0 };
    for (let from = 0; from < codes.length; from += LINES_IN_A_RUN.call) {
      const next = await this.#run("call", codes.slice(from, from + LINES_IN_A_RUN.call));
      texts.push(...next.texts.map(textIn));
      run = { ...next.run, milliseconds: run.milliseconds + next.run.milliseconds };
      if (run.ending || texts.length !== from + LINES_IN_A_RUN.call) break;
    }
    return { texts, run };
  }
}

/** An address differs from one object to the next, and says nothing. */
function textIn(result: string): string {
  return result.split("\x1f").slice(1).join("\n").replace(/0x[\da-f]+|@[\da-f]{4,}/g, "");
}
