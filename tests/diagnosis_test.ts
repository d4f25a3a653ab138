// Findings, on programs that run in this process.

import { seededRandom } from "@naipe/cards";
import { judge } from "@naipe/judge/judge";
import { builtInSuite } from "@naipe/judge/suite";
import { say } from "@naipe/language/facts";
import { loadProblem, PROBLEM_NAMES } from "@naipe/problems";
import { sample } from "@naipe/exercise/diagnosis";
import { textReader } from "@naipe/streaming/solve";
import { assertEquals, assertMatch, assertNotEquals } from "@std/assert";
import { lines } from "./support/naipe.ts";
import { withSlips } from "./support/slips.ts";

const exams = {};

async function judged(name, program, options = {}) {
  const key = JSON.stringify([name, options]);
  exams[key] ??= loadProblem(name, options).then(async (problem) => {
    const roles = await problem.roles();
    return { problem, roles, suite: builtInSuite(problem, roles), milliseconds: 1e9 };
  });
  const exam = await exams[key];
  const judgement = await judge(
    exam,
    (input) => Promise.resolve({ stdout: program(input), stderr: "", milliseconds: 0 }),
  );
  const findings = judgement.failure?.findings ?? [];
  for (const { input } of findings) assertEquals([...exam.roles.validator(textReader(input))], []);
  const said = await Promise.all(
    findings.map(async ({ kind, category, takenFor, does }) =>
      `${kind}|${category ?? ""}|${takenFor ?? ""}|${await say(does)}`
    ),
  );
  return { ...judgement, findings, said };
}

function assertSays(said, patterns, title) {
  const unmatched = patterns.filter((pattern) => !said.some((each) => pattern.test(each)));
  assertEquals([said.length, unmatched], [patterns.length, []], `${title}:\n${said.join("\n")}`);
}

const SEEN_IN_REAL_PROGRAMS = {
  "misses-high-four": /^category\|four of a kind\|three of a kind\|.*outrank/,
  "misses-high-three": /^category\|three of a kind\|pair\|.*outrank/,
  "lower-pair-first": /^tie-break\|two pairs\|\|.*lower pair first/,
  "sides-from-lowest": /^tie-break\|pair\|\|.*from the lowest/,
  "sides-as-written": /^card-order\|pair\|\|.*written/,
  "span-of-four": /^category\|(two )?pairs?\|straight\|.*four apart/,
  "straights-miss-ten": /^category\|straight\|high card\|.*10/,
  "black-for-white": /^side\|two pairs\|/,
  "extra-answer": /^format\|.*1 answer too many/,
  "debug-line": /^format\|.*"checking hands"/,
  "prompt": /^format\|.*"Enter the cards:"/,
};
/** Both would have to be in one line of a program. */
const EXCLUSIVE = ["sides-from-lowest sides-as-written", "lower-pair-first black-for-white"];
/** Where one slip changes what the other does. */
const TOGETHER = {
  "misses-high-four span-of-four": [/misses four of a kind.*outrank/, /a straight.*four apart/],
  "misses-high-three span-of-four": [/misses three of a kind.*outrank/, /a straight.*four apart/],
  "span-of-four straights-miss-ten": [/for a straight/, /straight for high card.*10/],
  "debug-line prompt": [/"Enter the cards: checking hands"/],
};
const EASILY_MISREAD = ["misses-high-three lower-pair-first", "extra-answer prompt"];

for (const name of ["poker-hands", "poker-race"]) {
  const slips = Object.keys(SEEN_IN_REAL_PROGRAMS).filter((slip) =>
    name === "poker-hands" || slip !== "black-for-white"
  );
  const pairs = slips.flatMap((first, i) => slips.slice(i + 1).map((second) => [first, second]))
    .filter((pair) => !EXCLUSIVE.includes(pair.join(" ")));
  // `deno task slips` tries every pair.
  const tried = [
    ...slips.map((slip) => [slip]),
    ...new Set([
      ...sample(pairs, Deno.args.includes("all") ? Infinity : 6, seededRandom(1)),
      ...pairs.filter((pair) => EASILY_MISREAD.includes(pair.join(" "))),
    ]),
  ];
  for (const some of tried) {
    Deno.test(`${name}: ${some.join(" with ")} gets its findings and no other`, async () => {
      const { said, findings } = await judged(name, withSlips(name, ...some));
      const alone = some.map((slip) => SEEN_IN_REAL_PROGRAMS[slip]);
      assertSays(said, TOGETHER[some.join(" ")] ?? alone, name);
      const right = withSlips(name);
      for (const { input } of findings) {
        assertNotEquals(withSlips(name, ...some)(input), right(input));
      }
    });
  }
}

Deno.test("several slips in Set i mig are each named, with an input of their own", async () => {
  for (
    const [slips, patterns] of [
      [["tie-to-anna", "anna-draws-on-six"], [/same total.*to Anna/, /Anna draw until she has 6½/]],
      [["ivet-sees-hidden-card", "seven-and-a-half-is-over", "debug-line"], [
        /see Anna's first/,
        /from 7½/,
        /^format/,
      ]],
      [["ivet-draws-on-five", "unfinished-round-counts", "extra-answer"], [
        /5½/,
        /cards run out/,
        /too many/,
      ]],
    ]
  ) {
    const { said, findings } = await judged("set-i-mig", withSlips("set-i-mig", ...slips));
    assertSays(said, patterns, slips.join());
    assertEquals(new Set(findings.map(({ input }) => input)).size, patterns.length);
  }
  const swapped = await judged(
    "set-i-mig",
    (input) => withSlips("set-i-mig", "tie-to-anna")(input).replace(/(\d+) (\d+)/g, "$2 $1"),
  );
  assertSays(swapped.said, [/^format.*Ivet's score before/, /same total.*to Anna/], "swapped");
});

Deno.test("right programs get no finding", async () => {
  for (const name of PROBLEM_NAMES) {
    assertEquals((await judged(name, withSlips(name))).failure, undefined);
  }
});

/** It reads ten words at a time, whatever they are. */
const forUva = (...slips) => (input) => {
  const duels = (input.match(/(\S+\s+){10}/g) ?? []).map((duel) =>
    duel.trim().replace(/\s+/g, " ").replace(/\w+:/g, "2C")
  );
  return withSlips("poker-hands", "no-reason", ...slips)(lines(duels));
};

Deno.test("a program in the other dialect is told so first, and examined in its own", async () => {
  assertEquals((await judged("poker-hands", forUva(), { dialect: "uva" })).verdict, "AC");
  const right = await judged("poker-hands", forUva());
  assertEquals([right.verdict, right.dialect, right.failure.explanation.length], ["WA", "uva", 1]);
  assertSays(right.said, [/^format.*--dialect uva/], "right");

  const { failure } = await judge(
    await exams['["poker-hands",{}]'],
    (input) =>
      Promise.resolve({ stdout: forUva("lower-pair-first")(input), stderr: "", milliseconds: 0 }),
  );
  assertEquals([failure.findings.map(({ kind }) => kind), failure.mistakes], [[
    "format",
    "tie-break",
  ], ["lower-pair-first"]]);
  assertMatch(failure.findings[1].input, /^(\w\w\s){10}$/);

  const needsLabels = (input) => input.includes(":") ? withSlips("poker-hands")(input) : "";
  assertSays((await judged("poker-hands", needsLabels, { dialect: "uva" })).said, [
    /--dialect kata/,
  ], "kata");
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
    const { verdict, said } = await judged(
      "poker-hands",
      (input) => withSlips("poker-hands")(input.replace(/\w\w( \w\w\b){4}/g, misread)),
    );
    assertEquals(verdict, "WA");
    assertSays(said, [
      order === "sorted"
        ? /^category\|straight\|straight flush\|.*another suit/
        : /^card-order\|straight\|straight flush\|.*place 3/,
    ], order);
  }
});

Deno.test("a reason may spell the true category in any usual way, and no other", async () => {
  const calling = (name) => (input) =>
    withSlips("poker-hands")(input).replaceAll("with pair:", `with ${name}:`);
  for (const name of ["One Pair", "ONE_PAIR", "una pareja", "a better hand"]) {
    assertEquals((await judged("poker-hands", calling(name))).verdict, "AC", name);
  }
  for (const name of ["flush", "two pairs"]) {
    assertSays((await judged("poker-hands", calling(name))).said, [
      new RegExp(`^category\\|pair\\|${name}\\|`),
    ], name);
  }
});

Deno.test("Set i mig's parts go by what a test holds", async () => {
  const right = withSlips("set-i-mig");
  const wrongOn = (game, only) => (input) =>
    only(input) && input.split("\n").includes(game)
      ? right(input).replace(/^\d/gm, "9")
      : right(input);
  const short = (input) => input.length < 40;
  for (
    const [program, score] of [[wrongOn("3R47", () => true), 0], [wrongOn("3R47", short), 0], [
      wrongOn("6675", short),
      55,
    ]]
  ) {
    const judgement = await judged("set-i-mig", program);
    assertEquals([judgement.verdict, judgement.score], ["WA", score]);
  }
});

Deno.test("a program that fails one run in four is called unstable, and always scores 0", async () => {
  for (let seed = 0; seed < 10; seed++) {
    const random = seededRandom(seed);
    const { verdict, score, said } = await judged(
      "set-i-mig",
      (input) => withSlips("set-i-mig", random(4) ? "" : "tie-to-anna")(input),
    );
    assertEquals([verdict, score], ["WA", 0]);
    assertSays(said, [/^unstable/], `${seed}`);
  }
});

Deno.test("a slip costs the rules that it breaks, and a program that guesses earns none", async () => {
  const always = (answer) => (input) => input.replace(/.+/g, answer);
  for (
    const [name, program, wrong] of [
      ["poker-hands", withSlips("poker-hands", "misses-high-four"), [
        /^four of a kind is recognised/,
      ]],
      ["poker-hands", withSlips("poker-hands", "lower-pair-first", "prompt"), [
        /format/,
        /^with two pairs/,
      ]],
      ["poker-race", withSlips("poker-race", "ties-backwards", "flush-pair-first"), [
        /^equal hands/,
        /^with a flush/,
      ]],
      ["poker-race", withSlips("poker-race", "strongest-first"), [/weaker hand/]],
      ["set-i-mig", withSlips("set-i-mig", "anna-draws-on-six", "first-round-only"), [
        /^Anna stands/,
        /^each round/,
      ]],
      ["poker-hands", always("Black wins.")],
      ["poker-hands", always("Tie.")],
      ["poker-race", (input) => input.replace(/^\d+\n| .*/g, "")],
      ["set-i-mig", always("0 1")],
      ["set-i-mig", always("0 0")],
    ]
  ) {
    const problem = await loadProblem(name), roles = await problem.roles();
    const exam = {
      problem,
      roles,
      suite: builtInSuite(problem, roles),
      milliseconds: 1e9,
      givesMarks: true,
    };
    const { marks } = await judge(
      exam,
      (input) => Promise.resolve({ stdout: program(input), stderr: "", milliseconds: 0 }),
    );
    const rules = (right) =>
      Promise.all(marks.filter((mark) => mark.right === right).map(({ rule }) => say(rule)));
    if (wrong) assertSays(await rules(false), wrong, name);
    else assertEquals(await rules(true), [], name);
  }
});

Deno.test("a program with one answer is told that, and no rule", async () => {
  assertSays((await judged("set-i-mig", (input) => input.replace(/.+/g, "0 0"))).said, [
    /answers "0 0" whatever/,
  ], "constant");
});
