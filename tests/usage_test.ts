import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { lacks, naipe, WINDOWS } from "./support/naipe.ts";

Deno.test("every command has help with an example", async () => {
  const commands = (await naipe("--help")).out.match(/(?<=^ {2})[a-z]+(?= {2})/gm);
  assertEquals(commands.length, 12);
  for (const command of commands) {
    const { code, out } = await naipe(`${command} --help`);
    assertEquals(code, 0);
    assertStringIncludes(out, `Example:\n  naipe ${command} `);
  }
  for (const args of ["help help", "--help --help", "help -h"]) {
    assertEquals(await naipe(args), await naipe("--help"));
  }
  assertMatch((await naipe("--version")).out, /^naipe \d+\.\d+\.\d+\n$/);
});

Deno.test("bad usage exits 2 and says what is valid", async () => {
  for (
    const [args, advice] of [
      ["", "Commands:"],
      ["slove", "expected solve, check"],
      ["constructor", "unknown command"],
      ["solve", "poker-race, poker-hands, set-i-mig"],
      ["solve poker", "poker-race, poker-hands, set-i-mig"],
      ["solve poker-hands --breif", "--brief, --wheel"],
      ["solve poker-hands --wheel=no", "takes no value"],
      ["solve set-i-mig --wheel", "does not apply"],
      ["solve poker-race --names short", "expected dictionary, bytes"],
      ["solve set-i-mig a b", 'unexpected "b"'],
      ["explain set-i-mig --line 0", "a whole number from 1"],
      ["generate set-i-mig --seed", "needs a value"],
      ["check set-i-mig a b --json --junit", "cannot go together"],
      ["judge set-i-mig", "either source files or a command"],
      ["generate set-i-mig --seed -1", "--seed cannot be negative"],
      ["generate poker-race --out x --oversize", "cannot go together"],
      ["judge set-i-mig a.py --trust-tests", "needs --tests"],
      ["judge set-i-mig --driver tests/programs/race.py -- true", "--driver needs a source"],
      ["judge set-i-mig --find-line -- true", "--find-line needs a source"],
      ["judge set-i-mig a.py --driver README.md", "a driver is one file, ending in .c,"],
      ["completions csh", "bash, zsh, fish"],
    ]
  ) {
    const { code, out, err } = await naipe(args);
    assertEquals([code, out], [2, ""], args);
    assertStringIncludes(err, advice);
  }
});

Deno.test("colour is for terminals that want it", async () => {
  const coloured = async (isTerminal) =>
    (await naipe("showdown AhKhQh2c3c", "", { isTerminal })).out.includes("\x1b[");
  assertEquals([await coloured(false), await coloured(true)], [false, !Deno.noColor]);
});

Deno.test("bash completes commands, problems, flags and values", {
  ignore: WINDOWS || lacks("bash"),
}, async () => {
  const script = (await naipe("completions bash")).out;
  for (
    const [typed, offered] of [
      ["s", "solve statement showdown"],
      ["solve set", "set-i-mig"],
      [
        "check set-i-mig --j",
        "--jobs --json --junit",
      ],
      ["odds --rules sh", "short-deck"],
      ["solve --wheel set", "set-i-mig"],
      ["solve --names bytes poker-r", "poker-race"],
      ["solve set-i-mig se", ""],
      ["generate --out se", ""],
      ["generate --layout = i", "icpc"],
      ["generate --layout =", "jutge icpc oj"],
      ["generate --layout=i", "--layout=icpc"],
    ]
  ) {
    const ask = `COMP_WORDS=(naipe ${typed}); COMP_CWORD=${
      typed.split(" ").length
    }; _naipe; echo "\${COMPREPLY[*]}"`;
    const { stdout } = new Deno.Command("bash", { args: ["-c", `${script}\n${ask}`] }).outputSync();
    assertEquals(new TextDecoder().decode(stdout).trim(), offered);
  }
});
