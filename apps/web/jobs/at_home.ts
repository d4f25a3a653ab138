import { seededRandom } from "@naipe/cards";
import { UserError } from "@naipe/language/user_error";
import { encodingError } from "@naipe/streaming/line";
import type { Exam } from "@naipe/tutor/exercise/exam";
import { caseToBlame, type Reference } from "@naipe/tutor/exercise/reference";
import { type Test, testOf } from "@naipe/tutor/exercise/suite";
import type { Assessment } from "@naipe/tutor/report/assessment";
import { firstDifference } from "@naipe/tutor/verdict/comparison";
import { faultIn } from "@naipe/tutor/verdict/presentation";
import { judgeRun } from "@naipe/tutor/verdict/test_run";
import { type Chosen, examFor, reportsOf } from "./job.ts";
import type { Judged } from "./judging.ts";

/** One test for a program that is run at home: the whole suite, or for a race the most that fits. */
async function homeTest(choice: Chosen): Promise<{ exam: Exam; reference: Reference; test: Test }> {
  const exam = await examFor(choice, 0), reference = exam.reference!;
  const items = reference.answers.nameOf
    ? [...reference.generate(seededRandom(1), reference.format.size.most)]
    : exam.suite.tests.flatMap((test) => test.items!());
  return { exam, reference, test: testOf(reference, "test.txt", items) };
}

export async function testInput(choice: Chosen): Promise<Blob> {
  return new Blob([(await homeTest(choice)).test.input], { type: "text/plain" });
}

/** One output gives a verdict and its first wrong case, but no marks or findings. */
export async function judgeOutput(choice: Chosen & { output: Blob }): Promise<Judged> {
  const { exam, reference, test } = await homeTest(choice), { answers, format } = reference;
  const stdout = await choice.output.slice(0, 4 * test.expected.length + 2 ** 20).text();
  const fault = encodingError({ file: "output", number: 1, text: stdout }, {
    text: stdout.includes("\0") ? stdout : "",
    index: 0,
  });
  if (fault) throw new UserError(fault.fault);
  const { verdict, expected, got } = judgeRun(exam, test, { stdout });
  const result: Assessment = {
    verdict,
    score: 0,
    marks: [],
    findings: [],
    doubts: [],
    notes: [],
    runs: [],
    detail: faultIn(verdict, expected, got),
  };

  const difference = firstDifference(expected, got);
  const blamed = difference ? caseToBlame(answers, test.items!(), difference) : [];
  if (difference && blamed.length >= format.size.least) {
    const lines = answers.nameOf ? [difference.got, difference.expected] : [difference.got];
    const smallest = judgeRun(exam, testOf(reference, "", blamed), {
      stdout: `${lines.join("\n")}\n`,
    });
    result.failure = { test: test.name, smallest, isMinimal: false };
  }
  return { reports: await reportsOf(exam, result) };
}
