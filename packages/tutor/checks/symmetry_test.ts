import { assertMatch } from "@std/assert";
import { lineByLine, reportOn } from "../../../tests/support/fakes.ts";
import { withSlips } from "../../../tests/support/slips.ts";

const duels = withSlips("poker-hands");

Deno.test("a fault that only one side has is told as that", async () => {
  const blackLosesSeven = lineByLine((duel) =>
    /^Black:[^:]* 7H/.test(duel) ? duels(duel).replace(/Black.*/, "White wins.") : duels(duel)
  );
  const { said } = await reportOn("poker-hands", blackLosesSeven, { brief: true });
  assertMatch(said.at(-1), /^side.*when Black and White swap them/);
});
