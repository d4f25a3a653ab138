import { assertEquals, assertMatch } from "@std/assert";
import { lines, naipe } from "./support/naipe.ts";

const DUEL = "Black: 2H 3D 5S TC KD  White: 2C 3H 4S 8C AH";
const HAND = "2H 3H 4H 5H 10S";

Deno.test("each violation has its line", async () => {
  const race = (second) => [2, `Ana ${HAND}`, second];
  for (
    const [problem, input, line, cause] of [
      ["poker-hands", [DUEL, DUEL.replace("AH", "2H")], 2, /"2H" is repeated/],
      ["poker-hands", [DUEL, DUEL.replace("TC", "10C")], 2, /writes "10C" as "TC"/],
      ["poker-hands", [DUEL.replace("KD", "kd")], 1, /writes "kd" as "KD"/],
      ["poker-hands", [DUEL.replace("Black", "Ana")], 1, /expected the label "Black: "/],
      ["poker-hands", [DUEL, DUEL.replace(/\w+: /g, "")], 2, /expected labels/],
      ["poker-hands", [`\ufeff${DUEL}`], 1, /a byte-order mark/],
      ["poker-hands", [DUEL, "", DUEL], 2, /blank/],
      ["poker-hands", [DUEL, "2H"], 2, /expected 10 cards/],
      ["poker-hands", [], 1, /empty/],
      ["poker-race", race(`Ana ${HAND}`), 3, /already on line 2/],
      ["poker-race", race(`R2 ${HAND}`), 3, /not only letters/],
      ["poker-race", race(`Íñigo ${HAND}`), 3, /ASCII/],
      ["poker-race", race(`Bea\t${HAND}`), 3, /a tab/],
      ["poker-race", race("Bea 2H 3H 4H 5H TS"), 3, /writes "TS" as "10S"/],
      ["poker-race", [1, `Ana ${HAND}`], 1, /allows 2 to 2,500/],
      ["poker-race", [2, `Ana ${HAND}`], 1, /says 2 runners, but the race has 1/],
      ["poker-race", [...race(`Bea ${HAND}`), 2], 4, /another race/],
      ["poker-race", [], 1, /expected the number/],
      ["set-i-mig", ["66", "6s"], 2, /found "s"/],
      ["set-i-mig", ["1".repeat(10000), "1".repeat(10001)], 2, /10,001 cards/],
      ["set-i-mig", [""], 1, /empty/],
    ]
  ) {
    const { code, out } = await naipe(`validate ${problem}`, lines(input));
    assertEquals(code, 1, out);
    assertMatch(
      out,
      new RegExp(`^<stdin>:${line}:\\d+: .*${cause.source}.*\n<stdin>: not legal, 1 violation\n$`),
    );
  }
});

Deno.test("what the statements leave free is legal", async () => {
  for (
    const [problem, input] of [
      ["poker-hands", `${DUEL}\r\n${DUEL.replace("  ", " ")}`],
      ["poker-hands", "2H 3D 5S TC KD 2C 3H 4S 8C AH\n"],
      ["poker-race", lines([2, `ana ${HAND}`, `Ana ${HAND}`])],
      ["set-i-mig", "66 75\n\n44\n"],
    ]
  ) {
    assertEquals(await naipe(`validate ${problem}`, input), {
      code: 0,
      out: "<stdin>: legal\n",
      err: "",
    });
  }
});
