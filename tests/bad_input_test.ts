import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { folderWith, lines, naipe } from "./support/naipe.ts";

const DUEL = "2H 3D 5S 9C KD 2D 3H 5C 9S KH";
const HAND = "2H 3H 4H 5H 7S";

Deno.test("a bad line gives its place and its cause, after the answers so far", async () => {
  for (
    const [problem, line, message] of [
      [
        "poker-hands",
        "Black: 2H 3D 5X 9C KD  White: 2C 3H 4S 8C AH",
        '14: cannot read card "5X": the suit must be C, D, H or S',
      ],
      ["poker-hands", "2H 3D 5S 9C KD 2C 3H 4S 8C", "1: expected 10 cards"],
      [
        "poker-hands",
        "Black: 2H 3D 5S 9C White: KD 2C 3H 4S 8C AH",
        '1: "Black" has 4 cards: expected 5',
      ],
      ["poker-hands", `Black: ${DUEL}`, '1: "Black" is the only label'],
      ["poker-hands", `Black: ${HAND} black: ${HAND}`, "23: both hands are labelled"],
      ["poker-hands", `2C 2D 2H 2S 2C ${HAND}`, "1: five cards of one rank (2)"],
      ["poker-hands", `${DUEL}\r${DUEL}`, "30: a line ends in CR alone"],
      ["poker-hands", `\x1b[2J: ${HAND} White: ${HAND}`, '1: cannot read name "\\u001b[2J"'],
      ["set-i-mig", "1S8", '3: cannot read card "8": expected 1 to 7, S, C or R'],
      ["set-i-mig", "1,66", '1: "1,66" could be one game or several'],
      ["set-i-mig", '"66";"75";"44"', "1: "],
      ["set-i-mig", "66,75,44", '1: "66,75,44" could be one game or several'],
      ["set-i-mig", "1, 5, 5", "2: a comma at the edge"],
    ]
  ) {
    const [good, answer] = problem === "set-i-mig" ? ["66", "0 1\n"] : [DUEL, "Tie.\n"];
    const { code, out, err } = await naipe(`solve ${problem}`, lines([good, line, good]));
    assertEquals([code, out], [2, answer], line);
    assertStringIncludes(err, `<stdin>:2:${message}`);
  }
});

Deno.test("a race whose count is wrong gives both numbers, and no order", async () => {
  for (const count of [1, 3]) {
    using folder = folderWith({
      race: lines([1, `Zoe ${HAND}`, count, `Bea ${HAND}`, `Ana ${HAND}`]),
    });
    const { code, out, err } = await naipe(["solve", "poker-race", `${folder.path}/race`]);
    assertEquals([code, out], [2, "Zoe\n"]);
    assertMatch(
      err,
      new RegExp(`race:3:1: the count says ${count} runners?, but the race has 2\n$`),
    );
  }
});

Deno.test("a race needs a count, within the limit", async () => {
  for (
    const [first, cause] of [[`Ana ${HAND}`, "expected the number"], ["2,500", "only digits"], [
      "20000001",
      "past the limit",
    ]]
  ) {
    const { code, err } = await naipe("solve poker-race", `${first}\n`);
    assertEquals(code, 2);
    assertStringIncludes(err, cause);
  }
});

Deno.test("--keep-going reports every bad line and keeps later answers in place", async () => {
  for (
    const [problem, input, answers] of [
      ["poker-hands", ["x", DUEL, "y", DUEL], ["?", "Tie.", "?", "Tie."]],
      ["set-i-mig", ["x 66", "75", "44 9 75"], ["?", "0 1", "1 0", "0 1", "?", "1 0"]],
      ["poker-race", ["x y", "2", "Bea 2H", `Ana ${HAND}`, "1", `Zoe ${HAND}`], [
        "?",
        "?",
        "Ana",
        "Zoe",
      ]],
    ]
  ) {
    const { code, out, err } = await naipe(`solve ${problem} --keep-going`, lines(input));
    assertEquals([code, out], [2, lines(answers)]);
    assertEquals(err.match(/^<stdin>:\d+/gm), ["<stdin>:1", "<stdin>:3"]);
  }
});

Deno.test("a line of 16 MiB is read, and a longer one is refused", async () => {
  const line = "4".repeat(16 * 1024 * 1024);
  assertEquals((await naipe("solve set-i-mig", `${line}\r\n`)).out, "0 8388608\n");
  const { code, out, err } = await naipe("solve set-i-mig", `66\n${line}444\n`);
  assertEquals([code, out, err], [
    2,
    "0 1\n",
    "<stdin>:2:1: the line is longer than the limit of 16 MiB\n",
  ]);
});

Deno.test("--keep-going takes a line that is too long for one bad line", async () => {
  const long = "4".repeat(17e6);
  for (
    const [problem, input, answers, bad] of [
      ["poker-hands", [DUEL, long, DUEL, "x"], ["Tie.", "?", "Tie.", "?"], [2, 4]],
      ["set-i-mig", [long, long, "75", long], ["?", "?", "1 0", "?"], [1, 2, 4]],
      ["poker-race", ["2", long, `Ana ${HAND}`, "1", `Zoe ${HAND}`], ["?", "Ana", "Zoe"], [2]],
    ]
  ) {
    const { code, out, err } = await naipe(`solve ${problem} --keep-going`, input.join("\n"));
    assertEquals([code, out], [2, lines(answers)]);
    assertEquals(err.match(/(?<=^<stdin>:)\d+/gm).map(Number), bad);
    assertStringIncludes(err, `:${bad[0]}:1: the line is longer`);
    assertEquals((await naipe(`validate ${problem}`, long)).code, 2);
  }
});

Deno.test("a missing file and a folder are named", async () => {
  using folder = folderWith();
  for (const path of [`${folder.path}/missing`, folder.path]) {
    const { code, err } = await naipe(["solve", "set-i-mig", path]);
    assertEquals(code, 2);
    assertStringIncludes(err, `naipe: cannot read ${path}: `);
  }
});

Deno.test("a row with a card in each cell is one game, however it is padded", async () => {
  const { out } = await naipe("solve set-i-mig", lines(["6,6,,,", ";7;5", '"4","4",""']));
  assertEquals(out, "0 1\n1 0\n0 1\n");
});

Deno.test("a final Ctrl-Z is not legal", async () => {
  assertStringIncludes((await naipe("validate set-i-mig", "66\n\x1a")).out, "2:1: found a Ctrl-Z");
});
