// What a package asks of real programs, and of its own validator.

import { assertEquals, assertMatch, assertNotMatch } from "@std/assert";
import { folderWith, mayExperiment, naipe, testWith } from "../support/naipe.ts";

const TESTS = {
  "p/data/sample/1.in": "10\n",
  "p/data/sample/1.ans": "5 5\n",
  "p/data/secret/1.in": "7777\n",
  "p/data/secret/1.ans": "7000 777\n",
};
const VALIDATOR = `import sys
total = int(open(sys.argv[1]).read())
if sum(map(int, input().split())) == total * int(sys.argv[4]): sys.exit(42)
open(sys.argv[3] + "teammessage.txt", "w").write("they do not add up")
open(sys.argv[3] + "judgemessage.txt", "w").write("for the judges")
sys.exit(43)`;

async function judged(files, ...flags) {
  using folder = folderWith({ ...TESTS, ...files });
  const programs = Object.keys(files).filter((name) => !name.startsWith("p/"));
  const paths = ["p", ...programs].map((name) => `${folder.path}/${name}`);
  return await naipe(["judge", ...paths, ...flags]);
}

const reportsIn = ({ out }) => out.trim().split("\n").map((line) => JSON.parse(line));

testWith(
  "a package's own validator judges, and its failure is no verdict",
  ["python3"],
  async () => {
    const own = {
      "p/problem.yaml": "validation: custom\nvalidator_flags: 1",
      "p/output_validators/sum/sum.py": VALIDATOR,
    };
    const programs = { "right.py": "print(1, int(input()) - 1)", "wrong.py": "print(5, 6)" };
    const [right, wrong] = reportsIn(await judged({ ...own, ...programs }, "--json"));
    assertEquals([right.verdict, wrong.verdict], ["AC", "WA"]);
    assertMatch(wrong.detail, /they do not add up\nfor the judges/);

    const upload = await judged({ ...own, "wrong.py": programs["wrong.py"] }, "--protocol", "vpl");
    assertMatch(upload.out, /they do not add up/);
    assertNotMatch(upload.out, /for the judges|7777|7000/);

    const crashed = await judged({ ...own, "words.py": "print('five')" });
    assertEquals([crashed.code, crashed.out], [2, ""]);
    assertMatch(crashed.err, /package is at fault.*ValueError/s);
  },
);

testWith("a package's limits hold, and a flag wins", ["python3", "gcc"], async () => {
  const answer = 'print("5 5" if input() == "10" else "7000 777")';
  const files = {
    "p/problem.yaml": "limits: { time_limit: 0.3, memory: 100 }",
    "slow.py": `import time\nwhile time.process_time() < 0.4: pass\n${answer}`,
    "large.py": `taken = bytearray(200 << 20)\n${answer}`,
    "judged.c": `#include <stdio.h>\nint main() { int n;
#ifndef ONLINE_JUDGE
freopen("input.txt", "r", stdin);
#endif
scanf("%d", &n); puts(n == 10 ? "5 5" : "7000 777"); }`,
  };
  const [slow, large, inC] = reportsIn(await judged(files, "--json"));
  assertMatch(slow.detail, /more than 0.3 s/);
  assertMatch(large.detail, /out of memory/);
  assertEquals(inC.verdict, "AC");
  const { "p/problem.yaml": yaml, "slow.py": source } = files;
  assertEquals(
    (await judged({ "p/problem.yaml": yaml, "slow.py": source }, "--time-limit", "9")).code,
    0,
  );
});

testWith("each of a folder's programs is tried with the package's memory", ["gcc"], async () => {
  using folder = folderWith({
    ...TESTS,
    "p/problem.yaml": "limits: { memory: 2048 }",
    "work/a.c": '#include <stdio.h>\nint main() { puts("a first try"); }',
    "work/b.c": `#include <stdio.h>\nint table[300000000];
int main() { scanf("%d", table); puts(table[0] == 10 ? "5 5" : "7000 777"); }`,
  });
  const paths = [`${folder.path}/p`, `${folder.path}/work`];
  const { code, out, err } = await naipe(["judge", ...paths, ...mayExperiment()]);
  assertEquals(code, 0, out + err);
});
