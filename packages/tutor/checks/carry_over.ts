// Some cases are right when they are alone in the input, and wrong among others.

import { explanationOf } from "../evidence/explanation.ts";
import { idOf } from "../exercise/catalogue.ts";
import { sample } from "../exercise/lists.ts";
import { type Answer, isWrong } from "../reading/answer.ts";
import type { Subject } from "../subject/subject.ts";
import type { TestRun } from "../verdict/test_run.ts";
import { type Check, traitsIn } from "./check.ts";
import { findingFacts } from "./phrases/mod.ts";

/** How many other cases are put before one, in the search for a small example. */
const COMPANY = [1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 4, 4, 8, 8, 32, 128];

export const carryOver: Check = {
  needs: ["reference", "steady", "answers", "these rules"],
  async run(subject, earlier) {
    const { carried, predictions } = await explanationOf(subject, traitsIn(earlier));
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

/** At first the cases that did come before a spoilt one are tried, and then others. */
async function smallExample(subject: Subject, spoilt: Answer[], among: Answer[]): Promise<TestRun> {
  for (const [i, count] of COMPANY.entries()) {
    const last = spoilt[i % spoilt.length];
    const place = among.indexOf(last);
    const before = i < spoilt.length
      ? among.slice(Math.max(0, place - count), place)
      : sample(among, count, subject.random);
    const again = (await subject.ask([...before, last].map((answer) => answer.case))).at(-1)!;
    if (isWrong(again)) return again.run;
  }
  return spoilt[0].run;
}
