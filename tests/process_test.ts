// What only a real process shows.

import { assertEquals, assertStringIncludes } from "@std/assert";
import { toText } from "@std/streams";
import { ROOT, spawnNaipe } from "./support/naipe.ts";

Deno.test("a line sent down a pipe is answered before the next", async () => {
  for (
    const [problem, input, answer] of [
      ["set-i-mig", "66\n", "0 1\n"],
      ["poker-hands", "2H 3D 5S 9C KD 2D 3H 5C 9S KH\n", "Tie.\n"],
      ["poker-race", "1\nAna 2H 3D 5S 9C KD\n", "Ana\n"],
    ]
  ) {
    const child = spawnNaipe(["solve", problem], { stderr: "null" });
    const writer = child.stdin.getWriter();
    const reader = child.stdout.pipeThrough(new TextDecoderStream()).getReader();
    for (let i = 0; i < 2; i++) {
      await writer.write(new TextEncoder().encode(input));
      assertEquals((await reader.read()).value, answer);
    }
    await writer.close();
    assertEquals([(await reader.read()).done, (await child.status).code], [true, 0]);
  }
});

Deno.test("a closed pipe ends the run quietly", async () => {
  const child = spawnNaipe(["generate", "set-i-mig", "--size", "1000000000"], { stdin: "null" });
  await child.stdout.cancel();
  assertEquals([await toText(child.stderr), (await child.status).code], ["", 0]);
});

function inSamples(...args) {
  const { code, stdout, stderr } = new Deno.Command(args[0], {
    args: args.slice(1),
    cwd: `${ROOT}/tests/samples`,
    env: { INIT_CWD: `${ROOT}/tests/samples` },
  }).outputSync();
  return { code, out: new TextDecoder().decode(stdout), err: new TextDecoder().decode(stderr) };
}

Deno.test("a full disk is an error", { ignore: Deno.build.os !== "linux" }, () => {
  const { code, err } = inSamples(
    "sh",
    "-c",
    '"$0" task --quiet naipe solve set-i-mig games.in >/dev/full',
    Deno.execPath(),
  );
  assertEquals([code, err], [2, "naipe: cannot write the output: no space left on device\n"]);
});

Deno.test("the batch task checks files relative to its caller", () => {
  const { code, out } = inSamples(
    Deno.execPath(),
    "task",
    "batch",
    "set-i-mig",
    "games.in",
    "games.out",
  );
  assertEquals(code, 0);
  assertStringIncludes(out, "5 answers, 0 mismatches");
});
