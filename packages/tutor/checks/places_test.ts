import { assertEquals, assertMatch } from "@std/assert";
import { assertTold, lineByLine } from "../../../tests/support/fakes.ts";
import { withSlips } from "../../../tests/support/slips.ts";

const duels = withSlips("poker-hands");

Deno.test("where only the place of a fault is known, that and its rule are said", async () => {
  // No slip looks at suits.
  const tiesWithSpades = lineByLine((duel) => {
    const answer = duels(duel);
    const [black, white] = duel.match(/\w\w( \w\w\b){4}/g);
    const areStraights = [black, white].every((hand) =>
      /with straight:/.test(duels(`${hand} 2C 3D 5H 7S 9C`))
    );
    return areStraights && answer !== "Tie.\n" && /S/.test(black) && /S/.test(white)
      ? "Tie."
      : answer;
  });
  const { findings, crossed } = await assertTold("poker-hands", tiesWithSpades, [
    /sometimes wrong when both hands have a straight/,
  ]);
  assertMatch(findings[0].rule, /both hands have a straight, the highest card decides/);
  assertEquals(crossed, ["straight-ties", "suite"]);
});
