import { say } from "@naipe/language/facts";
import { assertEquals, assertMatch } from "@std/assert";
import { folderWith } from "../../../tests/support/naipe.ts";
import { findPairs } from "./pairs.ts";

/** The pairs among these files, as `input>answers`, or the error. */
async function pairsAmong(paths) {
  using folder = folderWith(Object.fromEntries(paths.split(" ").map((path) => [path, ""])));
  const short = (text = "") => text.replaceAll("\\", "/").replaceAll(`${folder.path}/`, "");
  try {
    const pairs = findPairs(folder.path);
    return pairs.map(({ input, expected }) => `${short(input)}>${short(expected)}`).join(" ");
  } catch (error) {
    return short(await say(error.fact));
  }
}

Deno.test("the names that people use are paired", async () => {
  for (
    const pairs of [
      "1.in>1.out 2.IN>2.OUT 3.in.txt>3.out.txt 4.In>4.ans",
      "input1.txt>output1.txt input10.txt>Output10.txt",
      "01/SUM.INP>01/SUM.OUT 02/SUM.INP>02/sum.out",
      "input/input00.txt>output/output00.txt",
      "in/1.txt>out/1.txt in/2>out/2",
      "1_in.txt>1_expected_output.txt entrada2.txt>sortida2.txt",
      "A.in>A.out a.in>a.out".slice(Deno.build.os === "linux" ? 0 : 11),
      "in.in>in.out out.in>out.out",
    ]
  ) assertEquals(await pairsAmong(pairs.replaceAll(">", " ")), pairs);
});

Deno.test("what is no test is passed over, and so is a program's output beside the answers", async () => {
  assertEquals(
    await pairsAmong("1.in 1.ans 1.out input.py output.png README notes-in-class.txt scores.yml"),
    "1.in>1.ans",
  );
});

Deno.test("half a test is never passed over", async () => {
  assertMatch(await pairsAmong("1.in 1.out 2.out"), /^2\.out looks like the answers/);
  assertMatch(await pairsAmong("1.in 1.out output2.txt"), /^output2\.txt looks like/);
  assertEquals(await pairsAmong("1.in 1.out input2.txt"), "1.in>1.out input2.txt>");
  assertMatch(await pairsAmong("1.in 1.out 1.out.txt"), /cannot tell which of 1.in, 1.out and/);
});
