// Public files with known answers, which are not part of the project. CONTRIBUTING.md credits them.
// Usage: deno test --no-check --allow-read tests/public_data.ts -- FOLDER

import { card } from "@naipe/cards";
import { bestHand, POKER_RACE, showdown, STANDARD } from "@naipe/poker-rules";
import { assertEquals } from "@std/assert";
import { naipe } from "./support/naipe.ts";

const [data] = Deno.args;

Deno.test("Project Euler 54: the first hand wins 376 of 1,000", async () => {
  const { out } = await naipe(["solve", "poker-hands", `${data}/euler-54/duels.txt`]);
  assertEquals([out.match(/^Black wins/gm).length, out.match(/\n/g).length], [376, 1000]);
});

Deno.test("UVa 10315: the winners of both community tests", async () => {
  const { out } = await naipe(["check", "poker-hands", `${data}/uva-10315`, "--brief", "--json"]);
  const { ok, files } = JSON.parse(out);
  assertEquals([ok, files.map(({ answers }) => answers > 0)], [true, [true, true]]);
});

Deno.test("Exercism: 39 showdowns", () => {
  const { cases } = JSON.parse(Deno.readTextFileSync(`${data}/exercism/canonical-data.json`));
  assertEquals(cases.length, 39);
  for (const { description, input: { hands }, expected } of cases) {
    const { winners } = showdown(hands, { rules: POKER_RACE });
    assertEquals(winners.map((index) => hands[index]), expected, description);
  }
});

Deno.test("UCI Poker Hand: the class of 25,010 hands", () => {
  const rows = Deno.readTextFileSync(`${data}/uci-poker-hand/poker-hand-training-true.data`).trim()
    .split("\n");
  assertEquals(rows.length, 25010);
  for (const row of rows) {
    const numbers = row.split(",").map(Number);
    const cards = [0, 2, 4, 6, 8].map((i) =>
      card(numbers[i + 1] === 1 ? 14 : numbers[i + 1], numbers[i] - 1)
    );
    const { category, ranks } = bestHand(cards);
    const royal = category === "straight flush" && ranks[0] === 14;
    assertEquals(royal ? 9 : STANDARD.categories.indexOf(category), numbers[10], row);
  }
});
