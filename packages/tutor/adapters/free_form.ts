// Judging a program by what it says, in whatever words.

import { filledLines } from "@naipe/language/text";
import { textReader } from "@naipe/streaming/solve";
import { aligned, type Form, gistOf, readRun } from "../subject/form.ts";
import type { Program } from "../verdict/program.ts";
import { type Exam, judgeRun } from "../verdict/tester.ts";

/** An exam in which any answer with the right meaning is right. It must have a reference. */
export function byGists(exam: Exam): Exam {
  const { finder, meaning, nameOf } = exam.reference!.answers, isKnown = finder([]);
  if (nameOf) return exam;
  function checker(expected: string, got: string): string {
    const theirs = filledLines(got);
    return filledLines(expected).map((ours, i) =>
      `${isKnown(theirs[i] ?? "") && meaning(theirs[i]) === meaning(ours) ? theirs[i] : ours}\n`
    ).join("");
  }
  return { ...exam, checker };
}

/** The program without its prompts and its wording, or a bad ending that follows all its answers. */
export function withoutForm(form: Form): Program {
  const { reference, tester } = form;
  return async (input, limits) => {
    const run = await tester.program(input, limits),
      items = reference.format.read(textReader(input));
    const read = readRun(
      form,
      judgeRun(tester.exam, { name: "", input, expected: "", items: () => items }, run),
    );
    const placed = aligned(form, read).flatMap((answer) =>
      answer === undefined ? [] : gistOf(form, answer) ?? answer
    );
    const answers = reference.answers.nameOf || placed.length === 0 ? read.answers : placed;
    const isDone = answers.length === items.length && run.ending?.kind === "crash";
    return {
      ...run,
      ...isDone && { ending: undefined, misstep: undefined },
      stdout: answers.map((answer) => `${answer}\n`).join(""),
    };
  };
}
