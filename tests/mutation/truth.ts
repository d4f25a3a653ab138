// Checks a result against the program itself, on cases that its diagnosis never saw.

import { seededRandom } from "@naipe/cards";
import { say } from "@naipe/language/facts";
import type { Finding } from "@naipe/tutor/checks/finding";
import type { Catalogue } from "@naipe/tutor/exercise/catalogue";
import { howMany, times } from "@naipe/tutor/exercise/lists";
import type { Case } from "@naipe/tutor/exercise/reference";
import { creditOf } from "@naipe/tutor/marks/marks";
import type { Result } from "@naipe/tutor/report/result";
import { asker } from "@naipe/tutor/subject/ask";
import { formOf } from "@naipe/tutor/subject/form";
import type { Tester } from "@naipe/tutor/verdict/tester";

const FRESH_CASES = 20_000;
/** How many of them are asked for a finding: in one run, or where that fails, in a run each. */
const TOGETHER = 400, ALONE = 30;
/** A prediction is false if it fails this often, and at least so many times. */
const FALSE_SHARE = 0.1, LEAST_FAILURES = 3;

const fresh = new Map<Catalogue, Case[]>();

/** The findings whose example is answered rightly, or whose slips do not predict fresh answers. */
export async function falseFindings(tester: Tester, findings: Finding[]): Promise<Finding[]> {
  // What a language leaves undefined may give another output each time.
  const isRepeatable = !findings.some(({ kind, example }) =>
    kind === "unstable" || example.misstep
  );
  const untrue = [];
  for (const finding of findings) {
    const isRight = isRepeatable && (await tester.run(finding.example.test)).verdict === "AC";
    if (isRight || finding.slips && await failsToPredict(tester, finding, findings)) {
      untrue.push(finding);
    }
  }
  return untrue;
}

async function failsToPredict(
  tester: Tester,
  { slips, takenFor }: Finding,
  findings: Finding[],
): Promise<boolean> {
  const catalogue = tester.exam.catalogue!, random = seededRandom(99);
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

  const runs = [];
  for (const test of tester.exam.suite.tests.slice(0, 3)) runs.push(await tester.run(test));
  const ask = asker(formOf(tester, tester.exam.reference!, runs));
  let answers = await ask(telling);
  if (
    answers.some(({ said }) => said === undefined) ||
    findings.some(({ kind }) => kind === "carry-over")
  ) {
    answers = [];
    for (const given of telling.slice(0, ALONE)) answers.push(...await ask([given]));
  }
  // A finding that does not say what the hands are taken for says only that they are misread.
  const isSafer = slips![0].takenFor !== undefined && takenFor === undefined;
  const failures = howMany(
    answers,
    ({ case: given, said }) => said !== undefined && said !== whole.meaning(given),
  );
  return failures >= Math.max(LEAST_FAILURES, (isSafer ? 0.5 : FALSE_SHARE) * answers.length);
}

/**
 * Whether the credit is one that a program with these findings may get. A lower one than they
 * deserve is `doubted` if the result asks a person to look.
 */
export async function creditCheck(
  { verdict, marks, doubts, diagnosis }: Result,
): Promise<"within" | "doubted" | "outside"> {
  const [first, second] = diagnosis?.findings ?? [], credit = creditOf(marks);
  const does = first ? await say(first.does, "en") : "";
  let [least, most] = verdict === "AC" ? [100, 100] : [0, 99];
  if (/prints nothing|whatever the|on every input/.test(does)) most = 5;
  else if (/sees no category/.test(does)) most = 25;
  else if (!second && first?.kind === "carry-over") least = 60;
  else if (!second && first?.slips?.length === 1) least = 70;
  if (credit > most) return "outside";
  return credit >= least ? "within" : doubts.length > 0 ? "doubted" : "outside";
}
