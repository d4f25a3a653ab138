// Checks a result against the program itself, on cases that its diagnosis never saw.

import { seededRandom } from "@naipe/cards";
import type { Finding } from "@naipe/diagnosis/finding";
import { howMany, times } from "@naipe/exercise/lists";
import { type Answered, asker } from "@naipe/judge/ask";
import { formOf } from "@naipe/judge/form";
import { creditOf } from "@naipe/judge/marks";
import type { Tester } from "@naipe/judge/tester";
import { say } from "@naipe/language/facts";
import type { Result } from "@naipe/report/result";

const FRESH_CASES = 4000;
/** A prediction is false if it fails this often, and at least so many times. */
const FALSE_SHARE = 0.1, LEAST_FAILURES = 3;

/** The findings whose example is answered rightly, or whose slips do not predict fresh answers. */
export async function falseFindings(tester: Tester, findings: Finding[]): Promise<Finding[]> {
  const { catalogue, reference, suite } = tester.exam, random = seededRandom(99);
  const all = findings.flatMap(({ slips = [] }) => slips);
  let fresh: Answered[] = [];
  if (all.length > 0) {
    const runs = [];
    for (const test of suite.tests) runs.push(await tester.run(test));
    const cases = times(FRESH_CASES, () => catalogue!.nearby(catalogue!.anyCase(random), random));
    // In small batches, so that a case that stops the program takes few others with it.
    fresh = await asker({ ...formOf(tester, reference!, runs), mostItems: 400 })(cases);
  }

  const untrue = [];
  for (const finding of findings) {
    const { kind, slips = [], example } = finding;
    const [whole, without] = [all, all.filter((slip) => !slips.includes(slip))]
      .map((some) => catalogue!.model(some));
    const telling = fresh.filter(({ case: given, said }) =>
      said !== undefined && (whole.gist(given) ?? without.gist(given)) !== without.gist(given)
    );
    const failures = howMany(telling, ({ case: given, said }) => said !== whole.gist(given));
    // What a language leaves undefined may give another output each time.
    const isRepeatable = kind !== "unstable" && !findings.some(({ example }) => example.misstep);
    if (
      failures >= Math.max(LEAST_FAILURES, FALSE_SHARE * telling.length) ||
      isRepeatable && (await tester.run(example.test)).verdict === "AC"
    ) untrue.push(finding);
  }
  return untrue;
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
