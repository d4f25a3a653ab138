import { seededRandom } from "@naipe/cards";
import { inputText } from "@naipe/exercise/roles";
import { firstDifference } from "@naipe/judge/comparison";
import { judgeFacts } from "@naipe/judge/phrases/mod";
import { faultIn } from "@naipe/judge/presentation";
import { type Test, testOf } from "@naipe/judge/suite";
import { type Exam, Sitting } from "@naipe/judge/trials";
import { joined } from "@naipe/language/facts";
import { UserError } from "@naipe/language/user_error";
import { explanations } from "@naipe/streaming/explanations";
import { encodingError } from "@naipe/streaming/line";
import { textReader } from "@naipe/streaming/solve";
import { type Choice, inEveryLanguage } from "./job.ts";
import { examFor } from "./judging.ts";
import { exampleOf, type Report } from "./report.ts";

/** One test for a program that is run at home: the whole suite, or for a race the most that fits. */
async function homeTest(choice: Choice): Promise<{ exam: Exam; test: Test }> {
  const exam = await examFor(choice, 0), { problem, roles, suite } = exam;
  const items = roles.diagnosis.independent
    ? suite.tests.flatMap((test) => test.items!())
    : [...roles.generator.items(seededRandom(1), roles.format.size.most)];
  return { exam, test: testOf(problem, roles, "test.txt", items) };
}

export async function testInput(choice: Choice): Promise<Blob> {
  return new Blob([(await homeTest(choice)).test.input], { type: "text/plain" });
}

export async function judgeOutput(choice: Choice & { output: Blob }): Promise<Report> {
  const { exam, test } = await homeTest(choice), { roles } = exam;
  const stdout = await choice.output.slice(0, 4 * test.expected.length + 2 ** 20).text();
  const fault = encodingError({ file: "output", number: 1, text: stdout }, {
    text: stdout.includes("\0") ? stdout : "",
    index: 0,
  });
  if (fault) throw new UserError(fault.fault);
  const sitting = new Sitting(exam, () => Promise.resolve({ stdout, stderr: "", milliseconds: 0 }));
  const { verdict, expected, got } = await sitting.attempt(test),
    difference = firstDifference(expected, got);
  const heading = await inEveryLanguage(joined`${verdict} · ${judgeFacts.meaning(verdict)}`),
    cause = faultIn(verdict, expected, got);
  const report = { verdict, heading, findings: [], detail: cause && await inEveryLanguage(cause) };
  const items = test.items!();
  const blamed = difference &&
    (roles.shrinker.suspects?.(items, difference.expected, difference.got) ??
      items.slice(difference.index, difference.index + 1));
  if (!blamed || blamed.length < roles.format.size.least) return report;
  const input = inputText(roles.format, blamed),
    [origin] = explanations(exam.problem.solver(), textReader(input));
  const example = await exampleOf(roles, {
    input,
    expected: difference.expected,
    got: difference.got,
  }, [...origin.explain()]);
  return { ...report, failure: { title: await inEveryLanguage(judgeFacts.why()), example } };
}
