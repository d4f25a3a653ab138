// Which cases make a program crash, hang, or print too few or too many answers.

import { firstCases } from "../evidence/experiment.ts";
import { poolOf } from "../evidence/fresh.ts";
import { loneRuns, smallestStop, stopKindOf } from "../evidence/stopping.ts";
import { idOf, type Trait } from "../exercise/catalogue.ts";
import { howMany, times } from "../exercise/lists.ts";
import type { Case, Reference } from "../exercise/reference.ts";
import type { Subject } from "../subject/subject.ts";
import type { TestRun } from "../verdict/test_run.ts";
import { stopFinding } from "./_stop_finding.ts";
import type { Check, Finding } from "./check.ts";
import { findingFacts } from "./phrases/mod.ts";

const NEIGHBOURS = 100;

export const stops: Check = {
  needs: ["reference", "steady", "answers"],
  async run(subject) {
    const { exam, adapter, budget } = subject;
    // What is too rare for the suite may still stop it on the cases that its logic is tested on.
    if (stoppedRuns(subject).length === 0) {
      await subject.ask(firstCases(exam.catalogue!, adapter.takesOneCase));
    }
    const stopped = stoppedRuns(subject);
    if (stopped.length === 0) return [];

    const example = await smallestStop(subject, stopped);
    const stop = await stopFinding(subject, example, stopKindOf(subject, example)!);
    const isOneCase = example.test.items!().length === subject.reference.format.size.least;
    const narrowed = await budget.within(
      1 / 2,
      () => (isOneCase ? byTrait : bySize)(subject, stop),
    );
    subject.stopsOn = narrowed?.trait;
    return [narrowed ?? { ...stop, does: findingFacts.onSomeInputs(stop.does) }];
  },
};

function stoppedRuns(subject: Subject): TestRun[] {
  return subject.literalRuns.map((run) => subject.judged(run))
    .filter((run) => stopKindOf(subject, run));
}

/** Where no single case stops it. */
async function bySize(subject: Subject, stop: Finding): Promise<Finding | undefined> {
  const lone = await loneRuns(subject, poolOf(subject.exam.catalogue!));
  if (lone.some((run) => stopKindOf(subject, run))) return undefined;

  const ofSize = { ...stop, blames: ["long-inputs"], isVague: false };
  const answersOnce = (run: TestRun): boolean =>
    !run.ending && subject.read(run).answers.length === 1;
  if (stoppedRuns(subject).every(answersOnce)) {
    return { ...ofSize, id: "one-answer", does: findingFacts.oneAnswerOnly() };
  }
  const size = subject.reference.format.size.counted(stop.example.test.items!().length);
  const isSlow = stop.example.ending?.kind === "time";
  const does = isSlow ? findingFacts.tooSlow(size) : findingFacts.onLargerInput(stop.does, size);
  return { ...ofSize, id: `${stop.id}-on-larger-input`, does };
}

/** The rarest trait of the example without which the program never stops. */
async function byTrait(subject: Subject, stop: Finding): Promise<Finding | undefined> {
  const catalogue = subject.exam.catalogue!;
  const given = stop.example.test.items!();
  const pool = poolOf(catalogue);
  const neighbours = times(NEIGHBOURS, () => catalogue.nearby(given, subject.random));
  const tried = [...neighbours, ...firstCases(catalogue, subject.adapter.takesOneCase)];
  const stopped = stoppedRuns(subject).map((run) =>
    subject.answersIn(run).map((answer) => answer.case)
  );
  // Any two runners of a race may have met, and not only those who end side by side.
  const isRace = subject.reference.answers.nameOf !== undefined;
  const mayBeCause = (trait: Trait): boolean =>
    trait.holds(given) && (isRace || stopped.every((cases) => cases.some(trait.holds)));
  const rarestFirst = catalogue.traits.filter(mayBeCause)
    .map((trait) => ({ trait, having: pool.filter(trait.holds) }))
    .sort((a, b) => a.having.length - b.having.length);

  for (const { trait, having } of rarestFirst) {
    const without = tried.filter((each) => !trait.holds(each));
    const answers = await subject.ask(without);
    if (answers.some(({ run }) => stopKindOf(subject, run))) continue;
    // Those that have it are asked alone, and that may be all that stops it.
    const alone = await loneRuns(subject, without.slice(0, 2));
    if (alone.some((run) => stopKindOf(subject, run))) continue;

    const plain = plainest(subject.reference, given, trait);
    const runs = await loneRuns(subject, [plain, ...having, ...neighbours.filter(trait.holds)]);
    const wrong = howMany(runs, (run) => stopKindOf(subject, run));
    // One may be the example again, which has the trait by chance.
    if (wrong <= 1) return undefined;
    const isAlways = wrong === runs.length;
    return {
      ...stop,
      id: `${stop.id}-${isAlways ? "when" : "sometimes-when"}-${idOf(trait.when)}`,
      category: trait.category,
      does: findingFacts[isAlways ? "when" : "sometimesWhen"](stop.does, trait.when),
      trait,
      wrong,
      tried: runs.length,
    };
  }
  return undefined;
}

/** Simplifies the case but keeps the trait, to see whether the trait alone causes the stop. */
function plainest(reference: Reference, given: Case, trait: Trait): Case {
  for (const [place, item] of given.entries()) {
    for (const other of reference.simpler?.(item) ?? []) {
      const plainer = given.with(place, other);
      if (trait.holds(plainer)) return plainest(reference, plainer, trait);
    }
  }
  return given;
}
