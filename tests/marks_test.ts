// Verdicts, scores and marks, on programs that are plain functions.

import { seededRandom } from "@naipe/cards";
import { exerciseOf } from "@naipe/lessons";
import { bestHand, STANDARD } from "@naipe/poker-rules";
import { PROBLEM_NAMES } from "@naipe/solvers";
import { solveText } from "@naipe/streaming/solve";
import { assess } from "@naipe/tutor/assess";
import { casesOf } from "@naipe/tutor/exercise/exercise";
import { sample, times } from "@naipe/tutor/exercise/lists";
import { inputText } from "@naipe/tutor/exercise/reference";
import { creditOf, isEarned } from "@naipe/tutor/marks/marks";
import { gradesCsv } from "@naipe/tutor/report/csv";
import { assert, assertEquals, assertMatch, assertNotMatch } from "@std/assert";
import { asProgram, examFor, reportOn } from "./support/fakes.ts";
import { withSlips } from "./support/slips.ts";

async function marked(name, answer) {
  const { marks, ...judgement } = await assess(await examFor(name), { program: asProgram(answer) });
  const lost = marks.filter((mark) => !isEarned(mark)).map(({ id }) => id);
  return { ...judgement, credit: creditOf(marks), lost };
}

Deno.test("a slip costs the rules that it breaks, and the mark for the whole suite", async () => {
  for (
    const [name, slips, lost] of [
      ["poker-hands", ["misses-high-four"], ["four-of-a-kind", "four-of-a-kind-ties"]],
      ["poker-hands", ["lower-pair-first", "prompt"], ["two-pairs-ties", "form"]],
      ["poker-hands", ["king-below-queen"], ["ranks", "form"]],
      ["poker-race", ["ties-backwards", "flush-pair-first"], ["names", "suited-groups"]],
      ["poker-race", ["strongest-first"], ["names", "form"]],
      ["set-i-mig", ["first-round-only"], ["rounds", "long-games"]],
      ["set-i-mig", ["rounds-down"], ["hidden-card"]],
      ["set-i-mig", ["score-not-reset"], ["long-inputs"]],
    ]
  ) {
    const found = await marked(name, withSlips(name, ...slips));
    assertEquals(found.lost, [...lost, "suite"], `${slips}`);
    assert(found.credit >= 70, `${slips}: ${found.credit}`);
  }
});

Deno.test("a program that is silent, guesses or always crashes earns no mark", async () => {
  const always = (answer) => (input) => input.replace(/.+/g, answer);
  for (
    const [name, program] of [
      ...PROBLEM_NAMES.flatMap((name) => [[name, () => ""], [name, () => null.crash]]),
      ...["Black wins.", "White wins.", "Tie."].map((answer) => ["poker-hands", always(answer)]),
      ["poker-race", (input) => input.replace(/^\d+\n| .*/g, "")],
      ...["0 1", "1 0", "0 0"].map((answer) => ["set-i-mig", always(answer)]),
    ]
  ) assertEquals((await marked(name, program)).credit, 0, `${name}: ${program}`);
});

Deno.test("a program that sees no category earns a quarter at most", async () => {
  for (const name of ["poker-hands", "poker-race"]) {
    for (const slip of ["card-by-card", "adds-up"]) {
      const { credit } = await marked(name, withSlips(name, slip));
      assert(credit <= 25, `${name}, ${slip}: ${credit}`);
    }
  }
});

Deno.test("the right winners in other words lose only the form, and a person is asked to look", async () => {
  const { lost, credit, review } = await reportOn(
    "poker-hands",
    (input) =>
      withSlips("poker-hands")(input).replace(/Black.*/g, "1").replace(/White.*/g, "2")
        .replaceAll("Tie.", "0"),
  );
  assertEquals([lost, credit >= 80], [["form", "suite"], true]);
  assertMatch(review, /guessed/);
});

Deno.test("a message in place of some answers is quoted, for a person to read", async () => {
  const games = withSlips("set-i-mig");
  const reviewOf = async (to) =>
    (await reportOn("set-i-mig", (input) => games(input).replace(/^0 0$/gm, to))).review;
  assertMatch(await reviewOf("No round"), /cannot read lines such as "No round"/);
  assertNotMatch(await reviewOf("") ?? "", /cannot read/);
});

Deno.test("the mark for the order of cards is lost only where that order matters", async () => {
  const ranksOf = (hand) => hand.map((card) => "23456789TJQKA".indexOf(card[0]));
  const isRow = (ranks) => ranks.every((rank, i) => Math.abs(rank - ranks[0]) === i);
  const sideCards = (ranks) =>
    ranks.filter((rank) => ranks.indexOf(rank) === ranks.lastIndexOf(rank));
  const paired = (ranks) => ranks.find((rank, i) => ranks.indexOf(rank) < i);
  const falling = (ranks) => ranks.toSorted((a, b) => b - a);
  /** `misread` gives the category that a hand of the category `spoilt` is taken for, and what breaks its ties. */
  const playing = (spoilt, misread) => (input) =>
    input.trim().split("\n").map((line) => {
      const cards = line.match(/\b[2-9TJQKA][CDHS]\b/g);
      const [black, white] = [cards.slice(0, 5), cards.slice(5)].map((hand) => {
        const { category, score } = bestHand(hand.join(" ")), ranks = ranksOf(hand);
        const right = [category, category === "high card" ? falling(ranks) : [score]];
        const [taken, ties] = category === spoilt && misread(ranks) || right;
        return [STANDARD.categories.indexOf(taken), ...ties];
      });
      const lead = black.map((each, i) => each - white[i]).find(Boolean);
      return !lead ? "Tie.\n" : lead > 0 ? "Black wins.\n" : "White wins.\n";
    }).join("");
  for (
    const [isLost, spoilt, misread] of [
      [false, "pair", (ranks) => ["pair", [paired(ranks)]]],
      [false, "straight", (ranks) => ["high card", falling(ranks)]],
      [false, "high card", (ranks) => ["high card", [Math.max(...ranks)]]],
      [true, "pair", (ranks) => ["pair", [paired(ranks), ...sideCards(ranks)]]],
      [true, "straight", (ranks) => !isRow(ranks) && ["high card", falling(ranks)]],
      [true, "high card", (ranks) => ["high card", ranks]],
    ]
  ) {
    const { lost } = await marked("poker-hands", playing(spoilt, misread));
    assertEquals(
      [lost.includes("card-order"), lost.includes("pair")],
      [isLost, false],
      `${misread}`,
    );
  }
});

Deno.test("mending a slip never lowers a mark", async () => {
  const random = seededRandom(1);
  for (const name of PROBLEM_NAMES) {
    const ids = (await examFor(name)).catalogue.slips.flatMap(({ id }) => id ?? []);
    for (const slips of times(3, () => sample([...ids, "prompt", "extra-answer"], 3, random))) {
      const credits = [];
      for (const count of [3, 2, 1]) {
        credits.push((await marked(name, withSlips(name, ...slips.slice(0, count)))).credit);
      }
      assertEquals(credits, credits.toSorted((a, b) => a - b), `${name}: ${slips}`);
    }
  }
});

Deno.test("only an accepted program gets full credit, and the grades name the rules that are wrong", async () => {
  const right = await reportOn("set-i-mig", withSlips("set-i-mig"));
  assertEquals([right.credit, right.review], [100, ""]);
  const report = await reportOn("set-i-mig", withSlips("set-i-mig", "tie-to-anna"));
  assertEquals([report.credit < 100, report.review], [true, ""]);
  const wrong =
    gradesCsv([{ id: "", report, page: "", sameAs: [] }]).split("\r\n")[1].split('","')[5];
  assertMatch(wrong, /same total/);
  assertNotMatch(wrong, /worth/);

  // No group of tests has this game.
  const { credit, lost } = await marked(
    "set-i-mig",
    (input) => withSlips("set-i-mig")(input.replace(/^3R47$/m, "66")),
  );
  assertEquals([credit < 100, lost], [true, ["suite"]]);
});

Deno.test("Set i mig's parts go by what a test holds", async () => {
  const right = withSlips("set-i-mig");
  const wrongOn = (game, only) => (input) =>
    only(input) && input.split("\n").includes(game)
      ? right(input).replace(/^\d/gm, "9")
      : right(input);
  const short = (input) => input.length < 40;
  for (
    const [program, expected] of [
      [wrongOn("3R47", () => true), 0],
      [wrongOn("3R47", short), 0],
      [wrongOn("6675", short), 55],
    ]
  ) {
    const { verdict, score } = await marked("set-i-mig", program);
    assertEquals([verdict, score], ["WA", expected]);
  }
});

Deno.test("with any seed, the suite holds all 81 pairings of categories", async () => {
  const exercise = await exerciseOf({ name: "poker-hands", options: {} });
  for (const seed of [0, 1, 7, 2 ** 32 - 1]) {
    const { tests } = exercise.suite(seededRandom(seed));
    const pairings = tests.find(({ name }) => name === "categories").items()
      .map(({ hands }) => `${hands.map((cards) => bestHand(cards).category)}`);
    assertEquals(new Set(pairings).size, 81);
  }
});

for (const name of PROBLEM_NAMES) {
  Deno.test(`${name}: every set of a group has cases enough, and no answer is most of them`, async () => {
    const { groups, catalogue, reference: { answers } } = await examFor(name);
    const right = catalogue.model([]);
    for (const { id, sets } of groups) {
      for (const set of sets) {
        const meanings = set.map((given) =>
          answers.nameOf
            ? right.meaning(given).startsWith(`${given[0].name}\n`)
            : right.meaning(given)
        );
        const most = Math.max(
          ...Map.groupBy(meanings, String).values().map(({ length }) => length),
        );
        assert(
          most <= 0.7 * set.length && (set.length >= 8 || id === "long-games"),
          `${id}: ${meanings}`,
        );
      }
    }
  });

  Deno.test(`${name}: the model with no slip answers as the solver does`, async () => {
    const { catalogue, reference, groups } = await examFor(name), random = seededRandom(1);
    for (
      const items of [
        [...reference.generate(random, 2500)],
        ...sample(casesOf(groups), 100, random),
        ...times(100, () => catalogue.nearby(catalogue.anyCase(random), random)),
      ]
    ) {
      const solved = solveText(reference, inputText(reference.format, items));
      assertEquals(catalogue.model([]).lines(items), solved.trimEnd().split("\n"));
    }
  });
}
