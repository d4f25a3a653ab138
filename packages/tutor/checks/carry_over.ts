// Some cases are right when they are alone in the input, and wrong among others.

import { explanationOf } from "../evidence/explanation.ts";
import { idOf } from "../exercise/catalogue.ts";
import { type Answer, isWrong } from "../reading/answer.ts";
import type { Subject } from "../subject/subject.ts";
import type { TestRun } from "../verdict/test_run.ts";
import type { Check } from "./check.ts";
import { findingFacts } from "./phrases/mod.ts";

export const carryOver: Check = {
  needs: ["reference", "steady", "answers", "these rules"],
  async run(subject) {
    const { carried, predictions } = await explanationOf(subject);
    if (!carried) return [];
    const { spoilt, tried, among } = carried;
    const example = await smallExample(subject, spoilt, among);

    const catalogue = subject.exam.catalogue!;
    const known = catalogue.slips.filter(({ kind }) => kind === "carry-over").find((slip) => {
      const model = catalogue.model([...predictions.map(({ slip }) => slip), slip]);
      return [example, spoilt[0].run].every((run) => {
        const printed = subject.read(run).answers.map(({ text }) => text);
        return model.lines(run.test.items!()).join() === printed.join();
      });
    });
    return [{
      id: known ? known.id ?? idOf(known.does) : "carry-over",
      kind: "carry-over",
      does: known?.does ?? findingFacts.carriesOver(),
      rule: known?.rule ?? findingFacts.freshStartRule(),
      blames: ["long-inputs"],
      example,
      wrong: spoilt.length,
      tried,
    }];
  },
};

/** A spoilt case after the one that came before it, or if that is not enough, after ever more. */
async function smallExample(subject: Subject, spoilt: Answer[], among: Answer[]): Promise<TestRun> {
  for (let count = 1; count < among.length; count *= 2) {
    for (const last of spoilt) {
      const place = among.indexOf(last);
      const cases = among.slice(Math.max(0, place - count), place + 1).map((answer) => answer.case);
      const again = (await subject.ask(cases)).at(-1)!;
      if (isWrong(again)) return again.run;
    }
  }
  return spoilt[0].run;
}
