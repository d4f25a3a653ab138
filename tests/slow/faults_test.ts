// Real programs about which a tutor can easily say something false.

import { assert, assertEquals, assertMatch, assertNotMatch } from "@std/assert";
import { folderWith, lacks, naipe, readProjectFile, WINDOWS } from "../support/naipe.ts";

const TOOLS = { py: "python3", c: "gcc", cpp: "g++", java: "javac" };

function edited(file, from, to) {
  const source = readProjectFile(`tests/programs/${file}`);
  assert(source.includes(from), from);
  return [file, source.replace(from, to)];
}

const LAST_PRINT = 'print("Black" if black > white else "White", "wins. - with", reason)';
const ON_TEN = '"23456789TJQKA".index(card[0])';

/** Its problem, its file, a pattern for each finding, and the least and the most credit. */
const PROGRAMS = {
  "rounds Anna's visible cards down": [
    "set-i-mig",
    edited("games.py", "anna - hidden + 0.5", "int(anna - hidden) + 0.5"),
    [/Ivet stops drawing too soon/],
    71,
  ],
  "keeps the wins between games": [
    "set-i-mig",
    edited(
      "games.py",
      "    anna_wins = ivet_wins = 0",
      "    if 'anna' not in dir(): anna_wins = ivet_wins = 0",
    ),
    [/does not reset the score/],
    61,
  ],
  "keeps the hidden card between rounds": [
    "set-i-mig",
    edited("games.py", "            anna = ivet = hidden = 0", "            anna = ivet = 0"),
    [/keeps the hidden card/],
    61,
  ],
  "starts the wins at one": [
    "set-i-mig",
    edited("games.py", "ivet_wins = 0", "ivet_wins = 1"),
    [/with the score at 1 1/],
    70,
  ],
  "swaps king and queen": [
    "poker-hands",
    edited("duels.py", "TJQKA", "TJKQA"),
    [/swaps the ranks Q and K/],
    70,
  ],
  "sets Black's lower pair against White's higher one": [
    "poker-hands",
    edited(
      "duels.py",
      "    if black == white:",
      `    if black[0] == white[0] == 2 and black[1][0] == white[1][0]: white[1][1] = white[1][0]
    if black == white:`,
    ),
    [/higher pairs are equal, the program always gives the win to White/],
    70,
  ],
  "sees only high cards": [
    "poker-hands",
    edited(
      "duels.py",
      "return category, [rank for _, rank in groups]",
      "return 0, sorted(ranks)[::-1]",
    ),
    [/card by card, and sees no category/],
    0,
    25,
  ],
  "calls the players 1 and 2": [
    "poker-hands",
    [
      "a.py",
      edited("duels.py", LAST_PRINT, 'print("Player", 1 if black > white else 2, "wins")')[1]
        .replace("Tie.", "Draw"),
    ],
    [/does not word its answers/],
    80,
  ],
  "only returns 1": [
    "poker-hands",
    ["a.cpp", "int main() { return 1; }"],
    [/on every input/],
    0,
    0,
  ],
  "prints an accent": ["poker-hands", ["a.py", 'print("é")'], [/does not read its input/], 0, 0],
  "prints one winner": [
    "poker-hands",
    ["a.py", 'print("Black wins.")'],
    [/does not read its input/],
    0,
    0,
  ],
  "has a void main": [
    "set-i-mig",
    edited("games.c", "int main(", "void main("),
    [/`main` must be `int main\(\)` and return 0/],
    80,
  ],
  "crashes on any ten": [
    "poker-hands",
    edited("duels.py", ON_TEN, ON_TEN.replace("T", "1")),
    [/crashes when a hand has a card of rank 10.* duels\.py:8/],
    70,
  ],
  "expects an argument": [
    "poker-hands",
    [
      "A.java",
      "class A {\n  public static void main(String[] args) {\n    System.out.println(args[0]);\n  }\n}",
    ],
    [/A\.java:3.*given no arguments/],
    0,
    0,
  ],
  "takes a file's name, and lacks a return": [
    "set-i-mig",
    [
      "a.cpp",
      '#include <iostream>\nint play(const char *name) {\n  std::cerr << "start";\n}\nint main(int argc, char **argv) {\n  char letter = argv[1][0];\n  return play(argv[1]);\n}',
    ],
    [
      /every input.*A build with checks stops at a\.cpp:6.*given no arguments/,
      /ends at a\.cpp:4 returns nothing/,
    ],
    0,
    0,
  ],
  "has a function with no return": [
    "set-i-mig",
    [
      "a.cpp",
      '#include <iostream>\nint play(std::string game) {\n  std::cerr << game;\n}\nint main() {\n  std::string game;\n  while (std::cin >> game) std::cout << play(game) << " 0\\n";\n}',
    ],
    [/a\.cpp:2.*returns nothing/],
    0,
    0,
  ],
};

for (
  const [title, [problem, [file, source], patterns, least, most = 99]] of Object.entries(PROGRAMS)
) {
  const ignore = WINDOWS || lacks(TOOLS[file.split(".")[1]]);
  Deno.test(`a program that ${title} is told that, and marked fairly`, { ignore }, async () => {
    using folder = folderWith({ [file]: source });
    const judge = (...flags) => naipe(["judge", problem, `${folder.path}/${file}`, ...flags]);
    const { failure: { findings }, credit } = JSON.parse((await judge("--json")).out);
    assertEquals(findings.length, patterns.length, findings.map(({ text }) => text).join("\n"));
    patterns.forEach((pattern, i) => assertMatch(findings[i].text, pattern));
    assert(credit >= least && credit <= most, `${credit}`);
    if (!file.endsWith(".java")) return;
    const { out } = await judge();
    assertMatch(out, /^ +at A\.main/m);
    assertNotMatch(out, /u0009/);
  });
}
