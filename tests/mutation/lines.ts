// Measures the search for the faulty line where the true line is known.
// Usage: deno task lines corpus [PATTERN] | deno task lines mutants [COUNT] [SEED]

import { deal, seededRandom } from "@naipe/cards";
import { sourcesOf } from "@naipe/grader/languages/sources";
import { assessSources } from "@naipe/grader/programs/judging";
import { scratchFolder } from "@naipe/grader/programs/scratch";
import { exerciseOf } from "@naipe/lessons";
import { examOf } from "@naipe/tutor/exercise/exam";
import { readProjectFile } from "../support/naipe.ts";
import { mutantsOf } from "./mutants.ts";

const SLACK = 2;
const corpus = JSON.parse(readProjectFile("tests/corpus/causes.json"))
  .map((program) => ({ ...program, source: readProjectFile(`tests/corpus/${program.file}`) }));
const linesIn = (text) => text.split("\n").length;

function wrongPrograms(pattern = "") {
  return corpus.filter(({ file }) => new RegExp(pattern).test(file)).map((program) => ({
    ...program,
    spans: program.causes.filter(({ from }) => from).map(({ from }) => {
      const first = linesIn(program.source.split(from)[0]);
      return [first, first + linesIn(from) - 1];
    }),
  }));
}

/** Of the corpus with its causes mended, which are right programs as beginners write them. */
function mutants(count = 40, seed = 1) {
  const random = seededRandom(Number(seed));
  const right = corpus.filter(({ causes }) => causes.every(({ from }) => from));
  return deal(right, Number(count), random).map(({ file, source, causes }) => {
    const mended = causes.reduce((text, { from, to }) => text.replace(from, () => to), source);
    const size = (text) => text.match(/\w+|[^\s\w]+/g).length;
    const ofOneToken = mutantsOf(mended).filter((each) => size(each.source) === size(mended));
    const [{ source: mutant, change }] = deal(ofOneToken, 1, random), line = parseInt(change);
    return { file, source: mutant, change, spans: [[line, line]] };
  });
}

const [kind, ...rest] = Deno.args, exams = {};
const total = { wrong: 0, named: 0, found: 0, lines: 0, trueLines: 0 };
for (
  const { file, source, spans, change = "" } of (kind === "corpus" ? wrongPrograms : mutants)(
    ...rest,
  )
) {
  const [name, own] = file.split("/"), entry = `/${own}`, started = performance.now();
  const exam = exams[name] ??= examOf(await exerciseOf({ name, options: {} }), 1000);
  using scratch = scratchFolder();
  const { verdict, lines: named } = await assessSources(
    { exam, findsLine: true, lanes: navigator.hardwareConcurrency },
    sourcesOf(new Map([[entry, new TextEncoder().encode(source)]])),
    { scratch: scratch.path, signal: new AbortController().signal },
  );
  if (verdict === "AC" || verdict === "CE") continue;
  const lines = named.found;
  const isTrue = ({ line }) =>
    spans.some(([from, to]) => line >= from - SLACK && line <= to + SLACK);
  total.wrong++;
  total.named += Number(lines.length > 0);
  total.found += Number(lines.some(isTrue));
  total.lines += lines.length;
  total.trueLines += lines.filter(isTrue).length;
  console.log(`${file} ${change} (${Math.round((performance.now() - started) / 1000)} s)`);
  for (const each of lines) {
    console.log(
      `  ${isTrue(each) ? "true " : "OTHER"} ${each.line}: ${each.code}  →  ${each.edited}`,
    );
  }
}
console.log(
  `${total.wrong} wrong programs. Lines were named for ${total.named}, and a true one for ${total.found}.`,
  `${total.trueLines} of the ${total.lines} lines are true.`,
);
