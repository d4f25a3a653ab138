// Where a browser differs from a real machine, a right program passes, or is told that the page cannot say.

import { assertEquals, assertMatch } from "@std/assert";
import { withWideTypes } from "../jobs/widths.ts";
import { byCommand, judgedOn, pageTest, program, PROJECT, startOn } from "./browser.ts";

const C = program("games.c"), PYTHON = program("games.py");
const JAVASCRIPT = Deno.readTextFileSync(`${PROJECT}/tests/programs/games.cjs`);
const CANNOT = "The page cannot judge this program";

async function assertVerdicts(page, rows) {
  for (const [name, source, verdicts, said] of rows) {
    const { verdict, findings } = await judgedOn(page, "set-i-mig", name, source);
    const report = await page.locator("#report").innerText();
    assertEquals(
      [[verdicts].flat().includes(verdict), findings],
      [true, []],
      `${source}\n${report}`,
    );
    if (said) assertMatch(report, said);
  }
}

Deno.test("only size_t and a lone long are widened, with their formats, literals and limits", () => {
  const same =
    'long long a; long double b; double long c; unsigned long int long d; belong(1.5L, 2LL, "long %lf %lld %%ld"); // long';
  assertEquals(withWideTypes(same), same);
  assertEquals(
    withWideTypes(
      'unsigned long int a = 1UL << 40; long b = LONG_MAX; size_t c; printf("%5ld %lu %zu");',
    ),
    'unsigned long long int a = 1ULL << 40; long long b = LLONG_MAX; wide_size_t c; printf("%5lld %llu %llu");',
  );
});

pageTest("C and C++: long, the stack, and GCC's library", async (page) => {
  const starting = (top, code) => `${top}\n${C.replace(/int main\(.*\{/, `$&\n${code}`)}`;
  const failedSearch = 'long at = std::string("a").find("b"); if (at != -1) return 1;';
  await assertVerdicts(page, [
    [
      "a.c",
      starting(
        "",
        'volatile long x = 100000; x *= 1000000; char s[30]; sprintf(s, "%ld", x); if (s[11] != 48) return 1;',
      ),
      "AC",
    ],
    [
      "a.cpp",
      starting(
        "#include <bits/stdc++.h>\nusing namespace std;",
        'string t = "ab"; size_t key = t.size(); key <<= 40; if (!key || min(t.size(), 9UL) != 2) return 1;',
      ),
      "AC",
    ],
    ["a.cpp", starting("#include <string>", failedSearch), "AC"],
    [
      "a.cpp",
      starting(
        "#include <string>",
        `${failedSearch} volatile unsigned long x = 65536; if (!(x * x)) return 0;`,
      ),
      CANNOT,
      /64 bits/,
    ],
    ["a.c", starting("", "char no[2]; volatile int never = 0; if (never) gets(no);"), "AC"],
    [
      "a.c",
      starting(
        "volatile int z; int f(int n) { if (n) { f(n - 1); z++; } return 0; }",
        "f(200000);",
      ),
      ["AC", CANNOT],
    ],
    [
      "a.cpp",
      starting(
        "#include <bits/stdc++.h>",
        'std::regex r("a"); clock(); if (std::__gcd(4, 6) != 2) return 1;',
      ),
      "AC",
    ],
    [
      "a.cpp",
      starting("#include <ext/pb_ds/assoc_container.hpp>", ""),
      "CE",
      /not the same as GCC's/,
    ],
    [
      "a.cpp",
      "#include <algorithm>\nstruct P {};\nint main() { P a[2]; std::sort(a, a + 2); }",
      "CE",
      /on line 3/,
    ],
  ]);
  assertMatch(await page.locator(".cm-lintRange-error").innerText(), /^int main/);
});

pageTest("Python: the stack, threads, descriptors and modules", async (page) => {
  const inMain = `def main():\n${PYTHON.replace(/^(?=.)/gm, "    ")}`;
  await assertVerdicts(page, [
    [
      "a.py",
      `import sys, functools\nsys.setrecursionlimit(10**6)\n@functools.cache\ndef f(n): return n and f(n-1)\nf(2000)\n${PYTHON}`,
      ["AC", CANNOT],
    ],
    [
      "a.py",
      `import threading\n${inMain}\nthreading.stack_size(1 << 26)\nthreading.Thread(target=main).start()`,
      "AC",
    ],
    [
      "a.py",
      `import os\n${
        PYTHON.replace("sys.stdin.read()", "os.read(0, os.fstat(0).st_size).decode()").replace(
          "print(anna_wins, ivet_wins)",
          'os.write(1, b"%d %d\\n" % (anna_wins, ivet_wins))',
        )
      }`,
      "AC",
    ],
    ["a.py", PYTHON.replace("sys.stdin", "open(0)"), "AC"],
    ["a.py", `import numpy\n${PYTHON}`, CANNOT, /uses numpy/],
  ]);
  await judgedOn(page, "set-i-mig", "a.py", "from yoggi import read");
  assertMatch(await page.locator("#report").innerText(), /^EE.*No module named 'yoggi'/s);
});

pageTest("JavaScript: formats, buffers, modules, and what Node has more", async (page) => {
  await assertVerdicts(page, [
    ["a.js", JAVASCRIPT.replace("console.log(", 'console.log("%d %d", '), "AC"],
    [
      "a.js",
      JAVASCRIPT.replace(
        'fs.readFileSync(0, "utf8")',
        "Buffer.from(fs.readFileSync(0)).toString()",
      ),
      "AC",
    ],
    ["a.mjs", `${JAVASCRIPT.replace(/const fs.*/, 'import fs from "fs";')}\nexport {};`, "AC"],
    ["a.js", `require("os");\n${JAVASCRIPT}`, CANNOT, /uses os/],
    ["a.js", `${JAVASCRIPT}\nfs.readSync(0);`, CANNOT, /uses fs.readSync/],
    ["a.js", `(function f() { f(); })();`, CANNOT, /recursion never ends/],
  ]);
});

pageTest(
  "on a processor that is throttled, a right program never runs out of time",
  async (page) => {
    const session = await page.context().browser().newBrowserCDPSession();
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    const signal = (name) =>
      processInfo.filter(({ type }) => type === "renderer").forEach(({ id }) =>
        Deno.kill(id, name)
      );
    const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
    // Its first run is long enough to be frozen, for longer than the limit.
    const slow =
      `if (!self.hasRun) { self.hasRun = true; for (let i = 0; i < 6e8; i++); }\n${JAVASCRIPT}`;
    for (const [name, source] of [["a.js", slow], ["a.c", C]]) {
      await startOn(page, "set-i-mig", name, source);
      await page.getByText("Running your program").or(page.locator("#verdict")).waitFor();
      for (const frozen of [2500, ...new Array(20).fill(80)]) {
        signal("SIGSTOP");
        await pause(frozen);
        signal("SIGCONT");
        await pause(20);
      }
      assertMatch(await page.locator("#verdict").innerText(), /^AC/);
    }
  },
);

pageTest(
  "the corpus gets the command's verdicts. `-- all` tries every program, and not one in six",
  async (page) => {
    const corpus = JSON.parse(Deno.readTextFileSync(`${PROJECT}/tests/corpus/causes.json`))
      .filter(({ file }) => !file.endsWith(".java")).filter((_, i) =>
        Deno.args.includes("all") || i % 6 === 0
      );
    const others = [];
    for (const { file } of corpus) {
      const submission = [
        ...file.split("/"),
        Deno.readTextFileSync(`${PROJECT}/tests/corpus/${file}`),
      ];
      const [here, there] = await Promise.all([
        judgedOn(page, ...submission),
        byCommand(...submission),
      ]);
      if (here.verdict !== there.verdict) {
        others.push(
          `${file}: ${here.verdict}, not ${there.verdict}`,
        );
      }
    }
    assertEquals(others, []);
  },
);
