import type { Exam } from "../exercise/exam.ts";
import type { Test } from "../exercise/suite.ts";
import { lineReader } from "../reading/line_reader.ts";
import { pieceReader } from "../reading/piece_reader.ts";
import type { Reader } from "../reading/reader.ts";
import type { Run } from "../verdict/program.ts";
import { judgeOnExam, limitsFor, type TestRun } from "../verdict/test_run.ts";
import type { Adapter } from "./adapter.ts";
import type { Budget } from "./budget.ts";
import { inLanes } from "./lanes.ts";

/** Enough for any language to start a program. */
const MILLISECONDS_TO_START = 300;

/** Runs tests through one adapter, pays for them, and remembers them. */
export class Runner {
  readonly exam: Exam;
  readonly adapter: Adapter;
  readonly budget: Budget;
  /** All that it has made. */
  readonly runs: TestRun[] = [];
  readonly #byInput = new Map<string, Run>();

  constructor(exam: Exam, adapter: Adapter, budget: Budget) {
    this.exam = adapter.exam ?? exam;
    this.adapter = adapter;
    this.budget = budget;
  }

  /** For an experiment. An input that has been run is not run again. */
  async run(test: Test): Promise<TestRun> {
    const known = this.#byInput.get(test.input);
    if (known) return await judgeOnExam(this.exam, test, known);
    return await this.#start(test, this.#patience());
  }

  /** As a judge would: afresh, and with the whole time limit. */
  runInFull(test: Test): Promise<TestRun> {
    return this.#start(test, this.exam.milliseconds);
  }

  /** Does something with each item. Runs of many cases go one at a time, so that none slows another. */
  inLanes<Item>(items: Item[], work: (item: Item) => Promise<void>): Promise<void> {
    const { takesOneCase, lanes = 1 } = this.adapter;
    return inLanes(items, takesOneCase ? lanes : 1, work);
  }

  /** From the runs so far. The exam must have a reference. */
  learnReader(): Reader {
    const { answers } = this.exam.reference!;
    const { split } = this.adapter;
    const legal = this.runs.filter(({ test }) => test.items);
    return split ? pieceReader(answers, split, legal) : lineReader(answers, legal);
  }

  async #start(test: Test, milliseconds: number): Promise<TestRun> {
    const run = await this.budget.pay(
      () => this.adapter.run(test, limitsFor(test, milliseconds)),
      // Such a program is marked on hundreds of runs, and how long it takes to start is not its doing.
      this.adapter.takesOneCase ? MILLISECONDS_TO_START : 0,
    );
    const judged = await judgeOnExam(this.exam, test, run);
    this.#byInput.set(test.input, run);
    this.runs.push(judged);
    return judged;
  }

  /** A program that has hung once is waited for little longer than it has ever needed. */
  #patience(): number {
    if (!this.runs.some(({ ending }) => ending?.kind === "time")) return this.exam.milliseconds;
    const needed = this.runs.filter(({ ending }) => !ending).map((run) => run.milliseconds);
    return Math.min(this.exam.milliseconds, MILLISECONDS_TO_START + 3 * Math.max(0, ...needed));
  }
}
