// Judges wrong programs whose causes are known. `says` is what a finding that names a cause looks
// like, and `also` lists true symptoms. With `-- all`, it mends them too, and lists every finding.

import { sourcesOf } from "@naipe/grader/languages/sources";
import { assessSources } from "@naipe/grader/programs/judging";
import { inScratchFolders, scratchFolder } from "@naipe/grader/programs/scratch";
import { exerciseOf } from "@naipe/lessons";
import { examOf } from "@naipe/tutor/exercise/exam";
import { reportOf } from "@naipe/tutor/report/report";
import { assert, assertEquals } from "@std/assert";
import { lacks, readProjectFile, ROOT } from "../support/naipe.ts";

const CREDIT = {
  "no-answers": [0, 5],
  "no-categories": [0, 25],
  "not-reset": [60, 99],
  "one-slip": [70, 99],
  "other-words": [80, 100],
};
/** For so many programs, the first finding of release 4b72acb names a cause. */
const NAMED_BY_RELEASE = 60;
const isThorough = Deno.args.includes("all");
const read = (file) => Deno.readTextFileSync(`${ROOT}/tests/corpus/${file}`);
const corpus = JSON.parse(read("causes.json"));

/** What release 4b72acb said of each program. */
const released = JSON.parse(readProjectFile("tests/released/corpus.json"));

const exams = {};

async function judged({ file }, mended, place) {
  const [name, own] = file.split("/"), entry = `/${own}`;
  const exam = await (exams[name] ??= exerciseOf({ name, options: {} })
    .then((exercise) => examOf(exercise, 1000)));
  const source = mended.reduce((text, { from, to }) => text.replace(from, () => to), read(file));
  const files = new Map([[entry, new TextEncoder().encode(source)]]);
  using scratch = scratchFolder();
  const result = await assessSources({ exam }, sourcesOf(files), {
    ...place,
    scratch: scratch.path,
  });
  return reportOf(exam, file, result, "en");
}

/** A pattern may end where `does` does, or go on to the line that only the whole sentence quotes. */
const fits = (pattern, finding) =>
  pattern && finding && [finding.does, finding.sentence].some((text) => text.match(pattern));

async function examine(program, place) {
  const { file, causes, also = [] } = program, faults = [];
  const { verdict, credit, findings, review } = await judged(program, [], place);
  const [least, most] = CREDIT[program.class] ?? [0, 100];
  if (verdict !== released[file].verdict) faults.push(`gets ${verdict}`);
  if (credit < least || credit > most) faults.push(`credit ${credit}`);
  for (const finding of findings) {
    const isTrue = [...causes.map(({ says }) => says), ...also].some((each) => fits(each, finding));
    if (!isTrue && finding.kind !== "unexplained") faults.push(`says "${finding.does}"`);
  }
  if (isThorough) {
    console.log(`${file}: ${credit}${findings.map(({ does }) => `\n    ${does}`).join("")}`);
  }
  for (const cause of causes.length > 1 ? causes : []) {
    const better = await judged(program, [cause], place);
    if (better.credit < credit) faults.push(`falls to ${better.credit} without "${cause.cause}"`);
  }
  if (isThorough && causes.every(({ from }) => from)) {
    if ((await judged(program, causes, place)).verdict !== "AC") faults.push("wrong when mended");
  }
  return {
    ...program,
    faults: faults.map((fault) => `${file}: ${fault}`),
    needsReview: review !== "",
    isNamed: causes.some(({ says }) => fits(says, findings[0])),
  };
}

Deno.test(
  "wrong programs are told nothing false, most are told their cause first, and credit is fair",
  {
    ignore: ["g++", "python3", "javac", "node"].some((tool) => lacks(tool)),
  },
  async () => {
    const results = await inScratchFolders(corpus, new AbortController().signal, examine);
    for (
      const [title, some] of Map.groupBy(results, ({ heldOut }) => heldOut ? "held out" : "tuned")
    ) {
      const named = some.filter(({ isNamed }) => isNamed).length;
      console.log(`${title}: the cause comes first for ${named} of ${some.length}`);
    }
    assertEquals(results.flatMap(({ faults }) => faults), []);
    assert(results.filter(({ isNamed }) => isNamed).length >= NAMED_BY_RELEASE);
    assert(results.filter(({ needsReview }) => needsReview).length <= results.length / 5);
  },
);
