// Some cases of an input of any size, explained.

import { shorten } from "@naipe/language/text";
import type { Drawing } from "@naipe/tutor/report/drawing";
import { answersIn, type Files, type Stretch, stretchesOf } from "./answers.ts";
import { type Context, drawing, problemOf, type Text } from "./job.ts";

const STEPS_AT_FIRST = 120;

export interface Explaining extends Files {
  /** It changes when the files or the problem do. */
  filesId: number;
  /** The place of the first answer to explain, from 1. */
  from: number;
  most: number;
  /** By place: how many steps to show, where that is more than at first. */
  steps: Record<number, number>;
}

export interface Case {
  place: number;
  line: number;
  text: string;
  answer: string;
  /** What the file of answers has instead, if it is wrong. It is null where that has ended. */
  theirs?: string | null;
  drawings: Drawing<Text>[];
  isCut: boolean;
}

/** Where the last request stopped, so that a later page need not solve all that is before it. */
let cursor: { filesId: number; rest: Iterator<Stretch>; stretch?: Stretch } | undefined;

export async function explainCases(
  request: Explaining,
  { report }: Context,
): Promise<{ filesId: number; from: number; cases: Case[] }> {
  const { filesId, from, most } = request;
  const canGoOn = cursor?.filesId === filesId && cursor.stretch && cursor.stretch.before < from;
  if (!canGoOn) {
    const problem = await problemOf(request);
    const rest = stretchesOf(request, problem, problem.solver());
    cursor = { filesId, rest, stretch: rest.next().value };
  }
  const cases: Case[] = [];
  for (let { stretch } = cursor!; stretch; stretch = cursor!.rest.next().value) {
    cursor!.stretch = stretch;
    if (stretch.share) report({ stage: "work", share: stretch.before / from });
    if (stretch.batch && stretch.after >= from) {
      cases.push(...await casesIn(stretch, request, most - cases.length));
    }
    if (cases.length === most) return { filesId, from, cases };
  }
  cursor = undefined;
  return { filesId, from, cases };
}

function casesIn(
  { batch, before, mismatches }: Stretch,
  { from, steps }: Explaining,
  most: number,
): Promise<Case[]> {
  const answers = answersIn(batch!);
  const skip = Math.max(0, from - before - 1);
  const origins = Iterator.from(batch!.origins(skip)).take(most);
  return Promise.all(origins.map(async ({ line, text, explain }, i) => {
    const place = before + skip + i + 1;
    const wanted = steps[place] ?? STEPS_AT_FIRST;
    const found = Iterator.from(explain()).take(wanted + 1).toArray();
    const theirs = mismatches.find((each) => each.place === place)?.expected;
    return {
      place,
      line,
      text: shorten(text()),
      answer: answers[skip + i],
      theirs: theirs && shorten(theirs),
      isCut: found.length > wanted,
      drawings: await Promise.all(found.slice(0, wanted).map(drawing)),
    };
  }));
}
