import { assertEquals, assertMatch } from "@std/assert";
import { assertTold, reportOn } from "../../../tests/support/fakes.ts";
import { withSlips } from "../../../tests/support/slips.ts";

const duels = withSlips("poker-hands");

Deno.test("a reason may spell the true category in any usual way, and no other", async () => {
  const calling = (name) => (input) => duels(input).replaceAll("with pair:", `with ${name}:`);
  for (const name of ["One Pair", "ONE_PAIR", "una pareja", "a better hand"]) {
    assertEquals((await reportOn("poker-hands", calling(name))).verdict, "AC", name);
  }
  for (const name of ["flush", "two pairs"]) {
    await assertTold("poker-hands", calling(name), [new RegExp(`^category\\|pair\\|${name}\\|`)]);
  }
});

Deno.test("a program's own words are one finding, and its logic is still examined", async () => {
  const asPlayers = (input) =>
    duels(input).replace(/Black.*/g, "Player 1 wins").replace(/White.*/g, "Player 2 wins")
      .replaceAll("Tie.", "Draw");
  await assertTold("poker-hands", asPlayers, [/^format.*does not word its answers/]);
  for (const word of ["null", "Tie"]) {
    const program = withSlips("poker-hands", "lower-pair-first");
    const { said } = await reportOn(
      "poker-hands",
      (input) => program(input).replaceAll("Tie.", word),
    );
    assertMatch(said.join("\n"), new RegExp(`^format.*"${word}".*\\n.*lower pair before.*$`));
  }
});
