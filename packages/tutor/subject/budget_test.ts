import { assert, assertEquals, assertMatch } from "@std/assert";
import { asProgram, examFor, reportOnBuilt, stopped } from "../../../tests/support/fakes.ts";
import { withSlips } from "../../../tests/support/slips.ts";
import { Budget } from "./budget.ts";

const duels = withSlips("poker-hands");
const games = withSlips("set-i-mig");
const lowerPair = withSlips("poker-hands", "lower-pair-first");

const LIMIT = 2000;

/** How many time limits a program takes in all, where each run takes what `costOf` says. */
async function limitsTaken(name, answer, costOf) {
  const exam = { ...await examFor(name), milliseconds: LIMIT };
  let taken = 0;
  async function program(input, limits) {
    const cost = costOf(input);
    const run = await asProgram(() => {
      if (cost > limits.milliseconds) throw stopped("time");
      return answer(input);
    })(input);
    const milliseconds = Math.min(cost, limits.milliseconds);
    taken += milliseconds / LIMIT;
    return { ...run, milliseconds };
  }
  const report = await reportOnBuilt(exam, { program });
  return { ...report, taken };
}

Deno.test("a slow program takes 30 time limits at most, and still gets its verdict and its marks", async () => {
  for (const [answer, expected] of [[duels, "AC"], [lowerPair, "WA"], [() => "", "WA"]]) {
    const { taken, verdict, credit } = await limitsTaken("poker-hands", answer, () => 0.95 * LIMIT);
    assert(taken <= 30, `${taken}`);
    assertEquals([verdict, credit > 90], [expected, answer("2C ".repeat(10)) !== ""]);
  }
});

Deno.test("a program that hangs takes far fewer, and is told where", async () => {
  for (const [hangs, id] of [[/./, /always/], [/R/, /when-holds/]]) {
    const { taken, ids } = await limitsTaken(
      "set-i-mig",
      games,
      (input) => hangs.test(input) ? Infinity : 10,
    );
    assert(taken <= 10, `${taken}`);
    assertMatch(ids[0], id);
  }
});

Deno.test("runs that have to be stopped may take only a third of the budget", async () => {
  const budget = new Budget(LIMIT);
  const hang = { stdout: "", stderr: "", milliseconds: LIMIT, ...stopped("time").run };
  let count = 0;
  await budget.unlessSpent(async () => {
    while (await budget.pay(() => Promise.resolve(hang))) count++;
  });
  assertEquals(count, 10);
});
