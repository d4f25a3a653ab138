// Under random house rules, tests, marks and findings follow the rules. Add `-- 40` to draw more.

import { seededRandom } from "@naipe/cards";
import { PROBLEM_NAMES } from "@naipe/solvers";
import { textReader } from "@naipe/streaming/solve";
import { assess } from "@naipe/tutor/assess";
import { sample } from "@naipe/tutor/exercise/lists";
import { isSample } from "@naipe/tutor/exercise/suite";
import { reportOf } from "@naipe/tutor/report/report";
import { assert, assertEquals, assertMatch } from "@std/assert";
import { asProgram } from "../support/fakes.ts";
import { examIn, exerciseFile, playing, randomRules } from "../support/house_rules.ts";
import { lines } from "../support/naipe.ts";

for (const name of PROBLEM_NAMES) {
  for (let seed = 1; seed <= Number(Deno.args[0] ?? 3); seed++) {
    const random = seededRandom(seed), rules = randomRules(name, random);
    Deno.test(`${name} with ${JSON.stringify(rules)}`, async () => {
      const exam = await examIn(exerciseFile(name, rules)), { reference, catalogue } = exam;
      const legal = (answer) => (input) => {
        assertEquals([...reference.validator(textReader(input))], []);
        return answer(input);
      };
      const reportOn = async (answer) =>
        reportOf(exam, "", await assess(exam, { program: asProgram(legal(answer)) }));

      const right = await reportOn(playing(name, rules));
      assertEquals([right.verdict, right.credit, right.review], ["AC", 100, ""]);
      for (const test of exam.suite.tests.filter(isSample)) assert(test.items().length >= 2);
      for (const { id, sets } of exam.groups) assert(sets.every((set) => set.length >= 2), id);

      const constant = await reportOn((input) =>
        name === "poker-race"
          ? input.replace(/^\d+\n| .*/g, "")
          : input.replace(/.+/g, name === "set-i-mig" ? "0 1" : "Black wins.")
      );
      assertEquals(constant.credit, 0);

      const copy = await reportOn(playing(name, {}));
      if (exam.original) {
        assertEquals(copy.findings.map(({ kind }) => kind), ["original-rules"]);
        assertMatch(copy.review, /original problem/);
      }

      for (
        const slip of sample(catalogue.slips.filter(({ id, wording }) => id && !wording), 2, random)
      ) {
        const model = catalogue.model([slip]);
        const { verdict, findings } = await reportOn((input) =>
          lines(model.lines(reference.format.read(textReader(input))))
        );
        // Some rules leave a slip no case to spoil.
        if (verdict !== "AC") {
          assertEquals(findings.map(({ rule }) => Boolean(rule)), [true], slip.id);
        }
      }
    });
  }
}
