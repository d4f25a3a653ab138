import { type Random, seededRandom } from "@naipe/cards";
import { type Fact, stacked, type Words } from "@naipe/language/facts";
import type { Solver } from "@naipe/streaming/solver";
import type { Catalogue } from "./catalogue.ts";
import type { Case, Reference } from "./reference.ts";
import type { Part, Suite, Test } from "./suite.ts";

/** What a program is judged against. Each optional part needs those above it. */
export interface Exercise<Item = unknown> {
  /** All that a verdict and a score need. */
  suite(random: Random): Suite;
  /** The real judge, whose way of building programs is followed. */
  host: Host;
  /** Absent where the statement demands every word of an answer. */
  checker?: Checker;
  /** A package's way to judge an output, in place of naipe's. */
  validator?: Validator;
  /** What a program may use, where a package says. */
  memoryBytes?: number;
  /** All that forms and shrinking need. */
  reference?: Reference<Item>;
  /** What marks come from, the same on each call. Without them, each part or else each test is a mark. */
  groups?(): TestGroup<Item>[];
  /** By the ids of marks, where a teacher has changed them. */
  weights?: Record<string, number>;
  /** What a teacher's `scores.yml` means by a part that the statement has. */
  parts?: Part<Item>[];
  /** All that findings about the rules need. */
  catalogue?: Catalogue<Item>;
  /** Under house rules: the original problem's solver, the rules that differ here, and their marks. */
  original?: { solver(): Solver; changed: Fact; marks: string[] };
  /** Where the problem is posed in two forms: which this is, and the other. */
  dialect?: { name: string; other(): Promise<WholeExercise> };
}

export type WholeExercise<Item = unknown> =
  & Exercise<Item>
  & Required<Pick<Exercise<Item>, "reference" | "groups" | "catalogue">>
  & { statement: Statement };

/** What students are told, apart from the samples. Rules are clauses, and the rest whole sentences. */
export interface Statement {
  title: Words;
  task: Fact;
  rules: Fact[];
  input: Fact;
  output: Fact;
  credit: Fact;
}

/** With none, an output may be any text, and its letter case counts. */
export type Host = "jutge" | "uva" | "none";

/** Our output, in the words of `theirs` wherever the statement leaves a program the choice. */
export type Checker = (ours: string, theirs: string) => string;

/** Why an output is wrong, or nothing if it is right. */
export type Validator = (test: Test, output: string) => Promise<Words | undefined>;

/** Cases that test one rule, and lean on the others as little as they can. */
export interface TestGroup<Item = unknown> {
  id: string;
  rule: Fact;
  weight: number;
  /**
   * Any one set proves the rule. They lean on different rules, so that a slip elsewhere seldom
   * fails them all. Each has several answers, so that no constant or guess passes it.
   */
  sets: Case<Item>[][];
}

/** Draws groups when they are first wanted, and always from one seed, so that marks never vary. */
export function drawnOnce<Item>(
  draw: (random: Random) => TestGroup<Item>[],
): () => TestGroup<Item>[] {
  let groups: TestGroup<Item>[] | undefined;
  return () => groups ??= draw(seededRandom(1));
}

export function originalOf(
  solver: () => Solver,
  changed: Fact[],
  marks: string[],
): Exercise["original"] {
  return changed.length > 0 ? { solver, changed: stacked(changed, "; "), marks } : undefined;
}

export function casesOf<Item>(groups: TestGroup<Item>[]): Case<Item>[] {
  return [...new Set(groups.flatMap(({ sets }) => sets.flat()))];
}
