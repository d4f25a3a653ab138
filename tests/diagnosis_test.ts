// Findings, on programs that are plain functions.

import { seededRandom } from "@naipe/cards";
import { say } from "@naipe/language/facts";
import { PROBLEM_NAMES } from "@naipe/solvers";
import { programText } from "@naipe/tutor/report/text";
import { assertEquals, assertMatch } from "@std/assert";
import { assertSays, reportOn } from "./support/fakes.ts";
import { lines } from "./support/naipe.ts";
import { assertFinds, slipsOf } from "./support/real_slips.ts";
import { withSlips } from "./support/slips.ts";

const duels = withSlips("poker-hands"), games = withSlips("set-i-mig");

async function assertTold(name, program, patterns, options) {
  const report = await reportOn(name, program, options);
  assertSays(report.said, patterns, name);
  return report;
}

for (const name of ["poker-hands", "poker-race"]) {
  for (const slip of slipsOf(name)) {
    Deno.test(`${name}: ${slip} gets its finding and no other`, () => assertFinds(name, [slip]));
  }
}

Deno.test("a cause is said, and its symptoms are not", async () => {
  for (
    const [name, slip, pattern] of [
      ["poker-hands", "king-below-queen", /swaps the ranks Q and K/],
      ["poker-hands", "card-by-card", /card by card, and sees no category/],
      ["poker-race", "adds-up", /just adds up the ranks/],
      ["poker-hands", "flush-equals-straight", /a straight and a flush as the same category/],
      ["poker-race", "no-straight", /does not recognise a straight:/],
      ["poker-race", "no-pair", /does not recognise a pair/],
      ["set-i-mig", "rounds-down", /^rule.*down.*Ivet stops drawing/],
    ]
  ) await assertFinds(name, [slip], [pattern]);
});

Deno.test("what no slip explains is said to be unexplained, with no rule", async () => {
  const flipped = (input) =>
    lines(input.trim().split("\n").map((game) => /^1.*R$/.test(game) ? "9 9" : games(game).trim()));
  const { findings } = await assertTold("set-i-mig", flipped, [/^unexplained.*does not know why/]);
  assertEquals(findings[0].rule, undefined);
  assertMatch(findings[0].example.input, /^1.?R\n$/);
});

Deno.test("a slip that fits only some of its own cases is not said", async () => {
  const sometimes = (input) =>
    lines(
      input.trim().split("\n").map((duel) =>
        withSlips("poker-hands", duel.endsWith("S") ? "" : "straight-over-flush")(duel).trim()
      ),
    );
  const { said } = await reportOn("poker-hands", sometimes);
  assertEquals(said.filter((each) => /above/.test(each)), []);
  assertMatch(said[0], /one hand has a flush and the other has a straight/);
});

Deno.test("a finding names the category that hands are taken for only if that was seen", async () => {
  const { said } = await reportOn("poker-hands", withSlips("poker-hands", "high-card-as-straight"));
  assertMatch(said[0], /^category\|high card\|\|.*as a better category$/);
});

Deno.test("several slips in Set i mig are each named, with an input of their own", async () => {
  for (
    const [slips, patterns] of [
      [["tie-to-anna", "anna-draws-on-six"], [/same total.*to Anna/, /Anna draw.*has 6$/]],
      [["ivet-sees-hidden-card", "seven-and-a-half-is-over", "debug-line"], [
        /saw Anna's first/,
        /7½/,
        /^format/,
      ]],
      [["ivet-draws-on-five", "unfinished-round-counts", "extra-answer"], [
        /Ivet draw.*has 5$/,
        /cards run out/,
        /too many/,
      ]],
    ]
  ) {
    const { findings } = await assertTold("set-i-mig", withSlips("set-i-mig", ...slips), patterns);
    assertEquals(new Set(findings.map(({ example }) => example.input)).size, patterns.length);
  }
  await assertTold(
    "set-i-mig",
    (input) => withSlips("set-i-mig", "tie-to-anna")(input).replace(/(\d+) (\d+)/g, "$2 $1"),
    [/^format.*Ivet's score before/, /same total.*to Anna/],
  );
});

Deno.test("right programs get no finding", async () => {
  for (const name of PROBLEM_NAMES) {
    assertEquals((await assertTold(name, withSlips(name), [])).failure, undefined);
  }
});

Deno.test("the smallest failing input has simpler cards, and not only fewer cases", async () => {
  const onLongGames = (input) =>
    lines(input.trim().split("\n").map((game) => game.length > 200 ? "0 0" : games(game).trim()));
  const { failure } = await reportOn("set-i-mig", onLongGames);
  assertEquals(failure.input.length < 260, true, failure.input);
});

/** It reads ten words at a time, whatever they are. */
const forUva = (...slips) => (input) => {
  const duels = (input.match(/(\S+\s+){10}/g) ?? []).map((duel) =>
    duel.trim().replace(/\s+/g, " ").replace(/\w+:/g, "2C")
  );
  return withSlips("poker-hands", "no-reason", ...slips)(lines(duels));
};

Deno.test("a program in the other dialect is told so first, and examined in its own", async () => {
  assertEquals((await reportOn("poker-hands", forUva(), { dialect: "uva" })).verdict, "AC");
  const right = await assertTold("poker-hands", forUva(), [/^format.*the uva dialect/]);
  assertMatch(await say(programText(right)), /add --dialect uva/);
  assertEquals([right.verdict, right.dialect], ["WA", "uva"]);
  assertMatch(right.failure.why.text, /^Answer 1 should be .*$/);

  const { findings, failure } = await reportOn("poker-hands", forUva("lower-pair-first"));
  assertEquals(findings.map(({ kind }) => kind), ["format", "tie-break"]);
  assertEquals(failure.mistakes, ["lower-pair-first"]);
  assertMatch(findings[1].example.input, /^(\w\w\s){10}$/);

  const needsLabels = (input) => input.includes(":") ? duels(input) : "";
  await assertTold("poker-hands", needsLabels, [/the kata dialect/], { dialect: "uva" });
});

Deno.test("a straight flush test that skips one card's suit is caught, wherever the card is", async () => {
  const orders = {
    sorted: (cards) =>
      cards.toSorted((a, b) => "23456789TJQKA".indexOf(a[0]) - "23456789TJQKA".indexOf(b[0])),
    written: (cards) => cards,
  };
  for (const [order, place] of [["sorted", 0], ["sorted", 3], ["written", 2]]) {
    const misread = (hand) => {
      const cards = hand.split(" "),
        others = orders[order](cards).toSpliced(place, 1),
        suit = others[0][1];
      const isStraight = "23456789TJQKA".includes(
        orders.sorted(cards).map(([rank]) => rank).join(""),
      );
      return isStraight && others.every((card) => card[1] === suit)
        ? cards.map(([rank]) => rank + suit).join(" ")
        : hand;
    };
    await assertTold("poker-hands", (input) => duels(input.replace(/\w\w( \w\w\b){4}/g, misread)), [
      order === "sorted"
        ? /^category\|straight\|straight flush\|.*another suit/
        : /^card-order\|straight\|straight flush\|.*place 3/,
    ]);
  }
});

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

Deno.test("a program with no logic to examine is told that, and nothing else", async () => {
  for (
    const [name, program, pattern] of [
      ["poker-hands", () => "é\n", /does not read its input/],
      ["poker-hands", () => "Black wins.\n", /does not read its input/],
      ["poker-race", () => "", /prints nothing/],
      ["set-i-mig", (input) => input.replace(/.+/g, "0 0"), /answers "0 0" whatever/],
      ["set-i-mig", () => null.crash, /crashes on every input/],
    ]
  ) await assertTold(name, program, [pattern]);
});

Deno.test("a crash is tied to its cases and its line, and the rest is still examined", async () => {
  const misstep = { place: "a.py:8", code: "int(card[0])", what: "ValueError" };
  await assertTold("poker-hands", (input) => {
    if (/\bT[CDHS]/.test(input)) throw { run: { misstep } };
    return withSlips("poker-hands", "lower-pair-first")(input);
  }, [/^crash.*crashes when a hand has a card of rank 10.*a\.py:8/, /lower pair before/]);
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

Deno.test("a variable that sticks is not taken for a slip", async () => {
  const blind = withSlips("poker-hands", "lower-pair-first");
  const sticks = (input) =>
    input.trim().split("\n").map((duel, i) => (i > 0 ? blind : duels)(duel)).join("");
  await assertTold("poker-hands", sticks, [/^carry-over/]);
});

Deno.test("a slip that another build lacks is not taught as a rule", async () => {
  const program = withSlips("poker-hands", "lower-pair-first");
  for (
    const [checked, pattern] of [[duels, /^memory.*no initial value/], [program, /lower pair/]]
  ) {
    assertSays((await reportOn("poker-hands", program, {}, checked)).said, [pattern], "built");
  }
});

Deno.test("only a program whose cases affect each other is told so", async () => {
  const keepsFlush = (input) => {
    let hadFlush = false;
    return lines(
      input.trim().split("\n").map((duel) => {
        const answer = duels(duel).trim(), before = hadFlush;
        hadFlush = answer.includes("with flush");
        return before ? "Tie." : answer;
      }),
    );
  };
  const { findings } = await assertTold("poker-hands", keepsFlush, [/^carry-over/]);
  assertEquals(findings[0].example.input.trim().split("\n").length <= 9, true);
});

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
