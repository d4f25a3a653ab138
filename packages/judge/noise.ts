// What a program prints that is not an answer, and answers that are too many or too few.

import { best, howMany } from "@naipe/exercise/diagnosis";
import type { Roles } from "@naipe/exercise/roles";
import type { Fact } from "@naipe/language/facts";
import { filledLines } from "@naipe/language/text";
import { judgeFacts } from "./phrases/mod.ts";
import { faultIn } from "./presentation.ts";
import type { Trial } from "./trials.ts";

/** An output, taken apart. */
export interface Heard {
  answers: string[];
  /** Lines without an answer, and what shares a line with one. */
  otherLines: string[];
  otherText: string[];
}

export function hear({ diagnosis }: Roles, items: unknown[], output: string): Heard {
  const find = diagnosis.answerFinder(items);
  const lines = filledLines(output).map((line) => ({
    line: line.trim(),
    answer: find(line.slice(-500).trim()),
  }));
  // A line of debugging may mention an answer, so it is taken for one only if answers are lacking.
  const whole = lines.filter(({ line, answer }) => line === answer);
  const any = lines.filter(({ answer }) => answer);
  // Debugging would come with every case, so text before the first answer alone is a prompt.
  const promptedOnce = items.length > 1 && any.length === whole.length + 1 && any[0] !== whole[0];
  const taken = new Set(whole.length >= items.length && !promptedOnce ? whole : any);
  const otherText = [...taken].map(({ line, answer }) => line.replace(answer!, "").trim()).filter(
    Boolean,
  );
  const prompts = new Set(otherText);
  return {
    answers: Array.from(taken, ({ answer }) => answer!),
    otherLines: lines.filter((each) => !taken.has(each) && !prompts.has(each.line)).map((
      { line },
    ) => line),
    otherText,
  };
}

export interface HeardTrial extends Trial, Heard {
  items: unknown[];
  /** How many more answers it has than it should. */
  surplus: number;
}

export function heard(roles: Roles, trial: Trial): HeardTrial {
  const items = trial.test.items!(), parts = hear(roles, items, trial.got);
  return { ...trial, ...parts, items, surplus: parts.answers.length - items.length };
}

export interface Noise {
  shows(trial: HeardTrial): unknown;
  does(example: HeardTrial): Fact;
  rule: Fact;
}

export const READS_PAST_END: Noise = {
  shows: ({ run, surplus }) => run.ending && surplus >= 0,
  does: ({ run }) => judgeFacts.goesOnAfterAnswers(run.ending!.how),
  rule: judgeFacts.endRule(),
};

const ended = (shows: Noise["shows"]): Noise["shows"] => (trial) =>
  !trial.run.ending && shows(trial);

export const NOISES: Noise[] = [READS_PAST_END, {
  shows: ended(({ answers }) => answers.length === 0),
  does: ({ otherLines }) => judgeFacts.noAnswers(otherLines[0]),
  rule: judgeFacts.streamsRule(),
}, {
  shows: ended(({ answers, otherLines }) => answers.length > 0 && otherLines.length > 0),
  does: ({ otherLines }) => judgeFacts.otherLines(otherLines[0]),
  rule: judgeFacts.onlyAnswersRule(),
}, {
  shows: ended(({ otherText }) => otherText.length > 0),
  does: ({ otherText }) => judgeFacts.otherText(otherText[0]),
  rule: judgeFacts.onlyAnswersRule(),
}, {
  shows: ended(({ surplus }) => surplus > 0),
  does: ({ surplus }) => judgeFacts.extraAnswers(surplus),
  rule: judgeFacts.countRule(),
}, {
  shows: ended(({ answers, surplus }) => answers.length > 0 && surplus < 0),
  does: ({ answers, items }) => judgeFacts.missingAnswers(answers.length, items.length),
  rule: judgeFacts.countRule(),
}];

/** For a program whose every answer is right. */
export const PRESENTATION: Noise = {
  shows: ({ verdict }) => verdict === "PE" || verdict === "IC",
  does: ({ verdict, expected, got }) =>
    judgeFacts.misprints(
      faultIn(verdict, expected, got)!,
    ),
  rule: judgeFacts.exactRule(),
};

/** Puts each answer in the place of its item. A missing one is empty. */
export type Alignment = (answers: string[], count: number) => string[];

const FROM_FIRST: Alignment = (answers, count) => answers.slice(0, count);
const FROM_LAST: Alignment = (answers, count) =>
  [...new Array(count).fill(""), ...answers].slice(-count);

/** The share of the answers whose gist is right. */
export function agreement({ diagnosis }: Roles, trials: HeardTrial[], align = FROM_FIRST): number {
  const right = trials.flatMap(({ test, answers, items }) => {
    const theirs = align(answers, items.length);
    return filledLines(test.expected).map((ours, i) =>
      diagnosis.gist(ours) === diagnosis.gist(theirs[i] ?? "")
    );
  });
  return howMany(right, Boolean) / right.length;
}

/** Nothing, if answers are added or lost in the middle, so that none can be trusted. */
export function alignment(roles: Roles, trials: HeardTrial[]): Alignment | undefined {
  const usable = trials.filter(({ run, surplus }) => !run.ending || surplus >= 0);
  if (!usable.some(({ answers }) => answers.length > 0)) {
    // One that crashed in every test may still answer smaller inputs.
    return trials.length > 0 && trials.every(({ run }) => run.ending?.kind === "crash")
      ? FROM_FIRST
      : undefined;
  }
  if (!roles.diagnosis.independent) return (answers) => answers;
  if (usable.every(({ surplus }) => surplus === 0)) return FROM_FIRST;
  const align = best([FROM_FIRST, FROM_LAST], (each) => agreement(roles, usable, each))!;
  const steady = new Set(usable.map(({ surplus }) => surplus)).size === 1;
  return steady || agreement(roles, usable, align) >= 0.9 ? align : undefined;
}

/** No dial or ranking is to blame for such a program. */
export function givesOneAnswer({ diagnosis }: Roles, trials: HeardTrial[]): boolean {
  const answers = trials.flatMap(({ answers }) => answers);
  return diagnosis.independent && answers.length >= 100 &&
    answers.every((answer) => answer === answers[0]);
}

export function constantAnswer(roles: Roles): Noise {
  return {
    shows: (trial) => new Set(trial.answers).size === 1 && agreement(roles, [trial]) < 1,
    does: ({ answers }) => judgeFacts.alwaysAnswers(answers[0]),
    rule: judgeFacts.freshStartRule(),
  };
}
