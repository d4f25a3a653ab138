// Looks for a line where one small edit mends a program. Most edits are ruled out by one short run.

import type { Test } from "../exercise/suite.ts";
import type { FaultyLine, Result } from "../report/result.ts";
import type { Program } from "../verdict/program.ts";
import { type Exam, Tester, type TestRun } from "../verdict/tester.ts";
import { applied, type Edit, editsOf, type Misprint } from "./edits.ts";
import { gainOf, mendsAll, mendsOne, stillMissteps } from "./proof.ts";
import { type Plan, planOf, SHORT_INPUT } from "./suspects.ts";
import { parse, type Source } from "./syntax.ts";
import { type Builder, loomOf, withEdit } from "./workshop.ts";

export type { Build, Builder } from "./workshop.ts";

const MOST_LINES = 3, MOST_EDITS = 4000, LONGEST_PROGRAM = 60_000;
/** Shares of the time: the most that getting ready counts for, and to go on for after one edit has mended all. */
const FOR_SET_UP = 0.25, AFTER_FIRST = 0.2;
/** With several findings, by when edits have been tried on the first failure, and on the others. */
const FIRST_BY = 0.6, OTHERS_BY = 0.8;

export interface Search {
  exam: Exam;
  result: Result;
  sources: Source[];
  build: Builder;
  /** After so long on the clock, no more edits are tried. */
  seconds: number;
  /** How many are tried at once. */
  lanes: number;
  onProgress?(share: number): void;
}

/** The likeliest first. There are none if no edit was borne out, and null says that it cannot be searched. */
export async function findLines(search: Search): Promise<FaultyLine[] | null> {
  const { exam, result: { diagnosis, form }, sources, build } = search,
    budget = 1000 * search.seconds;
  let started = performance.now();
  const size = sources.reduce((sum, { text }) => sum + text.length, 0);
  // A program that answers by chance could be mended by chance, so only its variables are set.
  const isUnstable = diagnosis?.findings.some(({ kind }) => kind === "unstable");
  if (!diagnosis || form || size > LONGEST_PROGRAM) return null;
  const parsed = (await Promise.all(sources.map(parse))).filter((each) => !!each);
  if (parsed.length === 0) return null;

  const { smallest, findings } = diagnosis, examples = findings.map(({ example }) => example);
  const hasParts = !!exam.groups && findings.length > 1;
  const failures = [
    ...Map.groupBy([smallest, ...hasParts ? examples : []], ({ test }) => test.input).values(),
  ].map(([first]) => first);
  const misprints = [smallest, ...examples].flatMap(misprintIn);
  const edits = parsed.flatMap((source) => editsOf(source, misprints))
    .filter(({ node }) => !isUnstable || node.parent!.name === "Declaration")
    .sort((a, b) => a.cost - b.cost).slice(0, MOST_EDITS);
  const loom = await loomOf(parsed, edits, build), refused = new Set(loom?.refused);
  try {
    const plan = await planOf(exam, edits.filter((edit) => !refused.has(edit)), failures, loom);
    const overrun = examples.map(({ misstep }) => misstep?.code ?? "").join(" ");
    plan.queue.sort((a, b) => Number(enlarges(b, overrun)) - Number(enlarges(a, overrun)));
    started = Math.max(started, performance.now() - FOR_SET_UP * budget);
    const spent = (): number => (performance.now() - started) / budget;
    const maySplit = hasParts && !!plan.ask;
    const [first, ...others] = failures.map(({ test }) => test);
    const { whole, partial } = await sift(search, plan, [first], spent, maySplit ? FIRST_BY : 1);
    const lines = linesOf(whole, true);
    // A folder may have so few tests that edits pass by luck, and then they do in several places.
    if (lines.length > 0) return exam.reference || lines.length === 1 ? lines : [];
    if (!maySplit) return [];
    const short = others.filter(({ input }) => input.length < SHORT_INPUT);
    const more = await sift(search, plan, short, spent, OTHERS_BY, false);
    return linesOf(
      await bestPart(search, plan, [...new Set([...partial, ...more.partial])], spent),
      false,
    );
  } finally {
    loom?.close();
  }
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
function linesOf(edits: Edit[], mendsAll: boolean): FaultyLine[] {
  const least = Math.min(...edits.map(({ cost }) => cost));
  const likeliest = edits.filter(({ cost }) => cost === least);
  const byLine = Map.groupBy(likeliest, ({ source, line }) => `${source.name}:${line}`);
  return Array.from(byLine.values(), ([edit]) => {
    const { source: { name, text }, line } = edit;
    const [code, edited] = [text, applied(edit)].map((each) => each.split("\n")[line - 1].trim());
    return { file: name, line, code, edited, mendsAll };
  }).slice(0, MOST_LINES);
}

async function withBuild(
  { exam, result, build }: Search,
  edit: Edit,
  quick: boolean,
  check: (program: Program) => Promise<boolean>,
): Promise<boolean> {
  const { program, checked, close } = await build(withEdit(edit), quick);
  try {
    return !!program && await check(program) &&
      (quick || !await stillMissteps(exam, result, edit, checked));
  } finally {
    close();
  }
}

/** The edits that are proved to mend everything, and those that mend one of the `failed` tests. */
async function sift(
  search: Search,
  { queue, loom, patience }: Plan,
  failed: Test[],
  spent: () => number,
  until: number,
  mayMendAll = true,
): Promise<{ whole: Edit[]; partial: Edit[] }> {
  const { exam, lanes, onProgress } = search, whole: Edit[] = [], partial: Edit[] = [];
  async function passes(program: Program, test: Test): Promise<boolean> {
    // An edit often makes a loop endless.
    const own = test.input.length < SHORT_INPUT ? patience : undefined;
    const hasty: Program = (input, limits) => program(input, { ...limits, patience: own });
    return (await new Tester(exam, hasty).run(test)).verdict === "AC";
  }
  // A test that has ruled out one edit is likely to rule out the next.
  const tests = exam.suite.tests.toSorted((a, b) => a.input.length - b.input.length);
  async function passesSuite(program: Program): Promise<boolean> {
    for (const test of [...tests]) {
      if (await passes(program, test)) continue;
      tests.unshift(...tests.splice(tests.indexOf(test), 1));
      return false;
    }
    return true;
  }
  async function seemsRight(edit: Edit, program: Program): Promise<boolean> {
    for (const test of failed) {
      if (!await passes(program, test)) continue;
      if (mayMendAll && await passesSuite(program)) return true;
      partial.push(edit);
      break;
    }
    return false;
  }
  const isWanted = (edit: Edit): boolean =>
    (mayMendAll || !!loom?.signs.has(edit)) &&
    whole.every(({ cost, source, line }) =>
      edit.cost <= cost && (edit.source !== source || edit.line !== line)
    );

  let next = 0;
  async function lane(): Promise<void> {
    while (next < queue.length && failed.length > 0 && spent() < until) {
      onProgress?.(Math.max(next / queue.length, spent()));
      const edit = queue[next++];
      if (!isWanted(edit)) continue;
      const seems = loom?.signs.has(edit)
        ? await seemsRight(edit, loom.programOf(edit))
        : await withBuild(search, edit, true, (program) => seemsRight(edit, program));
      if (!seems || !await withBuild(search, edit, false, (real) => mendsAll(exam, real))) continue;
      whole.push(edit);
      until = Math.min(until, spent() + AFTER_FIRST);
    }
  }
  // Every lane must have ended before the builds are cleared away.
  for (const end of await Promise.allSettled(Array.from({ length: lanes }, lane))) {
    if (end.status === "rejected") throw end.reason;
  }
  return { whole: queue.filter((edit) => whole.includes(edit)), partial };
}

/** The edit that mends most and breaks nothing, if it takes away a whole finding. */
async function bestPart(
  search: Search,
  plan: Plan,
  partial: Edit[],
  spent: () => number,
): Promise<Edit[]> {
  const { loom, ask, answers, patience } = plan, gains = new Map<Edit, number>();
  for (const edit of partial.filter((edit) => loom!.signs.has(edit))) {
    if (spent() > 1) break;
    const program = loom!.programOf(edit);
    const after = await ask!((input, limits) =>
      program(input, { ...limits, patience: 3 * patience! })
    );
    const gain = gainOf(answers!, after);
    if (gain > 0) gains.set(edit, gain);
  }
  const ranked = [...gains].sort(([a, gain], [b, other]) => other - gain || a.cost - b.cost);
  for (const [edit] of ranked.slice(0, 2)) {
    const check = (real: Program): Promise<boolean> =>
      mendsOne(search.exam, search.result, plan, real);
    if (await withBuild(search, edit, false, check)) return [edit];
  }
  return [];
}
