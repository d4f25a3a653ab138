// --find-line, on real programs.

import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { lacks, mayExperiment, naipe, readProjectFile, testWith } from "../support/naipe.ts";

const SUMS = {
  "main.c": `#include <stdio.h>
int main(void) {
  int n, sum = 0;
  scanf("%d", &n);
  for (int i = 1; i < n; i++)
    sum += i * i;
  printf("%d\\n", sum);
}`,
  // Some of its edits do not compile.
  "main.cpp": `#include <iostream>
int main() {
  int n; double sum = 0; const int one = 1;
  std::cin >> n;
  for (int i = one; i < n and sum + 1 > 0; i++)
    sum += i * i;
  std::cout << sum << "\\n";
}`,
  "Main.java": `public class Main {
  public static void main(String[] args) {
    int n = new java.util.Scanner(System.in).nextInt();
    int sum = 0;
    for (int i = 1; i < n; i++)
      sum += i * i;
    System.out.println(sum);
  }
}`,
  "main.py":
    `# Mà de 😀\r\nn = int(input())\r\ntotal = 0\r\ni = 1\r\nwhile i < n:\r\n  total += i * i\r\n  i += 1\r\nprint(total)`,
};

async function inFolder(test) {
  const folder = Deno.makeTempDirSync();
  try {
    await test(folder, (path, text) => {
      Deno.mkdirSync(`${folder}/${path}`.replace(/[^/]*$/, ""), { recursive: true });
      Deno.writeTextFileSync(`${folder}/${path}`, text);
    });
  } finally {
    Deno.removeSync(folder, { recursive: true });
  }
}

for (
  const [name, tool] of [["main.c", "gcc"], ["main.cpp", "g++"], ["Main.java", "javac"], [
    "main.py",
    "python3",
  ]]
) {
  Deno.test(
    `${name}: the line is found with a folder of tests`,
    { ignore: lacks(tool) },
    () =>
      inFolder(async (folder, write) => {
        for (const n of [1, 3, 4, 10]) {
          write(`tests/${n}.in`, `${n}\n`);
          write(`tests/${n}.out`, `${n * (n + 1) * (2 * n + 1) / 6}\n`);
        }
        write(name, SUMS[name]);
        const { out } = await naipe(
          `judge ${folder}/tests ${folder}/${name} --find-line --json ${mayExperiment()}`,
        );
        assertEquals(JSON.parse(out).failure.lines, [{ file: name, line: 5 }]);
        assertEquals(Deno.readTextFileSync(`${folder}/${name}`), SUMS[name]);
      }),
  );
}

Deno.test("in a class, the student is shown the line, and the teacher the edit", {
  ignore: lacks("gcc") || lacks("bwrap"),
}, () =>
  inFolder(async (folder, write) => {
    const source = readProjectFile("tests/programs/games.c").replace("anna > ivet", "anna >= ivet");
    const line = source.split("anna >= ivet")[0].split("\n").length;
    write("class/Student/main.c", source);
    await naipe(`grade set-i-mig ${folder}/class --out ${folder}/out --find-line`);
    const read = (path) => Deno.readTextFileSync(`${folder}/out/${path}`);
    const grades = read("grades.csv"), page = read(/[^"]*\.html/.exec(grades)[0]);
    assertStringIncludes(grades, `"main.c:${line}"`);
    assertStringIncludes(grades, "anna > ivet");
    const edit = /anna (&gt;|&#62;) ivet/;
    assert(edit.test(read("overview.html")) && !edit.test(page));
    assert(/<mark>[^<]*anna/.test(page));
  }));

Deno.test("a program that cannot be searched is not told that no line was found", {
  ignore: lacks("ruby") || lacks("python3"),
}, () =>
  inFolder(async (folder, write) => {
    const tied = (name) =>
      readProjectFile(`tests/programs/${name}`).replace("anna > ivet", "anna >= ivet");
    write("games.rb", tied("games.rb"));
    write("filed.py", `import sys\nsys.stdin = open("in.txt")\n${tied("games.py")}`);
    for (const name of ["games.rb", "filed.py"]) {
      const { out } = await naipe(
        `judge set-i-mig ${folder}/${name} --find-line ${mayExperiment()}`,
      );
      assertStringIncludes(out, "naipe did not look for the faulty line");
    }
  }));

testWith(
  "a wrong True is named, and not a far line that makes up for it",
  ["python3"],
  () =>
    inFolder(async (folder, write) => {
      const source = readProjectFile("tests/programs/duels.py")
        .replace("strength(cards):", "strength(cards, wheel):")
        .replace("== 4\n", "== 4 or wheel and sorted(ranks) == [0, 1, 2, 3, 12]\n")
        .replace("words[1:6]", "words[1:6], False").replace("words[7:]", "words[7:], True");
      write("main.py", source);
      const { out } = await naipe(
        `judge poker-hands ${folder}/main.py --find-line --json ${mayExperiment()}`,
      );
      const line = source.split("\n").findIndex((text) => text.includes("[7:], True")) + 1;
      assertEquals(JSON.parse(out).failure.lines, [{ file: "main.py", line }]);
    }),
);
