import { type Random, seededRandom } from "@naipe/cards";
import type { Trait } from "../exercise/catalogue.ts";
import type { Exam } from "../exercise/exam.ts";
import { times } from "../exercise/lists.ts";
import type { Case, Reference } from "../exercise/reference.ts";
import { remembered } from "../exercise/remembered.ts";
import { type Test, testOf } from "../exercise/suite.ts";
import { type Answer, isAnswered, isRight } from "../reading/answer.ts";
import { answersIn, type Output, type Reader } from "../reading/reader.ts";
import { isCostly, MOST_STOPPED } from "../verdict/program.ts";
import type { TestRun } from "../verdict/test_run.ts";
import type { Adapter } from "./adapter.ts";
import { batchesOf, mostItemsFor } from "./batches.ts";
import type { Budget } from "./budget.ts";
import type { Runner } from "./runner.ts";

const SEED = 5;
/** A run for each case is slow, so this many stand for all. */
const FEW_CASES = 10;

/**
 * A program under examination, reached through one adapter. Marks and checks ask it all that they
 * want to know. Whatever speaks of cases, items or answers needs an exam with a reference.
 */
export class Subject {
  readonly exam: Exam;
  readonly adapter: Adapter;
  readonly budget: Budget;
  readonly random: Random = seededRandom(SEED);
  /** A run is right if its answers mean the right thing, whatever their words and layout. */
  readonly isByMeaning: boolean;
  /** Set by `examine`: all the runs that its verdict rests on, those of secret tests included. */
  suiteRuns: TestRun[] = [];
  /** Set by `examine`: a run for each test that a student may see. Checks start from these. */
  runs: TestRun[] = [];
  /** Set by `examine`: all the runs of one test, if they differ. */
  unsteady?: TestRun[];
  /** Set by `assess`: the same program with no adapter, where that is what gives the verdict. */
  withoutAdapter?: Subject;
  /** Set by the `stops` check: cases with this trait stop the program, so experiments leave them out. */
  stopsOn?: Trait;
  readonly #runner: Runner;
  readonly #reader?: Reader;
  readonly #mostItems: number;

  /** It learns to read the program from what `runner` has run so far, unless it is given a reader. */
  constructor(runner: Runner, isFree: boolean, reader?: Reader) {
    this.exam = runner.exam;
    this.adapter = runner.adapter;
    this.budget = runner.budget;
    this.isByMeaning = isFree || runner.adapter.split !== undefined;
    this.#runner = runner;
    this.#reader = reader ?? (this.exam.reference && runner.learnReader());
    this.#mostItems = mostItemsFor(runner);
  }

  get reference(): Reference {
    return this.exam.reference!;
  }

  get reader(): Reader {
    return this.#reader!;
  }

  /** Every run so far that a student may see, judged to the letter. */
  get literalRuns(): TestRun[] {
    return this.#runner.runs.filter(({ test }) => test.items && !test.isSecret);
  }

  /** The cases go in as few runs as they can. */
  ask(cases: Case[]): Promise<Answer[]> {
    return this.#askIn(batchesOf(this.reference, [...new Set(cases)], this.#mostItems), cases);
  }

  /** Each case gets a run of its own, so that none can spoil another. */
  askAlone(cases: Case[]): Promise<Answer[]> {
    return this.#askIn(Array.from(new Set(cases), (each) => [each]), cases);
  }

  /** Asks the first few cases alone, one after another, until the caller has seen enough. */
  async *askFewAlone(cases: Case[]): AsyncGenerator<Answer> {
    let stopped = 0;
    for (const given of cases.slice(0, FEW_CASES)) {
      const [answer] = await this.askAlone([given]);
      yield answer;
      if (isCostly(answer.run)) stopped++;
      if (stopped === MOST_STOPPED) return;
    }
  }

  /** A run on an input that has these items. */
  runOn(items: unknown[]): Promise<TestRun> {
    return this.run(testOf(this.reference, "fresh", items));
  }

  async run(test: Test): Promise<TestRun> {
    return this.judged(await this.#runner.run(test));
  }

  /** Afresh, and with the whole time limit. */
  async runInFull(test: Test): Promise<TestRun> {
    return this.judged(await this.#runner.runInFull(test));
  }

  /** What a run printed, taken apart into answers and the rest. */
  read(run: TestRun): Output {
    return this.reader.read(run);
  }

  /** Many checks look at the same runs, so each is read once. */
  readonly answersIn: (run: TestRun) => Answer[] = remembered((run) =>
    answersIn(this.reference.answers, this.reader, run)
  );

  /** A run with the verdict that counts for this subject. */
  judged(run: TestRun): TestRun {
    if (!this.isByMeaning || !run.test.items || isCostly(run)) return run;
    const answers = this.answersIn(run);
    // One that asks for another case may end badly after its last answer.
    if (run.ending && !answers.every(isAnswered)) return run;
    const ended = { ...run, ending: undefined, misstep: undefined };
    if (answers.every(isRight)) return { ...ended, verdict: "AC" };
    const { answers: said } = this.read(run);
    const isOwnForm = this.adapter.split || said.some(({ isLearnt }) => isLearnt);
    const readAs = isOwnForm
      ? said.map(({ meaning }) => `${meaning ?? "?"}\n`).join("")
      : undefined;
    return { ...ended, verdict: "WA", readAs };
  }

  async #askIn(batches: Case[][], cases: Case[]): Promise<Answer[]> {
    const answers = new Map<Case, Answer>();
    await this.#runner.inLanes(batches, async (batch) => {
      const sent = this.#withSpares(batch);
      const run = await this.runOn(sent.flat());
      const given = answersIn(this.reference.answers, this.reader, run, sent);
      for (const answer of given) answers.set(answer.case, answer);
    });
    return cases.map((each) => answers.get(each)!);
  }

  /** A program that always loses its first or last case is given one to lose. */
  #withSpares(batch: Case[]): Case[] {
    if (this.reference.answers.nameOf) return batch;
    const spares = times(-this.reader.surplus, () => [...batch[0]]);
    return this.reader.isSurplusFirst ? [...spares, ...batch] : [...batch, ...spares];
  }
}
