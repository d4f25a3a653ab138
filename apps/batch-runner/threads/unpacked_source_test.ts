import { assertEquals, assertMatch } from "@std/assert";
import { gzipSync } from "node:zlib";
import { folderWith, naipe } from "../../../tests/support/naipe.ts";

const joined = (...parts) => Uint8Array.from(parts.flatMap((part) => [...part]));
const FIRST = gzipSync("66\n75\n");
const SECOND = gzipSync("7566\n");

async function run(files, line) {
  using folder = folderWith(files);
  return await naipe(line.replaceAll("@", `${folder.path}/`));
}

Deno.test("every command reads archives, joined or large, and check pairs them", async () => {
  const files = {
    "a.in.gz": joined(FIRST, SECOND),
    "a.out.GZ": gzipSync("0 1\n1 0\n1 1\n"),
    "b.in.gz": gzipSync(`${"6".repeat(998)}\n`.repeat(6000)),
    "b.out": "0 499\n".repeat(6000),
  };
  for (
    const [line, out] of [
      ["solve set-i-mig @a.in.gz", /^0 1\n1 0\n1 1\n$/],
      ["validate set-i-mig @a.in.gz", /: legal/],
      ["explain set-i-mig @b.in.gz --line 2", /^Line 2/],
      ["check set-i-mig @", /2 of 2 inputs passed: 6,003 answers/],
    ]
  ) {
    const result = await run(files, line);
    assertEquals(result.code, 0, result.err);
    assertMatch(result.out, out);
  }
});

Deno.test("an archive that is cut or damaged is an error, and never a shorter input", async () => {
  for (
    const archive of [
      FIRST.subarray(0, -1),
      FIRST.subarray(0, 12),
      Uint8Array.from(FIRST).with(-5, FIRST.at(-5) ^ 1),
      joined(FIRST, SECOND.subarray(0, 1)),
      joined(FIRST, SECOND.subarray(1)),
      joined(FIRST, [0, 0], SECOND),
      "66\n",
      "",
    ]
  ) {
    const files = { "a.in.gz": archive, "a.out": "0 1\n1 0\n" };
    const { code, err } = await run(files, "check set-i-mig @a.in.gz @a.out --keep-going");
    assertEquals(code, 2, `${archive}`);
    assertMatch(err, /cut short or damaged/);
  }
});

Deno.test("one line of an archive is not explained as sound if the damage shows later", async () => {
  const files = { "a.in.gz": gzipSync("66\n".repeat(3e6)).subarray(0, -1) };
  assertEquals((await run(files, "explain set-i-mig @a.in.gz --line 1")).code, 2);
});

Deno.test("a shard of an archive is refused, and so is a line that unpacks too long", async () => {
  const files = { "a.gz": gzipSync("6".repeat(17 << 20)) };
  assertMatch((await run(files, "solve set-i-mig @a.gz --shard 1/2")).err, /only from its start/);
  assertMatch((await run(files, "solve set-i-mig @a.gz")).err, /a.gz:1:1: .*16 MiB/);
});
