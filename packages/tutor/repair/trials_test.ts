import { say } from "@naipe/language/facts";
import { assertEquals, assertMatch } from "@std/assert";
import { asProgram, examFor } from "../../../tests/support/fakes.ts";
import { withSlips } from "../../../tests/support/slips.ts";
import { assess } from "../assess.ts";

const SLIPS = ["lower-pair-first", "straight-over-flush"];
const SOURCE = "const isWrong = true;\nisWrong;";

/** It has both slips, and its source can switch off only `mendable`. */
function programOf(text, mendable) {
  return (input, { edit }) => {
    const env = { NAIPE_EDIT: edit };
    const isWrong = new Function("process", "text", "return eval(text)")({ env }, text);
    const slips = SLIPS.filter((slip) => isWrong || slip !== mendable);
    return asProgram(withSlips("poker-hands", ...slips))(input);
  };
}

Deno.test("of two slips, either is named if it alone can be mended", async () => {
  for (const mendable of SLIPS) {
    const build = ([{ text }]) =>
      Promise.resolve({ program: programOf(text, mendable), milliseconds: 0, close() {} });
    const editor = { sources: [{ name: "main.js", text: SOURCE }], build, seconds: 60, lanes: 1 };
    const built = { program: programOf(SOURCE, mendable) };
    const { lines } = await assess(await examFor("poker-hands"), built, { editor });
    assertEquals(lines.found.map(({ line }) => line), [1], mendable);
    assertMatch(await say(lines.about), /mends one of the faults/);
  }
});
