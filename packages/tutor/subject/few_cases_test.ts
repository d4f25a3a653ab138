import { bestHand, POKER_HANDS } from "@naipe/poker-rules";
import { assert, assertEquals } from "@std/assert";
import { examFor } from "../../../tests/support/fakes.ts";
import { fewCases } from "./few_cases.ts";

for (const name of ["poker-hands", "set-i-mig"]) {
  Deno.test(`${name}: a few hundred cases expose every slip that the whole suite does`, async () => {
    const exam = await examFor(name);
    const casesOf = ({ tests }) => tests.flatMap(({ items }) => items().map((item) => [item]));
    const few = casesOf(fewCases(exam.suite, exam));
    const all = casesOf(exam.suite);
    assert(few.length < 800, `${few.length}`);
    const right = exam.catalogue.model([]);
    for (const slip of exam.catalogue.slips.filter(({ wording }) => !wording)) {
      const model = exam.catalogue.model([slip]);
      const exposes = (given) => ![undefined, right.meaning(given)].includes(model.meaning(given));
      assert(few.some(exposes) || !all.some(exposes), slip.does.kind);
    }
    if (name !== "poker-hands") return;
    const pairings = few.map(([{ hands }]) =>
      `${hands.map((cards) => bestHand(cards, { rules: POKER_HANDS }).category)}`
    );
    assertEquals(new Set(pairings).size, 81);
  });
}
