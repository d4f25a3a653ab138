import { playRounds } from "@naipe/set-i-mig";
import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { folderWith, naipe } from "./support/naipe.ts";

Deno.test("each layout is written where its judge looks, with right answers", async () => {
  for (
    const [layout, files] of [
      ["jutge", ["sample-1.inp", "all-longest.cor", "scores.yml"]],
      ["icpc", ["data/sample/sample-1.in", "data/secret/all-longest.ans"]],
      ["oj", ["test/sample-1.in", "test/all-longest.out"]],
    ]
  ) {
    using folder = folderWith();
    await naipe(["generate", "set-i-mig", "--seed", "3", "--layout", layout, "--out", folder.path]);
    for (const file of files) assert(Deno.statSync(`${folder.path}/${file}`).size > 0);
    assertEquals((await naipe(["check", "set-i-mig", folder.path])).code, 0);
  }
});

Deno.test("the Jutge suite of set-i-mig has the statement's two parts", async () => {
  using folder = folderWith();
  await naipe(["generate", "set-i-mig", "--out", folder.path]);
  const read = (name) => Deno.readTextFileSync(`${folder.path}/${name}`);
  assertEquals(
    read("scores.yml"),
    "- part: A\n  prefix: single\n  points: 55\n- part: B\n  prefix: all\n  points: 45\n",
  );
  for (
    const game of (read("single-thresholds.inp") + read("single-random.inp")).trim().split("\n")
  ) {
    assertEquals(Array.from(playRounds(game), ({ winner }) => Boolean(winner)), [true], game);
  }
});

Deno.test("a suite overwrites nothing, and is not half written", async () => {
  using folder = folderWith({ "scores.yml": "mine" });
  const { code, err } = await naipe(["generate", "set-i-mig", "--out", folder.path]);
  assertEquals([code, [...Deno.readDirSync(folder.path)].length], [2, 1]);
  assertStringIncludes(err, "scores.yml already exists");
});

Deno.test("a race past the legal size must be asked for, and its names suit both orders", async () => {
  assertStringIncludes((await naipe("generate poker-race --size 2501")).err, "--oversize");
  const { out } = await naipe("generate poker-race --size 9000 --oversize");
  const names = out.match(/^[A-Z]\w+/gm);
  assertEquals(new Set(names).size, 9000);
  assertEquals(names.toSorted(), names.toSorted(new Intl.Collator("es").compare));
});

Deno.test("a suite of races has long names in mixed case, and suits both orders", async () => {
  using folder = folderWith();
  await naipe(["generate", "poker-race", "--out", folder.path]);
  const names = Deno.readTextFileSync(`${folder.path}/unusual-names.cor`);
  for (const kind of [/^[a-z]+$/m, /^[A-Z]+$/m, /[a-z][A-Z]/, /\w{20}/]) assertMatch(names, kind);
  assertEquals((await naipe(["check", "poker-race", folder.path, "--names", "bytes"])).code, 0);
});
