// Each shortcut against its scanner.

import { deal, deck, formatCard, pick, seededRandom } from "@naipe/cards";
import { loadProblem } from "@naipe/solvers";
import { solve, textReader } from "@naipe/streaming/solve";
import { assertEquals } from "@std/assert";
import { lines, naipe } from "./support/naipe.ts";
import * as fc from "fast-check";

/** Each character of `latin1` is a byte. */
async function assertAsScanned(problem, latin1) {
  async function result(text) {
    const bytes = Uint8Array.from(text, (byte) => byte.charCodeAt(0));
    const { code, out, err } = await naipe(`solve ${problem} --keep-going`, bytes);
    return `${code}\n${out}${err}`.split(/(?<=\n)/).concat("");
  }
  // No shortcut takes a line that ends in a no-break space.
  const fast = await result(latin1), slow = await result(latin1.replace(/\r?\n/g, "\xc2\xa0$&"));
  // Line by line, since to show how two long texts differ takes minutes.
  slow.forEach((line, i) => assertEquals(fast[i], line));
}

const DUELS = [
  "Black: 2H 3D 5S 9C KD  White: 2C 3H 4S 8C AH",
  "black: 10H 3D 5S 10C KD WHITE: 2c 3h 4s 8c 10d ",
  "2H 2D 2S 2C 3H 4C 4H 4S 8C 8C",
  "10H 2D 2S 2C 3H  4C 4H 4S 8C 8D\r",
];
const GAMES = ["1", "66\r", "1S56S 66", "1s56S7c", "S5R1C2S3", "1S56S2C7R1S56S2C7 "];

Deno.test("a shortcut takes no line that the scanner would read otherwise", () => {
  const cases = [
    ["poker-hands", "Black: 2H 3D 5S 10C KD  White: 2C 3H 4S 8C AH\n"],
    ["poker-hands", "2H 2D 2S 2C 3H 4C 4H 4S 8C 8C\n"],
    ["poker-race", "2\nAna 10H 3D 5S 9C KD\nBo 2C 3H 4S 8C AH\n"],
    ["set-i-mig", "1S56S 66\n75\n"],
  ];
  const junk = fc.constantFrom("", "\xc3\xa9", ...'\0\t\r\n\x1a ,;":012TtAKHhZ*\x7f');
  const property = fc.asyncProperty(
    fc.constantFrom(...cases),
    fc.nat(45),
    fc.nat(1),
    junk,
    ([problem, text], at, replaced, junk) =>
      assertAsScanned(problem, [...text].toSpliced(at, replaced, junk).join("")),
  );
  return fc.assert(property, { seed: 1, numRuns: 1500 });
});

Deno.test("any byte in any place of a clean line is read as the scanner reads it", async () => {
  const bytes = Array.from({ length: 256 }, (_, code) => String.fromCharCode(code));
  for (const [problem, clean] of [["poker-hands", DUELS], ["set-i-mig", GAMES]]) {
    const damaged = clean.flatMap((line) =>
      [...line].flatMap((_, at) =>
        [...bytes, "10"].map((byte) => line.slice(0, at) + byte + line.slice(at + 1))
      )
    );
    await assertAsScanned(problem, lines(damaged));
  }
});

Deno.test("a line may stop short at the very end of the reader's memory", async () => {
  const block = 256 * 1024;
  for (
    const [problem, line] of [["poker-hands", DUELS[0]], ["poker-hands", DUELS[1]], [
      "set-i-mig",
      GAMES[5],
    ]]
  ) {
    for (let length = 0; length <= line.length; length++) {
      await assertAsScanned(problem, `\n${line.slice(0, length)}\n`.padStart(block));
    }
  }
});

Deno.test("long runs of duels in mixed layouts are answered, and their repeats placed, as scanned", async () => {
  const random = seededRandom(1), shoe = deck();
  const layouts = [
    (black, white) => `Black: ${black}  White: ${white}`,
    (black, white) => `BLACK: ${black} WHITE: ${white}${" ".repeat(random(70))}\r`,
    (black, white) => `${black} ${white}`,
  ];
  for (let run = 0; run < 30; run++) {
    const tens = random(5), faults = random(3);
    const duels = Array.from({ length: 700 }, () => {
      const cards = deal(shoe, 10, random);
      if (random(200) < faults) cards[random(10)] = cards[random(10)];
      if (random(400) < faults) cards.fill(cards[0], 5 * random(2));
      const words = cards.map(formatCard).map((card) =>
        random(4) < tens ? card.replace("T", "10") : card
      );
      return pick(layouts, random)(words.slice(0, 5).join(" "), words.slice(5).join(" "));
    });
    await assertAsScanned("poker-hands", lines(duels));
  }
});

Deno.test("clean lines never reach the scanner", async () => {
  for (const [name, clean] of [["poker-hands", DUELS], ["set-i-mig", GAMES]]) {
    const input = textReader(lines(clean).repeat(300));
    input.next = () => {
      throw new Error(`line ${input.line} of ${name} was scanned`);
    };
    assertEquals([...solve((await loadProblem(name)).solver(), input)].length, 1);
    assertEquals(input.line, 300 * clean.length + 1);
  }
});
