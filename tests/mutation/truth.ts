// Checks a result against the program itself, on cases that its diagnosis never saw.

import { seededRandom } from "@naipe/cards";
import type { Finding } from "@naipe/tutor/checks/check";
import type { Catalogue } from "@naipe/tutor/exercise/catalogue";
import type { Exam } from "@naipe/tutor/exercise/exam";
import { howMany, times } from "@naipe/tutor/exercise/lists";
import type { Case } from "@naipe/tutor/exercise/reference";
import { creditOf } from "@naipe/tutor/marks/marks";
import { isAnswered } from "@naipe/tutor/reading/answer";
import type { Assessment } from "@naipe/tutor/report/assessment";
import { asAsked } from "@naipe/tutor/subject/adapter";
import { Budget } from "@naipe/tutor/subject/budget";
import { examine } from "@naipe/tutor/subject/examine";
import { Runner } from "@naipe/tutor/subject/runner";
import type { Program } from "@naipe/tutor/verdict/program";
import { passes, runTest } from "@naipe/tutor/verdict/test_run";

const FRESH_CASES = 20_000;
/** How many of them are asked for a finding: in one run, or where that fails, in a run each. */
const TOGETHER = 400, ALONE = 30;
/** A prediction is false if it fails this often, and at least so many times. */
const FALSE_SHARE = 0.1, LEAST_FAILURES = 3;

const fresh = new Map<Catalogue, Case[]>();

/** The findings whose example is answered rightly, or whose slips do not predict fresh answers. */
export async function falseFindings(
  exam: Exam,
  program: Program,
  findings: Finding[],
): Promise<Finding[]> {
  // What a language leaves undefined may give another output each time.
  const isRepeatable = !findings.some(({ kind, misstep }) => kind === "unstable" || misstep);
  const untrue = [];
  for (const finding of findings) {
    const isRight = isRepeatable && passes(await runTest(exam, program, finding.example.test));
    if (isRight || finding.slips && await failsToPredict(exam, program, finding, findings)) {
      untrue.push(finding);
    }
  }
  return untrue;
}

async function failsToPredict(
  exam: Exam,
  program: Program,
  { slips, takenFor }: Finding,
  findings: Finding[],
): Promise<boolean> {
  const catalogue = exam.catalogue!, random = seededRandom(99);
  if (!fresh.has(catalogue)) {
    fresh.set(
      catalogue,
      times(FRESH_CASES, () => catalogue.nearby(catalogue.anyCase(random), random)),
    );
  }
  const all = findings.flatMap(({ slips = [] }) => slips);
  const [whole, without] = [all, all.filter((slip) => !slips!.includes(slip))].map((some) =>
    catalogue.model(some)
  );
  const telling = fresh.get(catalogue)!.values()
    .filter((given) => (whole.meaning(given) ?? without.meaning(given)) !== without.meaning(given))
    .take(TOGETHER).toArray();

  const subject = await examine(
    new Runner(exam, asAsked(program), new Budget(Number.MAX_SAFE_INTEGER)),
  );
  let answers = await subject.ask(telling);
  if (!answers.every(isAnswered) || findings.some(({ kind }) => kind === "carry-over")) {
    answers = await subject.askAlone(telling.slice(0, ALONE));
  }
  // A finding that does not say what the hands are taken for says only that they are misread.
  const isSafer = slips![0].takenFor !== undefined && takenFor === undefined;
  const failures = howMany(
    answers,
    (answer) => isAnswered(answer) && answer.actual!.meaning !== whole.meaning(answer.case),
  );
  return failures >= Math.max(LEAST_FAILURES, (isSafer ? 0.5 : FALSE_SHARE) * answers.length);
}

/**
 * Whether the credit is one that a program with these findings may get. A lower one than they
 * deserve is `doubted` if the result asks a person to look.
 */
export function creditCheck(
  { verdict, marks, doubts, findings }: Assessment,
): "within" | "doubted" | "outside" {
  const [first, second] = findings, credit = creditOf(marks), id = first?.id ?? "";
  let [least, most] = verdict === "AC" ? [100, 100] : [0, 99];
  if (/^prints-nothing|^same-|-always$/.test(id)) most = 5;
  else if (["card-by-card", "only-top-card", "adds-up-ranks"].includes(id)) most = 25;
  else if (!second && first?.kind === "carry-over") least = 60;
  else if (!second && first?.slips?.length === 1) least = 70;
  if (credit > most) return "outside";
  return credit >= least ? "within" : doubts.length > 0 ? "doubted" : "outside";
}
