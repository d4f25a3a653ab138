// Exercise files. `slow/house_rules_test.ts` judges programs under random rules.

import { seededRandom } from "@naipe/cards";
import { say } from "@naipe/language/facts";
import { PROBLEM_NAMES } from "@naipe/solvers";
import { assess } from "@naipe/tutor/assess";
import { creditOf, marksOf } from "@naipe/tutor/marks/marks";
import { reportOf } from "@naipe/tutor/report/report";
import {
  assert,
  assertEquals,
  assertMatch,
  assertNotMatch,
  assertStringIncludes,
} from "@std/assert";
import { asProgram, assertSays } from "./support/fakes.ts";
import { examIn, exerciseFile, playing, randomRules } from "./support/house_rules.ts";
import { folderWith, lines, naipe, readProjectFile } from "./support/naipe.ts";
import { CATEGORIES } from "./support/oracle.ts";

const NINE = readProjectFile("tests/samples/nine.yml");
const NINE_RULES = { limit: 9.5, annaStandsOn: 8, ivetStandsOn: 7, tieWinner: "anna" };
const SHORT_DECK = "rules: { lowestRank: 6, wheel: true }\n";

/** Runs a command line in which FILE has this text. */
async function withFile(text, line, stdin) {
  using folder = folderWith({ "own.yml": text });
  const result = await naipe(
    line.split(" ").map((word) => word.replace("FILE", `${folder.path}/own.yml`)),
    stdin,
  );
  return { ...result, err: result.err.replaceAll(`${folder.path}/`, "") };
}

for (const name of PROBLEM_NAMES) {
  Deno.test(`${name}: under random rules, the solver agrees with a plain reading of them`, async () => {
    const random = seededRandom(21);
    for (let seed = 0; seed < (name === "set-i-mig" ? 25 : 8); seed++) {
      const rules = randomRules(name, random), file = exerciseFile(name, rules);
      const { out: input } = await withFile(file, `generate FILE --seed ${seed} --size 600`);
      const expected = { code: 0, out: playing(name, rules)(input), err: "" };
      // Quotes keep a line from the shortcut.
      for (const text of [input, input.replace(/.+/g, '"$&"')]) {
        assertEquals(await withFile(file, "solve FILE", text), expected, file);
      }
    }
  });
}

Deno.test("where one card is a whole round, every round is counted", async () => {
  const file = exerciseFile("set-i-mig", { limit: 3, annaStandsOn: 2, ivetStandsOn: 2 });
  const { out } = await withFile(file, "solve FILE", lines(["7".repeat(40), "27".repeat(20)]));
  assertEquals(out, "0 40\n20 0\n");
});

Deno.test("an exercise file as people save or type it sets the same rules", async () => {
  const clean = await withFile(NINE, "solve FILE", "1717 277 6364\n");
  assertEquals(clean.out, "1 0\n0 0\n1 0\n");
  const file = NINE.replace(/weights.*/s, "");
  for (
    const text of [
      `\ufeff${file.replaceAll("\n", "\r\n")}\x1a`,
      file.replaceAll("\n", "\r").trimEnd(),
      file.replaceAll("  ", "\u00a0\u00a0"),
      file.replaceAll("  ", "\t"),
      `---\n# limit: 3\n${file}weights:\n`,
      ...["9,5", "9½", "'9.50'"].map((number) => file.replace("9.5", number)),
      file.replace(": anna", ": Anna  # not Ivet"),
      JSON.stringify({ problem: "set-i-mig", rules: NINE_RULES }),
    ]
  ) assertEquals(await withFile(text, "solve FILE", "1717 277 6364\n"), clean, text);
});

Deno.test("an unknown key, or rules that cannot be played, get the key and its line", async () => {
  const game = (rest) => `problem: set-i-mig\n${rest}\n`;
  const poker = (list) => `problem: poker-hands\n\nrules:\n  categories: [${list}]\n`;
  const groups = "high card, pair, two pairs, three of a kind, full house, four of a kind";
  for (
    const [text, message] of [
      ["", /^own.yml:1:1: .*needs the key "problem"/],
      ["problem: chess", /^own.yml:1:1: problem: expected poker-race.*not "chess"/],
      [game("limit: 9"), /^own.yml:2:1: limit: unknown key.*under "rules"/],
      [game("brief: true"), /^own.yml:2:1: brief: unknown key/],
      [
        game("title: 'limt: a'\nrules:\n  # limt: b\n  limt: 9"),
        /^own.yml:5:3: limt: unknown key: expected limit/,
      ],
      [game("rules:\n  limit: 9.3"), /^own.yml:3:3: limit: expected .* halves, not "9.3"/],
      [game("rules:\n  limit:"), /^own.yml:3:3: limit: expected a number/],
      [game("rules:\n  limit:9.5"), /^own.yml:2:1: rules: .*space after the colon/],
      [game("rules:\n  limit: 5.5"), /^own.yml:3:3: limit: annaStandsOn is 6 and limit is 5.5/],
      [game("rules: { limit: 9, ivetStandsOn: 10 }"), /^own.yml:2:20: ivetStandsOn: .*never stand/],
      [
        game("rules:\n  hiddenCard: face up"),
        /^own.yml:3:3: hiddenCard: .* or seen, not "face up"/,
      ],
      [game("rules:\n  limit: 9\n  limit: 8"), /^own.yml:4:\d+: this is not valid YAML/],
      [game("rules: [\n"), /^own.yml:\d+:\d+: this is not valid YAML/],
      [game("weights:\n  tie: 2"), /^own.yml:3:3: tie: unknown key: .*ties/],
      [game("weights:\n  ties: -1"), /^own.yml:3:3: ties: expected a number from 0/],
      [game("title: caf\0"), /^own.yml:2:11: .*UTF-8/],
      [
        "problem: poker-hands\nrules:\n  wheel: no\nwheel: yes",
        /^own.yml:3:3: wheel: .*another value/,
      ],
      [
        "problem: poker-hands\nrules:\n  wheel: no\nwheel: maybe",
        /^own.yml:4:1: wheel: expected true/,
      ],
      ["problem: poker-race\nrules: { lowestRank: 9 }", /^own.yml:2:10: lowestRank: .*from 2 to 7/],
      [poker(`${groups}, two pair`), /^own.yml:4:89: categories: .*not "two pair"/],
      [poker(`${groups}, five of a kind`), /categories: .*not "five of a kind"/],
      [poker(`${groups}, pair`), /categories: "pair" is listed twice/],
      [poker(`${groups}, straight flush`), /categories: "straight" is missing/],
      [poker(groups.split(", ").reverse()), /categories: no hand would count as "four of a kind"/],
    ]
  ) {
    const { code, out, err } = await withFile(text, "solve FILE", "66\n");
    assertEquals([code, out], [2, ""], text);
    assertMatch(err, message);
  }
  assertMatch((await naipe("solve missing.yml")).err, /cannot read missing.yml/);
  assertMatch((await withFile("#".repeat(70_000), "solve FILE")).err, /64 KiB/);
});

Deno.test("a card below the lowest rank is an error at its place, and the whole deck is back afterwards", async () => {
  const duel = "Black: 7H 8D 9S JC KD  White: 7C 8H 9C JS AH\n";
  for (
    const [name, input, place] of [
      ["poker-hands", duel.repeat(200) + duel.replace("8H", "5H"), "201:34"],
      ["poker-race", "2\nPau 6S 7S 8S 9S AS\nAna 6S 7S 5H 9S AS\n", "3:11"],
    ]
  ) {
    const file = `problem: ${name}\n${SHORT_DECK}`, message = `<stdin>:${place}: "5H" is not in`;
    assertStringIncludes((await withFile(file, "solve FILE", input)).err, message);
    assertStringIncludes((await withFile(file, "validate FILE", input)).out, message);
    assertEquals((await naipe(`solve ${name}`, input)).code, 0);
  }
});

Deno.test("the file stands for the problem in suites, checks, the checker and explanations", async () => {
  using folder = folderWith({
    "own.yml": NINE,
    "mine.out": "0 1\n",
    "a.in": "1717\n",
    "a.ans": "1 0\n",
  });
  const run = (line) => naipe(line.split(" ").map((word) => word.replace("./", `${folder.path}/`)));
  for (const layout of ["jutge", "icpc", "oj"]) {
    assertEquals((await run(`generate ./own.yml --layout ${layout} --out ./${layout}`)).code, 0);
    assertEquals((await run(`check ./own.yml ./${layout}`)).code, 0);
    assertEquals((await run(`check set-i-mig ./${layout}`)).code, 1);
  }
  assertEquals(
    (await run("checker ./own.yml --protocol testlib ./a.in ./mine.out ./a.ans")).code,
    1,
  );
  assertEquals((await run("checker ./own.yml --protocol testlib ./a.in ./a.ans ./a.ans")).code, 0);
  assertMatch(
    (await run("explain ./own.yml ./a.in")).out,
    /Anna wins, as ties are hers: both have 8/,
  );
});

Deno.test("flags may stand in the file, and threads play its rules too", async () => {
  const duel = "AH 2D 3S 4C 5D KC KH 4S 8C 9H\n";
  const file = "problem: poker-hands\ndialect: uva\nrules:\n  wheel: true\n";
  assertEquals((await withFile(file, "solve FILE", duel)).out, "Black wins.\n");
  assertMatch((await withFile(file, "solve FILE --dialect kata", duel)).out, /with straight: 5/);

  using folder = folderWith({ games: "1717\n".repeat(1e6) });
  const { out } = await withFile(NINE, `solve FILE ${folder.path}/games --jobs 2`);
  assert(out === "1 0\n".repeat(1e6));
});

Deno.test("no sentence quotes a number of the original rules", async () => {
  for (
    const [file, original] of [
      [
        exerciseFile("set-i-mig", {
          limit: 21,
          annaStandsOn: 17,
          ivetStandsOn: 16,
          faceCard: 10,
          hiddenCard: 2,
        }),
        /7½|(?<!\d)½|\b[56]\b/,
      ],
      [`problem: poker-hands\n${SHORT_DECK}`, /(?<![\d ])[2-5]\b|(from|del?|and a|un) [2-5]\b/],
      [`problem: poker-race\n${SHORT_DECK}`, /-[2-5]\b|(from|del|and a|un) [2-5]\b(?! to 2,500)/],
    ]
  ) {
    const exam = await examIn(file), { slips, symmetries } = exam.catalogue;
    const rules = [...slips, ...symmetries, ...marksOf(exam, [])].flatMap(({ rule }) => rule ?? []);
    for (const language of ["en", "es", "ca"]) {
      const said = await Promise.all(
        [...rules, ...exam.statement.rules].map((rule) => say(rule, language)),
      );
      for (const sentence of new Set(said)) {
        assertNotMatch(sentence.replace(/`.*`/, ""), original);
      }
    }
  }
});

Deno.test("a statement has the title as text, its own numbers, and samples that follow them", async () => {
  const file = NINE.replace("Nine and a half", "'<b>Nine</b> *and* a half'");
  for (const language of ["en", "es", "ca"]) {
    const { out } = await withFile(file, `statement FILE --lang ${language}`);
    assert(out.startsWith("# \\<b\\>Nine\\</b\\> \\*and\\* a half\n"));
    assertMatch(out, /9½.*Z12317/s);
    const blocks = Array.from(out.matchAll(/```text\n(.*?)```/gs), ([, text]) => text);
    assertEquals(blocks.length, 6);
    for (const i of [0, 3]) {
      assertEquals(blocks[i + 1], playing("set-i-mig", NINE_RULES)(blocks[i]));
    }
  }
});

Deno.test("a program that plays the original rules is told so once, and one that changed some is not", async () => {
  const exam = await examIn(NINE);
  const reportOn = async (rules) =>
    reportOf(exam, "", await assess(exam, { program: asProgram(playing("set-i-mig", rules)) }));
  const copy = await reportOn({});
  assertEquals(copy.findings.map(({ kind }) => kind), ["original-rules"]);
  assertMatch(copy.findings[0].rule, /9½.*8 or more.*7 or more.*Anna wins/);
  assertMatch(copy.review, /original problem/);

  const { findings, review } = await reportOn({ ...NINE_RULES, limit: 9.5, tieWinner: "ivet" });
  assertEquals([findings.length, review], [1, ""]);
  assertMatch(findings[0].does, /same total, the program gives the round to Ivet/);
});

Deno.test("a program that keeps part of the original rules, or those and a slip, is told what it keeps", async () => {
  const order = (text) => text.split(",").map((place) => CATEGORIES[place]);
  const swapped = { categories: order("0,1,2,4,3,6,5,7,8") },
    noFlush = { categories: order("0,1,2,3,4,6,7") };
  for (
    const [name, rules, played, said] of [
      ["poker-hands", swapped, { wheel: true }, [
        /categories of the original/,
        /as a straight when it is A-2-3-4-5/,
      ]],
      ["poker-hands", { categories: order("0,1,3,2,5,4,7,6,8") }, {
        categories: order("0,1,2,3,4,5,7,6,8"),
      }, [/three of a kind above two pairs/, /a flush above a straight/]],
      ["poker-hands", noFlush, { categories: order("0,1,2,3,4,5,6,7") }, [/still counts a flush/]],
      ["poker-race", { categories: order("0,1,2,3,4,6,5,7,8") }, {
        categories: order("0,1,2,3,4,6,5,7,8,9"),
      }, [/still counts five of a kind/]],
      ["set-i-mig", NINE_RULES, { limit: 7 }, [/mostly gives the original's/]],
      ["set-i-mig", { faceCard: 1, hiddenCard: 2 }, { faceCard: 1 }, [/plus ½/]],
    ]
  ) {
    const exam = await examIn(exerciseFile(name, rules));
    const { findings } = await reportOf(
      exam,
      "",
      await assess(exam, { program: asProgram(playing(name, played)) }),
    );
    assertSays(findings.map(({ does }) => does), said, JSON.stringify(played));
  }
});

Deno.test("every mark can be given a weight", async () => {
  for (const name of PROBLEM_NAMES) {
    const file = exerciseFile(
      name,
      name === "set-i-mig" ? NINE_RULES : { wheel: name === "poker-hands" },
    );
    const weights = marksOf(await examIn(file), []).map(({ id }) => `  ${id}: 0`);
    assertMatch(
      (await withFile(`${file}weights:\n${lines(weights)}`, "solve FILE")).err,
      /some weight must/,
    );
  }
});

Deno.test("weights change what a group is worth", async () => {
  const program = asProgram(playing("set-i-mig", { ...NINE_RULES, tieWinner: "ivet" })),
    credits = [];
  for (const weight of ["0", "2", "14.5"]) {
    const { marks } = await assess(
      await examIn(NINE.replace("ties: 2", `ties: ${weight}`)),
      { program },
    );
    credits.push(creditOf(marks));
  }
  // It loses the ties and the suite, and keeps 13 other marks.
  assertEquals(credits, [13 / 14, 13 / 16, 13 / 28.5].map((share) => Math.floor(100 * share)));
});
