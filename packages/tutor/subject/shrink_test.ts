import { assertEquals } from "@std/assert";
import { reportOn } from "../../../tests/support/fakes.ts";
import { lines } from "../../../tests/support/naipe.ts";
import { withSlips } from "../../../tests/support/slips.ts";

const games = withSlips("set-i-mig");

Deno.test("the smallest failing input has simpler cards, and not only fewer cases", async () => {
  const onLongGames = (input) =>
    lines(input.trim().split("\n").map((game) => game.length > 200 ? "0 0" : games(game).trim()));
  const { failure } = await reportOn("set-i-mig", onLongGames);
  assertEquals(failure.input.length < 260, true, failure.input);
});
