import { best } from "@naipe/exercise/diagnosis";
import type { Problem } from "@naipe/exercise/problem";
import { inputText, type Roles } from "@naipe/exercise/roles";
import { asDemanded } from "./comparison.ts";
import type { Program, Run } from "./program.ts";
import { shrink } from "./shrink.ts";
import { type Suite, type Test, testOf } from "./suite.ts";
import { type Verdict, verdictOn } from "./verdict.ts";

const SPARE_OUTPUT_BYTES = 1 << 20;
/** In the search for a small input, what a run counts for when it has to be waited out. */
const COST_OF_WAITING = 40;

/** What every program is judged against. */
export interface Exam {
  problem: Problem;
  roles: Roles;
  suite: Suite;
  milliseconds: number;
  /** Whether to work out partial credit too, which takes as long again as the findings. */
  givesMarks?: boolean;
}

/** One run of the program. `expected` is what the statement demands, given what it printed. */
export interface Trial {
  test: Test;
  expected: string;
  got: string;
  verdict: Verdict;
  run: Run;
}

/** One program, sitting one exam. */
export class Sitting {
  readonly exam: Exam;
  readonly program: Program;
  /** The processor time of all its runs. */
  milliseconds = 0;

  constructor(exam: Exam, program: Program) {
    this.exam = exam;
    this.program = program;
  }

  async run(
    input: string,
    answerBytes: number,
    milliseconds = this.exam.milliseconds,
  ): Promise<Run> {
    const run = await this.program(input, {
      milliseconds,
      outputBytes: 4 * answerBytes + SPARE_OUTPUT_BYTES,
    });
    this.milliseconds += run.milliseconds;
    return {
      ...run,
      stdout: run.stdout.replace(this.exam.roles.host === "jutge" ? /\r\n?/g : /\r\n/g, "\n"),
    };
  }

  async attempt(test: Test, milliseconds?: number): Promise<Trial> {
    const run = await this.run(test.input, test.expected.length, milliseconds);
    const got = run.stdout;
    const demand = asDemanded(test.expected, got, this.exam.roles.checker);
    return {
      test,
      expected: demand.expected,
      got,
      verdict: run.ending ? "EE" : verdictOn(got, demand),
      run,
    };
  }

  on(items: unknown[], milliseconds?: number): Promise<Trial> {
    return this.attempt(testOf(this.exam.problem, this.exam.roles, "fresh", items), milliseconds);
  }

  /** The budget is in runs, so that a busy machine finds the same input. */
  async smallest(
    start: Trial,
    alike: (trial: Trial) => unknown,
    budget: number,
    milliseconds?: number,
  ): Promise<{ smallest: Trial; minimal: boolean }> {
    if (!start.test.items) return { smallest: start, minimal: false };
    const tried = new Set<string>();
    const smallest = await shrink(
      this.exam.roles,
      { ...start, items: start.test.items() },
      async (items) => {
        const input = inputText(this.exam.roles.format, items);
        if (tried.has(input)) return undefined;
        tried.add(input);
        const trial = await this.on(items, milliseconds);
        budget -= trial.run.ending?.kind === "time" ? COST_OF_WAITING : 1;
        return alike(trial) ? { ...trial, items } : undefined;
      },
      () => budget <= 0,
    );
    return { smallest, minimal: budget > 0 };
  }
}

export function shortest(trials: Trial[]): Trial | undefined {
  return best(trials, ({ test }) => -test.input.length);
}
