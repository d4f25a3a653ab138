// Programs that misbehave leave nothing behind.

import { assertEquals, assertStringIncludes } from "@std/assert";
import { folderWith, lacks, naipe, spawnNaipe, WINDOWS } from "../support/naipe.ts";

const POSIX = { ignore: WINDOWS || lacks("python3") };
const pause = () => new Promise((resolve) => setTimeout(resolve, 20));

/** A program that leaves a file and a child, which holds a lock while it lives, and then goes on. */
const leaving = (folder, then) => `
import fcntl, os, tempfile, time
tempfile.mkstemp()
lock = open("${folder}/lock", "w")
fcntl.flock(lock, fcntl.LOCK_SH)
if os.fork() == 0:
    time.sleep(600)
open("${folder}/started", "w")
${then}`;

/** A child that survived would hold the lock until the alarm. */
function assertNothingLeft(folder) {
  const code =
    `import fcntl, signal; signal.alarm(30); fcntl.flock(open("${folder}/lock"), fcntl.LOCK_EX)`;
  assertEquals(new Deno.Command("python3", { args: ["-c", code] }).outputSync().code, 0);
  assertEquals([...Deno.readDirSync(`${folder}/tmp`)].map(({ name }) => name), [".keep"]);
}

function judgeIn(folder, then, ...flags) {
  Deno.writeTextFileSync(`${folder}/a.py`, leaving(folder, then));
  const options = { cwd: folder, env: { TMPDIR: `${folder}/tmp` }, stdin: "null" };
  return spawnNaipe([
    "judge",
    "set-i-mig",
    "a.py",
    "--tests",
    ".",
    "--json",
    "--no-sandbox",
    ...flags,
  ], options);
}

const FILES = { "a.in": "66\n", "a.out": "0 1\n", "tmp/.keep": "" };

Deno.test("a program that leaves a child running gets its verdict", POSIX, async () => {
  using folder = folderWith(FILES);
  const { stdout } = await judgeIn(folder.path, "print('0 1')", "--time-limit", "60").output();
  assertStringIncludes(new TextDecoder().decode(stdout), '"verdict":"AC"');
  assertNothingLeft(folder.path);
});

for (const [signal, code] of [["SIGINT", 130], ["SIGTERM", 143]]) {
  Deno.test(`${signal} stops the programs too`, POSIX, async () => {
    using folder = folderWith(FILES);
    const child = judgeIn(folder.path, "time.sleep(600)", "--time-limit", "600");
    while (![...Deno.readDirSync(folder.path)].some(({ name }) => name === "started")) {
      await pause();
    }
    child.kill(signal);
    const output = await child.output();
    assertEquals([output.code, output.stdout.length + output.stderr.length], [code, 0]);
    assertNothingLeft(folder.path);
  });
}

Deno.test(
  "a program that loops, or never reads a large input, gets its verdict",
  POSIX,
  async () => {
    using folder = folderWith({ "a.in": "66\n".repeat(50000), "a.out": "0 1\n".repeat(50000) });
    for (
      const [command, seconds, verdict] of [[["sleep", "600"], "0.2", "EE"], [["true"], "60", "WA"]]
    ) {
      const flags = ["--tests", folder.path, "--time-limit", seconds, "--json"];
      const { out } = await naipe(["judge", "set-i-mig", ...flags, "--", ...command]);
      assertEquals(JSON.parse(out).verdict, verdict);
    }
  },
);

Deno.test(
  "a compiler that is missing, or only a stub, is our error",
  { ignore: WINDOWS },
  async () => {
    using folder = folderWith({ ...FILES, "a.cpp": "", "a.c": "", "bin/gcc": "#!/bin/sh\nexit 1" });
    Deno.chmodSync(`${folder.path}/bin/gcc`, 0o755);
    const env = { PATH: `${folder.path}/bin`, TMPDIR: `${folder.path}/tmp` };
    for (const source of ["a.cpp", "a.c"]) {
      const args = ["judge", "set-i-mig", source, "--tests", "."];
      const { code, stdout, stderr } = await spawnNaipe(args, {
        cwd: folder.path,
        env,
        stdin: "null",
      }).output();
      assertEquals([code, stdout.length, [...Deno.readDirSync(env.TMPDIR)].length], [2, 0, 1]);
      assertStringIncludes(new TextDecoder().decode(stderr), "is it installed?");
    }
  },
);
