import { isCostly, type Run } from "../verdict/program.ts";

/** All the runs of one program may take so many time limits. */
const TIME_LIMITS = 30;
/** Under a shorter limit, merely to start a program a few hundred times would use them up. */
const SHORTEST_LIMIT = 1000;
/** A run that has to be stopped costs so many times its time, so a program that hangs takes far less. */
const COST_OF_STOPPING = 3;

class BudgetSpent extends Error {}

/** The processor time that is left to examine a program. */
export class Budget {
  #left: number;
  /** What the work in hand must leave for the work that comes after it. */
  #reserved: number;

  constructor(milliseconds: number) {
    const timeLimit = Math.max(milliseconds, SHORTEST_LIMIT);
    this.#left = TIME_LIMITS * timeLimit;
    // The last run may take a whole limit.
    this.#reserved = timeLimit;
  }

  /** Starts a run and pays for it, unless it ends in `freeMilliseconds`. It throws once the budget ends. */
  async pay(start: () => Promise<Run>, freeMilliseconds = 0): Promise<Run> {
    if (this.#left <= this.#reserved) throw new BudgetSpent();
    const run = await start();
    if (isCostly(run)) this.#left -= COST_OF_STOPPING * run.milliseconds;
    else if (run.milliseconds > freeMilliseconds) this.#left -= run.milliseconds;
    return run;
  }

  /** Work during which the budget ends is dropped, and gives nothing. */
  async unlessSpent<Value>(work: () => Promise<Value>): Promise<Value | undefined> {
    try {
      return await work();
    } catch (error) {
      if (error instanceof BudgetSpent) return undefined;
      throw error;
    }
  }

  /** The same, for work that may use only a share of what is left. */
  async within<Value>(share: number, work: () => Promise<Value>): Promise<Value | undefined> {
    const before = this.#reserved;
    this.#reserved += (1 - share) * Math.max(0, this.#left - before);
    try {
      return await this.unlessSpent(work);
    } finally {
      this.#reserved = before;
    }
  }

  /** For the tests that give the verdict: however many there are, they cost half of what is left at most. */
  async regardless<Value>(work: () => Promise<Value>): Promise<Value> {
    const reserved = this.#reserved;
    const half = this.#left / 2;
    this.#reserved = -Infinity;
    try {
      return await work();
    } finally {
      this.#reserved = reserved;
      this.#left = Math.max(this.#left, half);
    }
  }
}
