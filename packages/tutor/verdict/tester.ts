import { seededRandom } from "@naipe/cards";
import type { Exercise, TestGroup } from "../exercise/exercise.ts";
import { best } from "../exercise/lists.ts";
import { type Suite, type Test, testOf } from "../exercise/suite.ts";
import { asDemanded } from "./comparison.ts";
import type { Program, Run } from "./program.ts";
import { type Verdict, verdictOn } from "./verdict.ts";

const SPARE_SEED = 740_215_963;
const SPARE_OUTPUT_BYTES = 1 << 20;

/** An exercise with its tests drawn, which every program of a class is given. */
export interface Exam extends Omit<Exercise, "suite" | "groups"> {
  suite: Suite;
  groups?: TestGroup[];
  /** Tests of naipe's own, from a seed that no teacher is likely to have used. */
  spareSuite(): Suite;
  /** The time limit of a run. */
  milliseconds: number;
  /** Each case costs the program a run, so it is asked as few as will do. */
  oneAtATime?: boolean;
}

/** Its tests take a while to draw, so that waits until they are asked for. */
export function examOf(exercise: Exercise, milliseconds: number, suite?: Suite): Exam {
  let spare: Suite | undefined;
  return {
    ...exercise,
    milliseconds,
    spareSuite: () => spare ??= exercise.suite(seededRandom(SPARE_SEED)),
    get suite() {
      return suite ??= exercise.suite(seededRandom(1));
    },
    get groups() {
      return exercise.groups?.();
    },
  };
}

/** `expected` is what the statement demands, given what the program printed. */
export interface TestRun extends Omit<Run, "stdout"> {
  test: Test;
  expected: string;
  got: string;
  verdict: Verdict;
}

/** An output, or a whole run, judged on its test. */
export function judgeRun(
  { host, checker }: Pick<Exercise, "host" | "checker">,
  test: Test,
  { stdout, ...run }: Pick<Run, "stdout"> & Partial<Run>,
): TestRun {
  // Nobody can see how an accent is encoded.
  const got = (host === "none" ? stdout.normalize() : stdout).replace(
    host === "jutge" ? /\r\n?/g : /\r\n/g,
    "\n",
  );
  const demand = asDemanded(test.expected, got, checker);
  const verdict = run.ending ? "EE" : verdictOn(got, demand, host);
  return { stderr: "", milliseconds: 0, ...run, test, expected: demand.expected, got, verdict };
}

/** Runs one program on tests. */
export class Tester {
  readonly exam: Exam;
  readonly program: Program;

  constructor(exam: Exam, program: Program) {
    this.exam = exam;
    this.program = program;
  }

  async run(test: Test, milliseconds = this.exam.milliseconds): Promise<TestRun> {
    const outputBytes = 4 * test.expected.length + SPARE_OUTPUT_BYTES;
    return judgeRun(this.exam, test, await this.program(test.input, { milliseconds, outputBytes }));
  }

  /** The exam must have a reference. */
  on(items: unknown[], milliseconds?: number): Promise<TestRun> {
    return this.run(testOf(this.exam.reference!, "fresh", items), milliseconds);
  }
}

export function shortest<Some extends TestRun>(runs: Some[]): Some | undefined {
  return best(runs, ({ test }) => -test.input.length);
}
