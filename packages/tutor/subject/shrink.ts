import { isRight } from "../reading/answer.ts";
import type { TestRun } from "../verdict/test_run.ts";
import type { Subject } from "./subject.ts";

/** It is a count of runs, so that a busy machine finds the same input. */
const MOST_RUNS = 160;

export interface Shrunk {
  smallest: TestRun;
  /** False if the search was cut short, or the test could not be shrunk. */
  isMinimal: boolean;
}

/** Makes a run's input as small as it can, while the run stays `alike`. */
export async function shrink(
  subject: Subject,
  start: TestRun,
  alike: (run: TestRun) => boolean,
): Promise<Shrunk> {
  const unchanged = { smallest: start, isMinimal: false };
  if (!start.test.items) return unchanged;
  const search = new Search(subject, start, alike);
  const isMinimal = await subject.budget.within(1 / 3, () => search.finish()) ?? false;
  const { smallest } = search;
  if (smallest === start || smallest.ending?.kind !== "time") return { smallest, isMinimal };

  // The search does not wait for the whole time limit.
  const again = await subject.budget.unlessSpent(() => subject.runInFull(smallest.test));
  return again && alike(again) ? { smallest: again, isMinimal } : unchanged;
}

class Search {
  smallest: TestRun;
  #items: unknown[];
  #runsLeft = MOST_RUNS;
  readonly #subject: Subject;
  readonly #alike: (run: TestRun) => boolean;

  constructor(subject: Subject, start: TestRun, alike: (run: TestRun) => boolean) {
    this.smallest = start;
    this.#items = start.test.items!();
    this.#subject = subject;
    this.#alike = alike;
  }

  /** Whether it came to its end. */
  async finish(): Promise<boolean> {
    await this.#guess();
    await this.#removeItems();
    await this.#simplifyItems();
    return this.#runsLeft > 0;
  }

  /** The first wrong answer points to its cause, which saves most of the search. */
  async #guess(): Promise<void> {
    const { format, answers: reading } = this.#subject.reference;
    const answers = this.#subject.answersIn(this.smallest);
    const index = Math.max(0, answers.findIndex((answer) => !isRight(answer)));
    const upToIt = reading.nameOf ? [] : this.#items.slice(0, index + 1);
    const guesses = [answers[index].case, upToIt.slice(-2), upToIt];
    for (const guess of [...guesses, this.#items.slice(0, format.size.least)]) {
      if (guess.length < this.#items.length && await this.#adopt(guess)) return;
    }
  }

  /** Ever smaller stretches, and then single items until none can go. */
  async #removeItems(): Promise<void> {
    let size = this.#items.length;
    let before;
    while (size > 1 || this.smallest !== before) {
      size = Math.ceil(size / 2);
      before = this.smallest;
      let from = 0;
      while (from < this.#items.length && this.#runsLeft > 0) {
        if (!await this.#adopt(this.#items.toSpliced(from, size))) from += size;
      }
    }
  }

  async #simplifyItems(): Promise<void> {
    let place = 0;
    while (place < this.#items.length) {
      if (!await this.#simplify(place)) place++;
    }
  }

  async #simplify(place: number): Promise<boolean> {
    for (const item of this.#subject.reference.simpler?.(this.#items[place]) ?? []) {
      if (this.#runsLeft === 0) break;
      if (await this.#adopt(this.#items.with(place, item))) return true;
    }
    return false;
  }

  async #adopt(items: unknown[]): Promise<boolean> {
    if (items.length < this.#subject.reference.format.size.least || this.#runsLeft === 0) {
      return false;
    }
    this.#runsLeft--;
    const run = await this.#subject.runOn(items);
    if (!this.#alike(run)) return false;
    this.smallest = run;
    this.#items = items;
    return true;
  }
}
