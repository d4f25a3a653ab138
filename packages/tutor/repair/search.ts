// Looks for a line where one small edit mends a program.

import type { Assessment, FaultyLine, Lines } from "../report/assessment.ts";
import { reportFacts } from "../report/phrases/mod.ts";
import { fails, type TestRun } from "../verdict/test_run.ts";
import { buildAll, type Editor } from "./builds.ts";
import type { Misprint } from "./edits/change.ts";
import { applied, type Edit, editsOf } from "./edits/mod.ts";
import type { Original } from "./proof.ts";
import { planOf } from "./suspects.ts";
import { parse, type Parsed } from "./edits/syntax.ts";
import { Trials } from "./trials.ts";

const MOST_LINES = 3;
const MOST_EDITS = 4000;
const LONGEST_PROGRAM = 60_000;

export async function findLines(editor: Editor, original: Original): Promise<Lines> {
  const { subject, before } = original;
  const sources = await searchableSources(editor, original);
  if (sources.length === 0) return { found: [], about: reportFacts.notSearched() };

  const examples = examplesIn(before);
  // A program that answers by chance could be mended by chance, so only its variables are set.
  const edits = sources.flatMap((source) => editsOf(source, examples.flatMap(misprintIn)))
    .filter(({ node }) => !subject.unsteady || node.parent!.name === "Declaration")
    .sort((a, b) => a.cost - b.cost).slice(0, MOST_EDITS);

  const multi = await buildAll(sources, edits, editor.build);
  try {
    const plan = await planOf(original, edits, examples, multi);
    return await linesFrom(new Trials(editor, original, plan), original);
  } finally {
    multi?.close();
  }
}

async function searchableSources(
  { sources }: Editor,
  { subject, before }: Original,
): Promise<Parsed[]> {
  const size = sources.reduce((sum, { text }) => sum + text.length, 0);
  const isInOtherForm = before.form || subject.adapter.form;
  if (before.verdict === "CE" || isInOtherForm || size > LONGEST_PROGRAM) return [];
  const parsed = await Promise.all(sources.map(parse));
  return parsed.filter((source) => source !== undefined);
}

/** The smallest failure, and then the example of each finding. */
function examplesIn({ failure, findings, runs }: Assessment): TestRun[] {
  const smallest = failure?.smallest ?? runs.find(fails)!;
  const all = [smallest, ...findings.map(({ example }) => example)];
  return Array.from(Map.groupBy(all, ({ test }) => test.input).values(), ([first]) => first);
}

function misprintIn({ expected, got }: TestRun): Misprint[] {
  const [ours, theirs] = [expected, got].map((text) => text.match(/[^\n]*\n|[^\n]+/g) ?? []);
  const at = theirs.findIndex((line, i) => line !== ours[i]);
  return at < 0 ? [] : [{ got: theirs[at].slice(0, 200), expected: ours[at]?.slice(0, 200) ?? "" }];
}

async function linesFrom(trials: Trials, { subject }: Original): Promise<Lines> {
  const found = linesOf(await trials.editsThatMendAll());
  // A folder may have so few tests that edits pass by luck, and then they do in several places.
  const isTrusted = subject.exam.reference ? found.length > 0 : found.length === 1;
  if (isTrusted) return { found, about: reportFacts.linesMend(found.length) };

  const edit = await trials.editThatMendsOne();
  if (edit) return { found: linesOf([edit]), about: reportFacts.lineMendsOne() };
  const about = trials.isCutShort ? reportFacts.searchCutShort() : reportFacts.noLine();
  return { found: [], about };
}

/** Only those of the likeliest kind of edit. */
function linesOf(edits: Edit[]): FaultyLine[] {
  const least = Math.min(...edits.map(({ cost }) => cost));
  const likeliest = edits.filter(({ cost }) => cost === least);
  const byLine = Map.groupBy(likeliest, ({ source, line }) => `${source.name}:${line}`);
  return Array.from(byLine.values(), ([edit]) => {
    const { source: { name, text }, line } = edit;
    const [code, edited] = [text, applied(edit)].map((each) => each.split("\n")[line - 1].trim());
    return { file: name, line, code, edited };
  }).slice(0, MOST_LINES);
}
