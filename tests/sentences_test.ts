// All that findings and marks can say, in each language, is kept in `sentences/` to be read through.
// After a change of wording, run this file with `-- update`.

import { say } from "@naipe/language/facts";
import { PROBLEM_NAMES } from "@naipe/solvers";
import { formFacts } from "@naipe/tutor/adapters/phrases/mod";
import { marksOf } from "@naipe/tutor/marks/marks";
import { assertEquals } from "@std/assert";
import { phrases as formPhrases } from "../packages/tutor/adapters/phrases/en.ts";
import { phrases } from "../packages/tutor/checks/phrases/en.ts";
import { findingFacts } from "../packages/tutor/checks/phrases/mod.ts";
import { examFor } from "./support/fakes.ts";
import { lines, readProjectFile, ROOT } from "./support/naipe.ts";

const STOPS = ["crash", "time", "flood", "exit", "fewer", "more"];
const exams = await Promise.all(PROBLEM_NAMES.map((name) => examFor(name)));
const { traits: [trait], symmetries: [symmetry] } = exams[1].catalogue;
const crashes = findingFacts.stops("crash");

/** What the phrases that take arguments are shown with. Any other is given a piece of output. */
const ARGUMENTS = {
  readsOneCase: [[["66"]], [["2H", "3D"]]],
  takesArguments: [[["66"]], [["2H", "3D"]]],
  printsLines: [[3]],
  dialectRule: [["kata"], ["uva"]],
  speaksOther: [["uva"]],
  exitsBadly: [[1]],
  afterAnswers: STOPS.slice(0, 3).map((kind) => [kind]),
  stops: STOPS.map((kind) => [kind]),
  miscounts: [[1, false], [2, true], [-1, true], [-2, false]],
  ownWords: [["Draw", "Tie."]],
  misspells: [["Maxim", "màxim"]],
  onTest: [[crashes, "sample-1"]],
  onEveryInput: [[crashes]],
  onSomeInputs: [[crashes]],
  onLargerInput: exams.map(({ reference }) => [crashes, reference.format.size.counted(101)]),
  when: exams.flatMap(({ catalogue }) => catalogue.traits.map(({ when }) => [crashes, when])),
  sometimesWhen: [[crashes, trait.when]],
  wrongWhen: [[trait.when]],
  tooSlow: [[exams[0].reference.format.size.counted(2500)]],
  seenWhen: [[symmetry.does, trait.when]],
  unexplained: [[false], [true], [false, trait.when], [true, trait.when]],
};

const facts = [
  ...Object.keys(phrases).flatMap((name) =>
    (ARGUMENTS[name] ?? [["…"]]).map((each) => findingFacts[name](...each))
  ),
  ...Object.keys(formPhrases).flatMap((name) =>
    (ARGUMENTS[name] ?? [["…"]]).map((each) => formFacts[name](...each))
  ),
  ...exams.flatMap((exam) => {
    const { slips, symmetries } = exam.catalogue;
    const families = Map.groupBy(slips.filter(({ together }) => together), (slip) => slip.together);
    const claims = [
      ...slips,
      ...slips.flatMap(({ safer }) => safer ?? []),
      ...Array.from(families, ([together, some]) => together(some.slice(1, 4))),
      ...symmetries,
    ];
    return [
      ...claims.map(({ does }) => does),
      ...exam.statement.rules,
      ...[...claims, ...marksOf(exam, [])].flatMap(({ rule }) => rule ?? []),
    ];
  }),
];

for (const language of ["en", "es", "ca"]) {
  Deno.test(`the sentences in ${language} are those that were read through`, async () => {
    const path = `tests/sentences/${language}.txt`;
    const said = lines([...new Set(await Promise.all(facts.map((fact) => say(fact, language))))]);
    if (Deno.args.includes("update")) Deno.writeTextFileSync(`${ROOT}/${path}`, said);
    assertEquals(said.match(/.*(undefined|NaN|\[object| {2}| ,).*/g), null);
    assertEquals(said, readProjectFile(path));
  });
}
