import type { Exam } from "../exercise/exam.ts";
import type { Adapter } from "../subject/adapter.ts";
import type { Budget } from "../subject/budget.ts";
import type { Program } from "../verdict/program.ts";
import type { Built } from "./built.ts";
import type { Trial } from "./trial.ts";

/** What a source of adapters has to go on. The exam has a reference, and every test has its items. */
export interface Search {
  exam: Exam;
  built: Built;
  /** The cases on which each adapter will be tried. */
  trial: Trial;
  budget: Budget;
}

/** Offers adapters that may reach a program, the likeliest first. It need not try them. */
export type AdapterSource = (search: Search) => Iterable<Adapter> | AsyncIterable<Adapter>;

/** For the runs that a source makes itself, to see what to offer. */
export function paidFor(budget: Budget, program: Program): Program {
  return (input, limits) => budget.pay(() => program(input, limits));
}
