// Changes right programs mechanically, and asks three things. Does the suite reject every mutant that
// a far larger test rejects? Is every finding true? Is every credit within its bounds?
// Usage: deno task mutants [--sample N] [--list] [FILE…], with files of tests/programs.
import { seededRandom } from "@naipe/cards";
import { sourcesOf } from "@naipe/grader/languages/sources";
import { build } from "@naipe/grader/programs/build";
import { inScratchFolders } from "@naipe/grader/programs/scratch";
import { joined, say } from "@naipe/language/facts";
import { table } from "@naipe/language/text";
import { exerciseOf } from "@naipe/lessons";
import { assess } from "@naipe/tutor/assess";
import { type Exam, examOf } from "@naipe/tutor/exercise/exam";
import { howMany, sample } from "@naipe/tutor/exercise/lists";
import { type Test, testOf } from "@naipe/tutor/exercise/suite";
import { creditOf } from "@naipe/tutor/marks/marks";
import { runTest } from "@naipe/tutor/verdict/test_run";
import { parseArgs } from "@std/cli/parse-args";
import { mutantsOf } from "./mutants.ts";
import { creditCheck, falseFindings } from "./truth.ts";

const PROBLEMS: Record<string, string> = {
  race: "poker-race",
  duels: "poker-hands",
  games: "set-i-mig",
};
const LARGER_BY = 20;
const FAILURES = ["wrongly accepted", "false finding", "bad credit"];
const KINDS = [
  "not built",
  "still right",
  "explained",
  "unexplained",
  "low, for review",
  ...FAILURES,
];

const args = parseArgs(Deno.args, { boolean: ["list"], string: ["_"] });
const files: string[] = args._.length > 0
  ? args._
  : Object.keys(PROBLEMS).flatMap((name) => [`${name}.c`, `${name}.py`]);
const all = files.flatMap((file) =>
  mutantsOf(Deno.readTextFileSync(`${import.meta.dirname}/../programs/${file}`)).map((mutant) => ({
    file,
    ...mutant,
  }))
);
const chosen = args.sample ? sample(all, args.sample, seededRandom(1)) : all;

/** The built-in exam, and a test made of the suites of other seeds and as many random inputs. */
async function examsFor(name: string): Promise<{ exam: Exam; larger: Test[] }> {
  const exercise = await exerciseOf({ name, options: {} }), { reference } = exercise;
  const larger = Array.from({ length: LARGER_BY }, (_, i) => [
    ...exercise.suite(seededRandom(100 + i)).tests,
    testOf(reference, "random", [
      ...reference.generate(seededRandom(i), Math.min(reference.format.size.most, 10_000)),
    ]),
  ]).flat().map(({ name, input, expected }) => ({ name, input, expected }));
  return { exam: examOf(exercise, 1000), larger };
}

const exams = new Map<string, ReturnType<typeof examsFor>>();

const outcomes = await inScratchFolders(
  chosen,
  new AbortController().signal,
  async ({ file, source, change }, place) => {
    const name = PROBLEMS[file.split(".")[0]], entry = `${place.scratch}/${file}`;
    if (!exams.has(name)) exams.set(name, examsFor(name));
    const { exam, larger } = await exams.get(name)!;
    const built = await build(
      sourcesOf(new Map([[entry, new TextEncoder().encode(source)]])),
      { host: exam.host, flags: [] },
      place,
    );
    if (!built.program) return ["not built"];

    const result = await assess(exam, { program: built.program, checked: built.checked });
    const { findings } = result;
    const outcome = [
      result.verdict === "AC"
        ? "still right"
        : (findings[0]?.kind ?? "unexplained") === "unexplained"
        ? "unexplained"
        : "explained",
    ];
    for (const test of result.verdict === "AC" ? larger : []) {
      if ((await runTest(exam, built.program, test)).verdict === "AC") continue;
      outcome[0] = "wrongly accepted";
      break;
    }
    if ((await falseFindings(exam, built.program, findings)).length > 0) {
      outcome.push("false finding");
    }
    const credit = creditCheck(result);
    if (credit !== "within") outcome.push(credit === "doubted" ? "low, for review" : "bad credit");

    if (args.list || FAILURES.some((failure) => outcome.includes(failure))) {
      const said = await Promise.all(
        findings.map(({ does, wrong, tried }) => say(joined`\n    ${does} ${wrong}/${tried}`)),
      );
      const title = `${outcome.join(", ")}, ${result.verdict}, ${creditOf(result.marks)}`;
      console.log(`${title}: ${file}:${change}${said.join("")}`);
    }
    return outcome;
  },
);

const row = (title: string, some: string[][]): string[] => [
  title,
  `${some.length}`,
  ...KINDS.map((kind) => `${howMany(some, (outcome) => outcome.includes(kind))}`),
];
console.log(table([
  ["program", "mutants", ...KINDS],
  ...files.map((file) => row(file, outcomes.filter((_, i) => chosen[i].file === file))),
  row("all", outcomes),
]));
Deno.exit(FAILURES.some((failure) => outcomes.flat().includes(failure)) ? 1 : 0);
