import { textReader } from "@naipe/streaming/solve";
import { assert, assertEquals, assertMatch } from "@std/assert";
import { assertTold, examFor, lineByLine, reportOn } from "../../../tests/support/fakes.ts";
import { lines } from "../../../tests/support/naipe.ts";
import { assertFinds, slipsOf } from "../../../tests/support/real_slips.ts";
import { withSlips } from "../../../tests/support/slips.ts";
import { idOf } from "../exercise/catalogue.ts";

const duels = withSlips("poker-hands");
const games = withSlips("set-i-mig");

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
      ["poker-hands", "two-pairs-as-pair", /does not recognise two pairs/],
      ["set-i-mig", "rounds-down", /^rule.*down.*Ivet stops drawing/],
    ]
  ) await assertFinds(name, [slip], [pattern]);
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

Deno.test("several slips in Set i mig are each named", async () => {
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
    await assertTold("set-i-mig", withSlips("set-i-mig", ...slips), patterns);
  }
  await assertTold(
    "set-i-mig",
    (input) => withSlips("set-i-mig", "tie-to-anna")(input).replace(/(\d+) (\d+)/g, "$2 $1"),
    [/^format.*Ivet's score before/, /same total.*to Anna/],
  );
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

Deno.test("a slip that is only nearly the program's is not said", async () => {
  for (const slip of ["pair-ranks-from-lowest", "full-house-by-lowest"]) {
    const { said } = await reportOn("poker-hands", withSlips("poker-hands", slip));
    assertEquals(said.filter((each) => /all five cards/.test(each)), [], slip);
    assertMatch(said[0], /both hands have a (pair|full house)/);
  }
});

Deno.test("an order of the ranks is not said where only its wrong half is the program's", async () => {
  const { catalogue, reference: { format } } = await examFor("poker-hands", { brief: true });
  const own = [
    "orders-ranks-14-12-13-11-10",
    "misses-straight-high-card-when-holds-rank-3",
    "misses-straight-high-card-when-unsorted-false",
  ];
  const model = catalogue.model(
    own.map((id) => catalogue.slips.find(({ does }) => idOf(does) === id)),
  );
  const program = (input) => lines(model.lines(format.read(textReader(input))));
  const { ids } = await reportOn("poker-hands", program, { brief: true });
  assertEquals(ids.filter((id) => !own.includes(id) && !id.startsWith("unexplained")), []);
});

Deno.test("a table of the samples' answers is told no slip", async () => {
  const { suite } = await examFor("set-i-mig");
  const known = suite.tests.slice(0, 2).flatMap(({ input }) => input.trim().split("\n"));
  const table = lineByLine((game) => known.includes(game) ? games(game) : "0 1");
  await assertTold("set-i-mig", table, [/^unexplained/]);
});

Deno.test("a program in which Ivet never plays is told so, and Anna's rules are not crossed", async () => {
  const { crossed } = await assertTold("set-i-mig", withSlips("set-i-mig", "ivet-never-plays"), [
    /never lets Ivet play/,
  ]);
  assert(crossed.includes("ivet-stands"));
  assertEquals(crossed.filter((id) => /anna|numbers|faces/.test(id)), []);
});

Deno.test("an exact slip is not crowded out by the many that half fit", async () => {
  const id = "misses-three-of-a-kind-two-pairs-except-when-group-above";
  const { catalogue, reference: { format } } = await examFor("poker-hands");
  const model = catalogue.model([catalogue.slips.find(({ does }) => idOf(does) === id)]);
  const program = (input) => lines(model.lines(format.read(textReader(input))));
  const { findings } = await reportOn("poker-hands", program);
  assertEquals(findings.map(({ category }) => category), ["three of a kind"]);
  assertMatch(findings[0].id, /^misses-three-of-a-kind/);
});
