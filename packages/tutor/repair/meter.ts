import type { Program } from "../verdict/program.ts";
import type { Builder } from "./builds.ts";

/** What it takes to start a run, which its own count leaves out. */
const MILLISECONDS_TO_START = 8;

/** Counts the processor time of a search, so that a busy machine finds the same line. */
export class Meter {
  /** The share of the search's time that has been used. */
  spent = 0;
  readonly #milliseconds: number;

  constructor(seconds: number) {
    this.#milliseconds = 1000 * seconds;
  }

  /** A builder whose builds, and their runs, are counted. */
  counting(builder: Builder): Builder {
    return async (changed, quick) => {
      const build = await builder(changed, quick);
      this.spent += build.milliseconds / this.#milliseconds;
      return { ...build, program: build.program && this.#countingRuns(build.program) };
    };
  }

  #countingRuns(program: Program): Program {
    return async (input, limits) => {
      const run = await program(input, limits);
      this.spent += (run.milliseconds + MILLISECONDS_TO_START) / this.#milliseconds;
      return run;
    };
  }
}
