// Why a program is wrong: first its form, then what stops it, and last its logic.

import { howMany } from "../exercise/lists.ts";
import type { Judgement } from "../marks/judge.ts";
import type { Form } from "../subject/form.ts";
import { asDemanded } from "../verdict/comparison.ts";
import type { Checked } from "../verdict/program.ts";
import { type Exam, shortest, type Tester, type TestRun } from "../verdict/tester.ts";
import { worse } from "../verdict/verdict.ts";
import { bareTestFindings } from "./bare_tests.ts";
import type { Finding } from "./finding.ts";
import { formFindings } from "./form_faults.ts";
import { logicFindings } from "./logic.ts";
import { type Locator, locatorFor, misstepFindings, withoutLuck } from "./missteps.ts";
import { findingFacts } from "./phrases/mod.ts";
import { shrink } from "./shrink.ts";
import { stopIn } from "./stops.ts";

const SHRINK_RUNS = 160;

export interface Diagnosis {
  /** The likeliest cause first. */
  findings: Finding[];
  /** The ids of the slips that would each give every answer that the program gave. */
  mistakes: string[];
  /** The name of the test that was shrunk, and what it became. */
  test: string;
  smallest: TestRun;
  /** False if the budget ran out, or the test could not be shrunk. */
  minimal: boolean;
}

/** For a program that was not accepted. */
export async function diagnose(judgement: Judgement, checked?: Checked): Promise<Diagnosis> {
  const { verdict, tester, runs, unsteady, form } = judgement;
  const start = form
    ? shortest(runs.filter((run) => run.verdict === verdict))!
    : runs.find((run) => run.verdict !== "AC")!;
  // Building with checks is slow, so it starts now. It must have ended before a failure is passed on.
  const locator = locatorFor(form?.tester ?? tester, verdict === "PE" ? undefined : checked);
  try {
    const { smallest, minimal } = unsteady
      ? { smallest: start, minimal: false }
      : await smallestLike(tester, start, runs);
    const findings = await findingsOf(judgement, smallest, locator);
    const seen = form?.tester === tester ? [...runs, smallest] : form?.runs ?? [];
    const mistakes = unsteady || !form ? [] : mistakesIn(form.tester.exam, seen);
    return { findings, mistakes, test: start.test.name, smallest, minimal };
  } finally {
    await locator.ready;
  }
}

/** For a program whose logic cannot be seen in the form that was asked for. */
export async function smallestFailure(
  { verdict, tester, runs }: Judgement,
): Promise<Omit<Diagnosis, "findings">> {
  const start = shortest(runs.filter((run) => run.verdict === verdict))!;
  return { ...await smallestLike(tester, start, runs), test: start.test.name, mistakes: [] };
}

async function smallestLike(
  tester: Tester,
  start: TestRun,
  runs: TestRun[],
): ReturnType<typeof shrink> {
  const alike = ({ verdict, ending }: TestRun): boolean =>
    verdict === start.verdict && ending?.kind === start.ending?.kind;
  if (start.ending?.kind !== "time") return shrink(tester, start, alike, SHRINK_RUNS);

  // Waiting out each endless loop would take long, so the search is less patient, and its result is
  // tried again with the real limit.
  const slowest = Math.max(0, ...runs.map(({ ending, milliseconds }) => ending ? 0 : milliseconds));
  const limit = Math.min(tester.exam.milliseconds, 200 + 2 * slowest);
  const { smallest, minimal } = await shrink(tester, start, alike, SHRINK_RUNS, limit);
  if (smallest === start) return { smallest, minimal };
  const again = await tester.run(smallest.test);
  return alike(again) ? { smallest: again, minimal } : { smallest: start, minimal: false };
}

async function findingsOf(
  { tester, runs, unsteady, form }: Judgement,
  smallest: TestRun,
  locator: Locator,
): Promise<Finding[]> {
  const ofRuns = form?.runs.length ? form.runs : runs;
  if (unsteady) {
    return [...await misstepFindings(locator, ofRuns), await instability(tester, unsteady)];
  }
  if (!form) return bareTestFindings(runs, locator);
  if (form.runs.length === 0) return misstepFindings(locator, runs);

  const dialect = form.tester === tester ? [] : [dialectFinding(form, runs, smallest, tester.exam)];
  if (form.runs.every(({ verdict }) => verdict === "AC")) return dialect;
  const ofForm = await formFindings(form, locator);
  if (ofForm.isFinal) {
    return [...dialect, ...ofForm.findings, ...await misstepFindings(locator, ofRuns)];
  }

  const stop = await stopIn(form, locator, form.tester === tester ? smallest : undefined);
  const logic = stop?.isFinal ? undefined : await logicFindings(form, stop);
  const { wording = [], causes = [], symptoms = [], unexplained = [] } = logic ?? {};
  const told = [...dialect, ...ofForm.findings, ...stop ? [stop.finding] : [], ...wording];
  // A run that crashed has had its line looked for, and one that reads past the end is told so.
  const ended = ofRuns.filter(({ ending }) => !ending && form.surplus <= 0);
  const missteps = (await misstepFindings(locator, ended)).filter((found) =>
    !told.some(({ example }) => example.misstep?.place === found.example.misstep?.place)
  );
  // What a language leaves undefined can make any symptom.
  const rest = missteps.length === 0 && symptoms.length > 0 ? symptoms : unexplained;
  // A program that mixes two ways of printing has its output in another order in that build.
  const ofLogic = [...causes, ...missteps, ...rest];
  return [
    ...told,
    ...told.length + missteps.length > 0 ? ofLogic : await withoutLuck(locator, ofLogic),
  ];
}

async function instability(tester: Tester, unsteady: TestRun[]): Promise<Finding> {
  const example = unsteady.find(({ verdict }) => verdict !== "AC")!, runs = [...unsteady];
  // Each run that times out has to be waited for.
  for (let i = 0; i < 8 && !example.ending; i++) runs.push(await tester.run(example.test));
  return {
    kind: "unstable",
    does: findingFacts.unstable(),
    rule: findingFacts.stableRule(),
    wrong: howMany(runs, ({ verdict }) => verdict !== "AC"),
    tried: runs.length,
    example,
  };
}

function dialectFinding(form: Form, runs: TestRun[], example: TestRun, asked: Exam): Finding {
  return {
    kind: "format",
    does: findingFacts.speaksOther(form.tester.exam.dialect!.name),
    rule: findingFacts.dialectRule(asked.dialect!.name),
    wrong: howMany(runs, ({ verdict }) => verdict !== "AC"),
    tried: runs.length,
    example,
  };
}

function mistakesIn({ catalogue, checker }: Exam, runs: TestRun[]): string[] {
  if (!catalogue || runs.map(({ verdict }) => verdict).reduce(worse, "AC") !== "WA") return [];
  // Wrong and short runs rule a slip out soonest.
  const seen = runs.toSorted((a, b) =>
    Number(a.verdict === "AC") - Number(b.verdict === "AC") ||
    a.test.input.length - b.test.input.length
  );
  return catalogue.slips.flatMap((slip) => {
    const predicts = ({ test, got }: TestRun): boolean => {
      const lines = test.items && catalogue.model([slip]).lines(test.items());
      return !!lines && asDemanded(`${lines.join("\n")}\n`, got, checker).match !== "different";
    };
    return slip.id && seen.every(predicts) ? slip.id : [];
  });
}
