// Public files with known answers, which are not part of the project. CONTRIBUTING.md credits them.
// Usage: deno test --no-check --allow-read tests/public_data.ts -- FOLDER

import { card } from "@naipe/cards";
import {
  bestHand,
  odds,
  OMAHA,
  OMAHA_5,
  OMAHA_6,
  parseRange,
  POKER_RACE,
  showdown,
  STANDARD,
} from "@naipe/poker-rules";
import { assert, assertAlmostEquals, assertEquals } from "@std/assert";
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

const linesOf = (path) => Deno.readTextFileSync(`${data}/${path}`).trim().split(/\r?\n/);

Deno.test("OMPEval: exact shares of ranges", () => {
  const cases = linesOf("equity/exact.jsonl").map((line) => JSON.parse(line));
  assertEquals(cases.length, 16);
  for (const { ranges, board, dead, equities, deals } of cases) {
    const found = odds(ranges, { board, dead, exact: true });
    assertEquals(found.deals, deals ?? found.deals);
    equities.forEach((equity, i) =>
      assertAlmostEquals(found.hands[i].equity, equity, 1e-9, `${ranges}`)
    );
  }
});

// With `all` after the folder, every one of the 169.
Deno.test("cardrank: starting hands against a random one", () => {
  const rows = linesOf("starting-hands/starting.csv").slice(1).map((line) => line.split(","));
  assertEquals(rows.length, 169);
  for (
    const [name, wins, splits, losses] of rows.filter((_, i) =>
      Deno.args[1] === "all" || i % 12 === 0
    )
  ) {
    const { hands } = odds([parseRange(name)[0].cards, "random"], { exact: true });
    assertEquals(
      [hands[0].wins, hands[0].ties, hands[1].wins],
      [wins, splits, losses].map(Number),
      name,
    );
  }
});

Deno.test("PokerHandEvaluator: the order of Omaha hands of four, five and six cards", () => {
  for (const [file, rules] of [["plo4", OMAHA], ["plo5", OMAHA_5], ["plo6", OMAHA_6]]) {
    const rows = linesOf(`omaha-ranks/${file}.csv`).slice(1).map((line) => line.split(","))
      .map((row) => ({
        rank: Number(row.at(-1)),
        score: bestHand(row.slice(5, -1), { board: row.slice(0, 5), rules }).score,
      }))
      .sort((a, b) => a.rank - b.rank);
    assert(rows.length > 100);
    rows.slice(1).forEach(({ rank, score }, i) =>
      assertEquals(Math.sign(rank - rows[i].rank), Math.sign(rows[i].score - score))
    );
  }
});

Deno.test("pokerkit: the payouts of 40 tournament showdowns", async () => {
  const games = [
    [/Omaha.*Split/, "omaha-hi-lo"],
    [/Split/, "stud-hi-lo"],
    [/Omaha/, "omaha"],
    [/Razz/, "razz"],
    [/Deuce/, "deuce-to-seven"],
    [/./, "standard"],
  ];
  const cases = linesOf("wsop-2023/showdowns.jsonl").map((line) => JSON.parse(line));
  assertEquals(cases.length, 40);
  for (const { game, board, hands, antes, bets, payouts } of cases) {
    const flags = [
      "--rules",
      games.find(([name]) => name.test(game))[1],
      "--bets",
      `${bets}`,
      "--dead-money",
      `${antes.reduce((a, b) => a + b)}`,
    ];
    const { out } = await naipe([
      "showdown",
      "--json",
      ...flags,
      ...board ? ["--board", board] : [],
      ...hands.map((hand) => hand ?? "fold"),
    ]);
    assertEquals(JSON.parse(out).payouts, payouts, game);
  }
});
