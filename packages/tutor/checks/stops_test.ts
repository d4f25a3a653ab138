import { assert, assertEquals, assertMatch } from "@std/assert";
import { assertTold, lineByLine, reportOnStarts, stopped } from "../../../tests/support/fakes.ts";
import { withSlips } from "../../../tests/support/slips.ts";

const games = withSlips("set-i-mig");
const race = withSlips("poker-race");
const lowerPair = withSlips("poker-hands", "lower-pair-first");

Deno.test("a crash is tied to its cases and its line, and the rest is still examined", async () => {
  const misstep = { place: "a.py:8", code: "int(card[0])", what: "ValueError" };
  const { findings } = await assertTold("poker-hands", (input) => {
    if (/\bT[CDHS]/.test(input)) throw { run: { misstep } };
    return withSlips("poker-hands", "lower-pair-first")(input);
  }, [/^crash.*crashes when a hand has a card of rank 10/, /lower pair before/]);
  assertMatch(findings[0].sentence, /It happens at a\.py:8/);
  // With the tens left out, cases can be asked by the hundred, and need not go one to a run.
  assert(findings[1].tried >= 50, `${findings[1].tried}`);
});

Deno.test("a crash is tied to a size only as far as that was seen", async () => {
  for (
    const [room, pattern] of [[1000, /crashes when .* 1,000 cards/], [300, /some of the cases/]]
  ) {
    await assertTold("set-i-mig", (input) => {
      if (input.split("\n").some((game) => game.length >= room)) throw {};
      return games(input);
    }, [pattern]);
  }
});

Deno.test("a program with a slip, which also crashes on a few pairs, is told both", async () => {
  const crashes = lineByLine((duel) =>
    /Black: (\w)C \1D .. .. 9S/.test(duel) ? null.crash : lowerPair(duel)
  );
  await assertTold("poker-hands", crashes, [/^crash/, /lower pair before/]);
});

Deno.test("a program that is slow on large inputs is told so, and keeps its rules", async () => {
  const { credit } = await assertTold("poker-race", (input) => {
    if (parseInt(input) > 2000) throw stopped("time");
    return race(input);
  }, [/too slow on 2,\d+ runners\. Small inputs/]);
  assert(credit > 90);
});

Deno.test("a program that leaves some answers out is in the right form", async () => {
  const { form, findings } = await reportOnStarts(
    "set-i-mig",
    ({ stdin }) => games(stdin).replace(/^0 0\n/gm, ""),
  );
  assertEquals(form, undefined);
  assertMatch(findings[0].does, /leaves out an answer/);
});
