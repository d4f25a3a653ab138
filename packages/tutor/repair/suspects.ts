// Puts first the likely edits, in the places that wrong runs reach and right ones do not.

import { howMany } from "../exercise/lists.ts";
import { type Test, testOf } from "../exercise/suite.ts";
import type { Answer } from "../reading/answer.ts";
import type { Subject } from "../subject/subject.ts";
import { fails, passes, runTest, type TestRun } from "../verdict/test_run.ts";
import type { MultiEditBuild } from "./builds.ts";
import type { Edit } from "./edits/mod.ts";
import { groupAnswers, isExact, type Original } from "./proof.ts";

/** How many right runs, and how many wrong ones, say which places are suspect. */
const WITNESSES = 6;

export const isShort = (input: string): boolean => input.length < 2000;

export interface Plan {
  queue: Edit[];
  /** Small tests that the program fails. An edit that mends all must pass the first. */
  failures: Test[];
  /** Absent if it does not behave as the program does. */
  multi?: MultiEditBuild;
  /** The time limit of a short run. */
  patience?: number;
  /** Where one of several findings may be mended: the program's answers to the groups' cases. */
  answers?: Answer[];
}

/** `examples` are small runs that went wrong. */
export async function planOf(
  { subject, before: { findings } }: Original,
  all: Edit[],
  examples: TestRun[],
  multi?: MultiEditBuild,
): Promise<Plan> {
  const { exam } = subject;
  const mayMendOne = !!exam.groups && findings.length > 1;
  const [first, ...others] = examples.map(({ test }) => test);
  const failures = [first, ...others.filter(({ input }) => mayMendOne && isShort(input))];
  const overrun = findings.map(({ misstep }) => misstep?.code ?? "").join(" ");
  const inOrder = (edits: Edit[]): Plan => ({
    queue: edits.toSorted((a, b) => Number(enlarges(b, overrun)) - Number(enlarges(a, overrun))),
    failures,
  });
  if (!multi) return inOrder(all);

  const edits = all.filter((edit) => !multi.refused.has(edit));
  const hasty = { ...exam, milliseconds: Math.min(1000, exam.milliseconds) };
  const traced = (test: Test): Promise<TestRun> => runTest(hasty, multi.programOf(), test);
  const failed: TestRun[] = [];
  for (const test of failures) failed.push(await traced(test));
  // If it fails only as it was first built, it leans on what its language leaves undefined. Any edit
  // might then seem to mend it, so only those that set or size a variable are tried.
  if (passes(failed[0])) {
    return inOrder(
      edits.filter(({ node }) => /Declaration|ArrayDecl|Preproc/.test(node.parent!.name)),
    );
  }
  if (failed[0].ending && !examples[0].ending) return inOrder(edits);

  const hangs = failed[0].ending?.kind === "time";
  const answers = exam.groups && !hangs
    ? await groupAnswers(subject, multi.programOf())
    : undefined;
  const witnesses = answers
    ? witnessesAmong(subject, answers)
    : exam.suite.tests.filter(({ input }) => isShort(input)).slice(0, hangs ? 2 : 2 * WITNESSES);
  const runs = [...failed];
  for (const test of witnesses) runs.push(await traced(test));

  const ended = runs.filter(({ test, ending }) => isShort(test.input) && ending?.kind !== "time");
  const slowest = Math.max(0, ...ended.map(({ milliseconds }) => milliseconds));
  return {
    ...inOrder(likeliestFirst(edits, multi, failed, runs)),
    multi,
    patience: 100 + 3 * slowest,
    answers: mayMendOne ? answers : undefined,
  };
}

/** Whether it gives more room to an array that this code indexes. */
function enlarges({ node, source, text }: Edit, code: string): boolean {
  if (node.parent!.name !== "ArrayDeclarator" || !text.endsWith("00")) return false;
  return code.includes(/^\w*\[?/.exec(source.text.slice(node.parent!.from))![0]);
}

function witnessesAmong({ reference }: Subject, answers: Answer[]): Test[] {
  return [...Map.groupBy(answers, isExact).values()]
    .flatMap((some) => some.filter((_, i) => i % Math.ceil(some.length / WITNESSES) === 0))
    .map((answer) => testOf(reference, "", answer.case));
}

/** An edit that none of the `failed` runs reaches cannot mend them. Those are among the `runs`. */
function likeliestFirst(
  edits: Edit[],
  { signs }: MultiEditBuild,
  failed: TestRun[],
  runs: TestRun[],
): Edit[] {
  const reaching = (edit: Edit, some: TestRun[]): TestRun[] =>
    some.filter(({ stderr }) => stderr.includes(signs.get(edit) ?? ""));
  function rankOf(edit: Edit): number {
    // One that needs a build of its own takes far longer to try.
    if (!signs.has(edit)) return 2 * edit.cost + 1;
    if (!signs.get(edit)) return edit.cost;
    const there = reaching(edit, runs);
    // Ochiai's measure, from 0 to 1.
    const suspicion = howMany(there, fails) / Math.sqrt(howMany(runs, fails) * there.length);
    return edit.cost + 4 * (1 - suspicion);
  }

  const ranks = new Map(
    edits.filter((edit) => reaching(edit, failed).length > 0).map((edit) => [edit, rankOf(edit)]),
  );
  // Python tells of a statement over several lines by only some of them.
  const unsure = edits.filter((edit) => !ranks.has(edit) && edit.source.language === "python");
  return [...[...ranks.keys()].sort((a, b) => ranks.get(a)! - ranks.get(b)!), ...unsure];
}
