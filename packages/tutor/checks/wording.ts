// What a program gets wrong in its words, in the cases where it has the meaning right.

import { experimentOn } from "../evidence/experiment.ts";
import { smallestFirst } from "../evidence/fresh.ts";
import { type Claim, idOf, type Slip } from "../exercise/catalogue.ts";
import { howMany } from "../exercise/lists.ts";
import { type Answer, isRight, isWrong } from "../reading/answer.ts";
import { holds } from "../reading/certainty.ts";
import type { Subject } from "../subject/subject.ts";
import { asDemanded } from "../verdict/comparison.ts";
import type { Check, Finding } from "./check.ts";
import { findingFacts } from "./phrases/mod.ts";

/** More wrong names of categories than this are likely to have one cause. */
const MOST_MISNAMED = 2;

export const wording: Check = {
  needs: ["reference", "literal", "steady", "answers"],
  async run(subject) {
    const { firstAnswers } = await experimentOn(subject);
    const rightly = firstAnswers.filter(isRight);
    const misworded = new Set(rightly.filter((answer) => isMisworded(subject, answer)));
    if (misworded.size === 0) return [];
    // Wrong logic gives wrong reasons too, so beside it only what it cannot cause is said.
    const isLogicRight = !firstAnswers.some(isWrong);

    const findings: Finding[] = [];
    for (const { slip, telling } of wordingSlips(subject, rightly, misworded, isLogicRight)) {
      findings.push(...await findingOf(subject, () => slip, telling, misworded));
    }
    if (findings.length > 0) return findings;

    const { choices, rule } = subject.reference.answers;
    const byMeaning = Map.groupBy(rightly, ({ expected }) => choices && expected.meaning);
    const isAlways = (answer: Answer): boolean =>
      holds(byMeaning.get(choices && answer.expected.meaning)!, (each) => misworded.has(each));
    const sure = rightly.filter((answer) =>
      isLogicRight || answer.actual!.isLearnt || isAlways(answer)
    );
    const ownWords = ({ actual, expected }: Answer): Claim => (
      {
        id: "own-words",
        kind: "format",
        does: findingFacts.ownWords(actual!.text, expected.text),
        rule,
      }
    );
    return findingOf(subject, ownWords, sure, misworded);
  },
};

function differs({ exam }: Subject, ours: string, theirs: string): boolean {
  return asDemanded(`${ours}\n`, `${theirs}\n`, exam.checker).match === "different";
}

function isMisworded(subject: Subject, { expected, actual }: Answer): boolean {
  return actual !== undefined && differs(subject, expected.text, actual.text);
}

/** The slips that predict the program's words, each with the answers that it changes. */
function wordingSlips(
  subject: Subject,
  rightly: Answer[],
  misworded: Set<Answer>,
  isLogicRight: boolean,
): { slip: Slip; telling: Answer[] }[] {
  const catalogue = subject.exam.catalogue!;
  const apt = catalogue.slips.filter((slip) =>
    slip.wording && (isLogicRight || slip.kind === "format")
  );
  const holding = apt.flatMap((slip) => {
    const model = catalogue.model([slip]);
    const predicted = (answer: Answer): string => model.lines(answer.case).join("\n");
    const isChanged = (answer: Answer): boolean =>
      predicted(answer) !== answer.expected.text &&
      differs(subject, answer.expected.text, predicted(answer));
    const cameTrue = (answer: Answer): boolean =>
      !differs(subject, predicted(answer), answer.actual!.text) &&
      // A checker may let almost any reason pass for the one that is predicted.
      (!slip.takenFor || openingOf(predicted(answer)) === openingOf(answer.actual!.text));
    // Most slips fail this quicker test.
    if (!misworded.values().some((answer) => isChanged(answer) && cameTrue(answer))) return [];
    const telling = rightly.filter(isChanged);
    return holds(telling, (answer) => misworded.has(answer) && cameTrue(answer))
      ? [{ slip, telling }]
      : [];
  });
  const misnamed = howMany(holding, ({ slip }) => slip.takenFor);
  return holding.filter(({ slip }) => !slip.takenFor || misnamed <= MOST_MISNAMED);
}

/** The letters of an answer up to its colon. */
function openingOf(text: string): string {
  return text.toLowerCase().split(":")[0].replace(/[^a-z]/g, "");
}

/** The answers that it accounts for are taken out of `misworded`. */
async function findingOf(
  subject: Subject,
  claimOf: (example: Answer) => Claim,
  tried: Answer[],
  misworded: Set<Answer>,
): Promise<Finding[]> {
  const wrong = tried.filter((answer) => misworded.has(answer));
  const [alone] = await subject.askAlone(
    smallestFirst(wrong.map((answer) => answer.case)).slice(0, 1),
  );
  if (!alone || !isMisworded(subject, alone)) return [];
  for (const answer of wrong) misworded.delete(answer);
  const { kind, category, takenFor, does, rule, id = idOf(does) } = claimOf(alone);
  const claim = { id, kind, category, takenFor, does, rule, blames: ["form"] };
  return [{ ...claim, example: alone.run, wrong: wrong.length, tried: tried.length }];
}
