import { say } from "@naipe/language/facts";
import { assertEquals, assertMatch } from "@std/assert";
import { assertTold, reportOn } from "../../../tests/support/fakes.ts";
import { lines } from "../../../tests/support/naipe.ts";
import { withSlips } from "../../../tests/support/slips.ts";
import { programText } from "../report/text.ts";

const duels = withSlips("poker-hands");

/** It reads ten words at a time, whatever they are. */
const forUva = (...slips) => (input) => {
  const duels = (input.match(/(\S+\s+){10}/g) ?? []).map((duel) =>
    duel.trim().replace(/\s+/g, " ").replace(/\w+:/g, "2C")
  );
  return withSlips("poker-hands", "no-reason", ...slips)(lines(duels));
};

Deno.test("a program in the other dialect is told so first, and examined in its own", async () => {
  assertEquals((await reportOn("poker-hands", forUva(), { dialect: "uva" })).verdict, "AC");
  const right = await assertTold("poker-hands", forUva(), [/^format.*the uva dialect/]);
  assertMatch(await say(programText(right)), /add --dialect uva/);
  assertEquals([right.verdict, right.dialect], ["WA", "uva"]);
  assertMatch(right.failure.why.text, /^Answer 1 should be .*$/);

  const { findings, ids, review } = await reportOn("poker-hands", forUva("lower-pair-first"));
  assertEquals(findings.map(({ kind }) => kind), ["format", "tie-break"]);
  assertEquals([ids, review], [["other-dialect", "lower-pair-first"], ""]);
  assertMatch(findings[1].example.input, /^(\w\w\s){10}$/);

  const needsLabels = (input) => input.includes(":") ? duels(input) : "";
  await assertTold("poker-hands", needsLabels, [/the kata dialect/], { dialect: "uva" });
});
