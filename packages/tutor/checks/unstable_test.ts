import { seededRandom } from "@naipe/cards";
import { assert, assertEquals, assertMatch } from "@std/assert";
import { assertTold, reportOn } from "../../../tests/support/fakes.ts";
import { withSlips } from "../../../tests/support/slips.ts";

Deno.test("a program that fails one run in four is called unstable, and always scores 0", async () => {
  for (let seed = 0; seed < 10; seed++) {
    const random = seededRandom(seed);
    const { verdict, score, review } = await assertTold(
      "set-i-mig",
      (input) => withSlips("set-i-mig", random(4) ? "" : "tie-to-anna")(input),
      [/^unstable/],
    );
    assertEquals([verdict, score], ["WA", 0]);
    assertMatch(review, /from one run to the next/);
  }
});

Deno.test("a program that fails one test for good is run again fewer times than a right one", async () => {
  async function repeatsOf(slip) {
    const inputs = [];
    await reportOn("poker-hands", (input) => {
      inputs.push(input);
      return withSlips("poker-hands", slip)(input);
    });
    return inputs.length - new Set(inputs).size;
  }
  const [ofRight, ofWrong] = [await repeatsOf(""), await repeatsOf("lower-pair-first")];
  assert(ofWrong >= 14 && ofWrong < ofRight, `${ofWrong} and ${ofRight}`);
});
