// What --dialect, --shard, --jobs and --lang do.

import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { folderWith, lines, naipe } from "../support/naipe.ts";

const DUELS = lines([
  "2H 3D 5S 9C KD 2C 3H 4S 8C AH",
  "2H 4S 4C 2D 4H 2S 8S AS QS 3S",
  "2H 3D 5S 9C KD 2D 3H 5C 9S KH",
]);

Deno.test("--dialect uva has bare cards and bare winners", async () => {
  const winners = "White wins.\nBlack wins.\nTie.\n";
  assertEquals(await naipe("solve poker-hands --dialect uva", DUELS), {
    code: 0,
    out: winners,
    err: "",
  });
  assertMatch(
    (await naipe("generate poker-hands --dialect uva --size 2")).out,
    /^(([2-9TJQKA][CDHS] ){9}[2-9TJQKA][CDHS]\n){2}$/,
  );
  using folder = folderWith({ "a.in": DUELS, "a.out": winners });
  const check = async (dialect) =>
    (await naipe(["check", "poker-hands", folder.path, "--dialect", dialect])).code;
  assertEquals([await check("uva"), await check("kata")], [0, 1]);
});

Deno.test("--shard answers one stretch, and names the file's true lines", async () => {
  using folder = folderWith({
    good: "66\n75\n44\n155\n6675\n",
    bad: "66\n75\n44\n155\n6675\n68\n",
  });
  const solve = (name, ...flags) =>
    naipe(["solve", "set-i-mig", `${folder.path}/${name}`, ...flags]);
  const shards = (name) =>
    Array.fromAsync(["1/3", "2/3", "3/3"], (shard) => solve(name, "--shard", shard));
  const whole = "0 1\n1 0\n0 1\n0 0\n1 1\n";
  assertEquals((await shards("good")).map(({ out }) => out).join(""), whole);
  assertEquals((await solve("good", "--jobs", "2")).out, whole);

  const bad = await shards("bad");
  assertEquals(bad.map(({ code, out }) => [code, out]), [
    [0, "0 1\n1 0\n0 1\n"],
    [0, "0 0\n1 1\n"],
    [2, ""],
  ]);
  assertStringIncludes(bad[2].err, "bad:6:2: ");
  for (const shard of ["0/3", "4/3"]) assertEquals((await solve("good", "--shard", shard)).code, 2);
});

Deno.test("--lang changes explanations, and no answer", async () => {
  for (const [code, answer] of [["en", "Answer"], ["es", "Respuesta"], ["ca", "Resposta"]]) {
    assertStringIncludes(
      (await naipe(`explain set-i-mig --lang ${code}`, "44")).out,
      `${answer}: 0 1`,
    );
    assertEquals(
      (await naipe(`solve poker-hands --lang ${code}`, DUELS)).out,
      "White wins. - with high card: Ace\nBlack wins. - with full house: 4 over 2\nTie.\n",
    );
  }
});
