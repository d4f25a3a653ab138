// Looks for a line where one small edit mends a program. Most edits are ruled out by one short run.

import type { Test } from "../exercise/suite.ts";
import type { FaultyLine, Lines } from "../report/assessment.ts";
import { reportFacts } from "../report/phrases/mod.ts";
import { inLanes } from "../subject/lanes.ts";
import type { Program } from "../verdict/program.ts";
import { fails, passes, runTest, type TestRun } from "../verdict/test_run.ts";
import { buildAll, type Builder, withEdit } from "./builds.ts";
import { applied, type Edit, editsOf, type Misprint } from "./edits.ts";
import { Meter } from "./meter.ts";
import { gainOf, groupAnswers, mendsAll, mendsOne, type Original, stillMissteps } from "./proof.ts";
import { isShort, type Plan, planOf } from "./suspects.ts";
import { parse, type Source } from "./syntax.ts";

const MOST_LINES = 3;
const MOST_EDITS = 4000;
const LONGEST_PROGRAM = 60_000;
/** Shares of the time: the most that getting ready counts for, and to go on for after one edit has mended all. */
const FOR_SET_UP = 0.25;
const AFTER_FIRST = 0.2;
/** With several findings, by when edits have been tried on the first failure, and on the others. */
const FIRST_BY = 0.6;
const OTHERS_BY = 0.8;

/** What it takes to edit a program. */
export interface Editor {
  sources: Source[];
  build: Builder;
  /** After so much processor time, no more edits are tried. */
  seconds: number;
  /** How many are tried at once. */
  lanes: number;
  onProgress?(share: number): void;
}

interface Search extends Editor, Original, Plan {
  meter: Meter;
}

interface Tried {
  /** The edits that are proved to mend everything, and those that mend one failing test. */
  whole: Edit[];
  partial: Edit[];
  /** The time ran out before the edits did. */
  isCutShort: boolean;
}

export async function findLines(editor: Editor, original: Original): Promise<Lines> {
  const { subject, before: { verdict, findings, failure, form } } = original;
  const size = editor.sources.reduce((sum, { text }) => sum + text.length, 0);
  const isSearchable = verdict !== "CE" && !form && !subject.adapter.form &&
    size <= LONGEST_PROGRAM;
  const parsed = (await Promise.all(isSearchable ? editor.sources.map(parse) : [])).filter((each) =>
    !!each
  );
  if (parsed.length === 0) return { found: [], about: reportFacts.notSearched() };

  const smallest = failure?.smallest ?? subject.suiteRuns.find(fails)!;
  const examples = [smallest, ...findings.map(({ example }) => example)];
  const hasParts = !!subject.exam.groups && findings.length > 1;
  const byInput = Map.groupBy(hasParts ? examples : [smallest], ({ test }) => test.input);
  const failures = Array.from(byInput.values(), ([first]) => first);
  // A program that answers by chance could be mended by chance, so only its variables are set.
  const edits = parsed.flatMap((source) => editsOf(source, examples.flatMap(misprintIn)))
    .filter(({ node }) => !subject.unsteady || node.parent!.name === "Declaration")
    .sort((a, b) => a.cost - b.cost).slice(0, MOST_EDITS);

  const meter = new Meter(editor.seconds);
  const build = meter.counting(editor.build);
  const multi = await buildAll(parsed, edits, build);
  try {
    const plan = await planOf(
      subject,
      edits.filter((edit) => !multi?.refused.has(edit)),
      failures,
      multi,
    );
    const overrun = findings.map(({ misstep }) => misstep?.code ?? "").join(" ");
    plan.queue.sort((a, b) => Number(enlarges(b, overrun)) - Number(enlarges(a, overrun)));
    meter.spent = Math.min(meter.spent, FOR_SET_UP);
    const tests = failures.map(({ test }) => test);
    return await linesFor(
      { ...editor, ...original, ...plan, build, meter },
      tests,
      hasParts && !!plan.answers,
    );
  } finally {
    multi?.close();
  }
}

/** Where it `mayMendOne` of several findings, that is tried after no edit has mended all. */
async function linesFor(
  search: Search,
  [first, ...others]: Test[],
  mayMendOne: boolean,
): Promise<Lines> {
  const { whole, partial, isCutShort } = await tryEdits(search, [first], mayMendOne ? FIRST_BY : 1);
  const found = linesOf(whole);
  // A folder may have so few tests that edits pass by luck, and then they do in several places.
  const isTrusted = search.subject.exam.reference ? found.length > 0 : found.length === 1;
  if (isTrusted) return { found, about: reportFacts.linesMend(found.length) };

  if (mayMendOne) {
    const more = await tryEdits(search, others.filter(isShort), OTHERS_BY, false);
    const edit = await bestPart(search, new Set([...partial, ...more.partial]));
    if (edit) return { found: linesOf([edit]), about: reportFacts.lineMendsOne() };
  }
  return { found: [], about: isCutShort ? reportFacts.searchCutShort() : reportFacts.noLine() };
}

/** Whether it gives more room to an array that this code indexes. */
function enlarges({ node, source, text }: Edit, code: string): boolean {
  if (node.parent!.name !== "ArrayDeclarator" || !text.endsWith("00")) return false;
  return code.includes(/^\w*\[?/.exec(source.text.slice(node.parent!.from))![0]);
}

function misprintIn({ expected, got }: TestRun): Misprint[] {
  const [ours, theirs] = [expected, got].map((text) => text.match(/[^\n]*\n|[^\n]+/g) ?? []);
  const at = theirs.findIndex((line, i) => line !== ours[i]);
  return at < 0 ? [] : [{ got: theirs[at].slice(0, 200), expected: ours[at]?.slice(0, 200) ?? "" }];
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

async function withBuild(
  search: Search,
  edit: Edit,
  quick: boolean,
  check: (program: Program) => Promise<boolean>,
): Promise<boolean> {
  const { program, checked, close } = await search.build(withEdit(edit), quick);
  try {
    if (!program || !await check(program)) return false;
    return quick || !await stillMissteps(search, edit, checked);
  } finally {
    close();
  }
}

/** An edit often makes a loop endless. */
function hasty(program: Program, milliseconds?: number): Program {
  return (input, limits) =>
    program(input, {
      ...limits,
      milliseconds: Math.min(limits.milliseconds, milliseconds ?? Infinity),
    });
}

/** Tries the queue's edits on some `failed` tests, `until` that share of the time is spent. */
async function tryEdits(
  search: Search,
  failed: Test[],
  until: number,
  mayMendAll = true,
): Promise<Tried> {
  const { subject: { exam }, queue, multi, patience, meter } = search;
  const tried: Tried = { whole: [], partial: [], isCutShort: false };
  if (failed.length === 0) return tried;
  const passesOn = async (program: Program, test: Test): Promise<boolean> =>
    passes(await runTest(exam, isShort(test) ? hasty(program, patience) : program, test));

  // A test that has ruled out one edit is likely to rule out the next.
  const tests = exam.suite.tests.toSorted((a, b) => a.input.length - b.input.length);
  async function passesSuite(program: Program): Promise<boolean> {
    for (const test of [...tests]) {
      if (await passesOn(program, test)) continue;
      tests.unshift(...tests.splice(tests.indexOf(test), 1));
      return false;
    }
    return true;
  }
  async function seemsRight(edit: Edit, program: Program): Promise<boolean> {
    for (const test of failed) {
      if (!await passesOn(program, test)) continue;
      if (mayMendAll && await passesSuite(program)) return true;
      tried.partial.push(edit);
      break;
    }
    return false;
  }
  const isWanted = (edit: Edit): boolean =>
    (mayMendAll || !!multi?.signs.has(edit)) &&
    tried.whole.every(({ cost, source, line }) =>
      edit.cost <= cost && (edit.source !== source || edit.line !== line)
    );

  await inLanes(queue, search.lanes, async (edit) => {
    if (!isWanted(edit)) return;
    tried.isCutShort ||= meter.spent >= until;
    if (tried.isCutShort) return;
    search.onProgress?.(Math.max(queue.indexOf(edit) / queue.length, meter.spent));
    const seems = multi?.signs.has(edit)
      ? await seemsRight(edit, multi.programOf(edit))
      : await withBuild(search, edit, true, (program) => seemsRight(edit, program));
    if (!seems || !await withBuild(search, edit, false, (real) => mendsAll(search, real))) return;
    tried.whole.push(edit);
    until = Math.min(until, meter.spent + AFTER_FIRST);
  });
  return { ...tried, whole: queue.filter((edit) => tried.whole.includes(edit)) };
}

/** The edit that mends most and breaks nothing, if it takes away a whole finding. */
async function bestPart(search: Search, partial: Set<Edit>): Promise<Edit | undefined> {
  const { subject, multi, answers, patience, meter } = search;
  const gains = new Map<Edit, number>();
  for (const edit of partial) {
    if (!multi!.signs.has(edit) || meter.spent > 1) continue;
    const program = hasty(multi!.programOf(edit), 3 * patience!);
    const gain = gainOf(answers!, await groupAnswers(subject, program));
    if (gain > 0) gains.set(edit, gain);
  }
  const ranked = [...gains].sort(([a, gain], [b, other]) => other - gain || a.cost - b.cost);
  for (const [edit] of ranked.slice(0, 2)) {
    if (await withBuild(search, edit, false, (real) => mendsOne(search, answers!, real))) {
      return edit;
    }
  }
  return undefined;
}
