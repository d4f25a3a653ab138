import { inputText } from "../exercise/reference.ts";
import { type Answered, answersIn, type Ask } from "../subject/ask.ts";
import { agreement, type Form } from "../subject/form.ts";
import { exampleAmong } from "./confirm.ts";
import type { Finding } from "./finding.ts";
import { findingFacts } from "./phrases/mod.ts";

const LEAST_CASES = 20, MOSTLY = 0.75;

/** Under house rules: whether every answer in the suite is the original problem's. */
export function playsOriginal(form: Form): boolean {
  const { original } = form.tester.exam, runs = form.runs.filter(({ ending }) => !ending);
  if (!original || runs.length === 0 || agreement(form, runs) === 1) return false;
  return runs.every((run) =>
    agreement(form, [{
      ...run,
      test: { ...run.test, expected: original.solve(run.test.input) },
    }]) === 1
  );
}

/** Unless the program `isExactly` the original, it is enough that most of the answers that differ are that problem's. */
export async function originalFindings(
  form: Form,
  seen: Answered[],
  ask: Ask,
  isExactly: boolean,
): Promise<Finding[]> {
  const { solve, changed } = form.tester.exam.original!;
  const meanings = new Map(seen.map((each) => {
    const input = inputText(form.reference.format, each.case);
    return [
      each,
      answersIn(form, [each.case], { name: "", input, expected: solve(input) })[0].right,
    ];
  }));
  const isOriginal = (each: Answered): boolean => each.said === meanings.get(each);
  const telling = seen.filter((each) => each.right !== meanings.get(each)),
    wrong = telling.filter(isOriginal);
  const holds = isExactly
    ? seen.every(isOriginal)
    : wrong.length >= Math.max(LEAST_CASES, MOSTLY * telling.length);
  const example = holds && await exampleAmong(wrong, ask);
  if (!example) return [];
  const claim = {
    does: findingFacts[isExactly ? "playsOriginal" : "mostlyOriginal"](),
    rule: changed,
  };
  return [{
    kind: "original-rules",
    ...claim,
    wrong: wrong.length,
    tried: telling.length,
    example,
  }];
}
