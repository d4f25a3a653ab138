// What only a real process shows.

import { assertEquals, assertStringIncludes } from "@std/assert";
import { toText } from "@std/streams";
import { lacks, ROOT, spawnNaipe, WINDOWS } from "./support/naipe.ts";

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

/** Runs a command on two non-blocking pipes: it feeds one late, and drains the other slowly. */
const IMPATIENT_PARENT = `
import os, subprocess, sys, threading, time
(child_in, feed), (drain, child_out) = os.pipe(), os.pipe()
for end in child_in, child_out: os.set_blocking(end, False)
child = subprocess.Popen(sys.argv[1:], stdin=child_in, stdout=child_out)
os.close(child_out)
def write():
    time.sleep(0.5)
    with open(feed, "wb") as file: file.write(b"66\\n75\\n" * 200000)
threading.Thread(target=write, daemon=True).start()
time.sleep(1)
print(open(drain, "rb").read() == b"0 1\\n1 0\\n" * 200000, child.wait())`;

Deno.test("non-blocking pipes lose nothing and repeat nothing", {
  ignore: WINDOWS || lacks("python3"),
}, () => {
  const command = [
    Deno.execPath(),
    "run",
    "-q",
    "--allow-read",
    "--allow-run",
    `${ROOT}/apps/cli/main.ts`,
  ];
  assertEquals(
    inSamples("python3", "-c", IMPATIENT_PARENT, ...command, "solve", "set-i-mig").out,
    "True 0\n",
  );
});
