// Changes right programs mechanically, and asks two things. Does the suite reject every mutant that a
// far larger test rejects? And how many wrong mutants get an exact finding?
// Usage: deno task mutants [--sample N] [--list] [FILE…], with files of tests/programs.
import { seededRandom } from "@naipe/cards";
import { build } from "@naipe/grader/programs/build";
import { inScratchFolders } from "@naipe/grader/programs/scratch";
import { judge } from "@naipe/judge/judge";
import { builtInSuite, type Test, testOf } from "@naipe/judge/suite";
import { type Exam, Sitting } from "@naipe/judge/trials";
import { joined, say } from "@naipe/language/facts";
import { ENGLISH } from "@naipe/language/grammar";
import { table } from "@naipe/language/text";
import { loadProblem } from "@naipe/problems";
import { howMany, sample } from "@naipe/exercise/diagnosis";
import { parseArgs } from "@std/cli/parse-args";
import { mutantsOf } from "./mutants.ts";

const PROBLEMS: Record<string, string> = {
  race: "poker-race",
  duels: "poker-hands",
  games: "set-i-mig",
};
const LARGER_BY = 20;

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
  const problem = await loadProblem(name), roles = await problem.roles();
  const larger = Array.from({ length: LARGER_BY }, (_, i) => [
    ...builtInSuite(problem, roles, 100 + i).tests,
    testOf(problem, roles, "random", [
      ...roles.generator.items(seededRandom(i), Math.min(roles.format.size.most, 10_000)),
    ]),
  ]).flat().map(({ name, input, expected }) => ({ name, input, expected }));
  return {
    exam: { problem, roles, suite: builtInSuite(problem, roles), milliseconds: 1000 },
    larger,
  };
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
      { entry, files: new Map([[entry, new TextEncoder().encode(source)]]) },
      { host: exam.roles.host, flags: [] },
      place,
    );
    if ("failure" in built) return "not built";

    const { verdict, failure } = await judge(exam, built.program, built.checked);
    let outcome = failure?.findings.some(({ vague }) => !vague)
      ? "exact finding"
      : verdict === "AC"
      ? "still right"
      : "no exact finding";
    for (const test of verdict === "AC" ? larger : []) {
      if ((await new Sitting(exam, built.program).attempt(test)).verdict === "AC") continue;
      outcome = "wrongly accepted";
      break;
    }
    if (args.list || outcome === "wrongly accepted") {
      const said = await Promise.all(
        (failure?.findings ?? []).map(({ does, wrong, tried }) =>
          say(joined`\n    ${does} ${wrong}/${tried}`)
        ),
      );
      console.log(`${outcome}, ${verdict}: ${file}:${change}${said.join("")}`);
    }
    return outcome;
  },
);

const KINDS = ["not built", "still right", "wrongly accepted", "exact finding", "no exact finding"];
function row(title: string, some: string[]): string[] {
  const counts = KINDS.map((kind) => howMany(some, (outcome) => outcome === kind));
  return [
    title,
    `${some.length}`,
    ...counts.map(String),
    ENGLISH.percent(counts[3] / (counts[2] + counts[3] + counts[4])),
  ];
}
console.log(table([
  ["program", "mutants", ...KINDS, "share of the wrong"],
  ...files.map((file) => row(file, outcomes.filter((_, i) => chosen[i].file === file))),
  row("all", outcomes),
]));
Deno.exit(outcomes.includes("wrongly accepted") ? 1 : 0);
