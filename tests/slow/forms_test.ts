// What students really hand in: other languages, functions with no main, files, and messy folders.

import { assert, assertEquals, assertMatch } from "@std/assert";
import { rebuilds } from "../../apps/grader/programs/rebuilds.ts";
import { sourcesAt } from "../../apps/grader/programs/find_sources.ts";
import { call, list, Probe, text } from "../../packages/tutor/adapters/calls/probe.ts";
import {
  folderWith,
  mayExperiment,
  naipe,
  readProjectFile,
  spawnNaipe,
  testWith,
} from "../support/naipe.ts";

const source = (name) => readProjectFile(`tests/programs/${name}`);
const python = source("games.py"), c = source("games.c"), hands = source("forms/hands.py");
const cpp = readProjectFile("tests/benchmarks/contest.cpp").replace("argv[1]", '"set-i-mig"');

async function judged(problem, files, ...flags) {
  using folder = folderWith(files);
  const { out, err } = await naipe([
    "judge",
    problem,
    folder.path,
    "--json",
    ...mayExperiment(),
    ...flags,
  ]);
  assert(out, err);
  const report = JSON.parse(out);
  return { ...report, said: report.failure?.findings.map(({ text }) => text).join("\n") ?? "" };
}

const CRASHES = {
  go: ["games.go", "14, 1, 1, 1}", "14, 1, 1}", /card R.*games\.go:18.*out of range/],
  rustc: ["games.rs", "14, 1, 1, 1]", "14, 1, 1]", /card R.*games\.rs:10.*out of bounds/],
  dotnet: ["games.cs", "14, 1, 1, 1 }", "14, 1, 1 }", /card R.*games\.cs:6.*IndexOutOfRange/],
  ruby: [
    "games.rb",
    '"SCR".include?(letter) ? 1 : 2 * letter.to_i',
    '"SC".include?(letter) ? 1 : 2 * Integer(letter)',
    /card R.*games\.rb:2.*ArgumentError/,
  ],
};
for (const [tool, [name, from, to, says]] of Object.entries(CRASHES)) {
  testWith(`${name} is judged, and its crash is tied to its line`, [tool], async () => {
    assertMatch((await judged("set-i-mig", { [name]: source(name).replace(from, to) })).said, says);
  });
}

const CALLS = {
  python3: ["hands.py", /Hand\(\[Card\("8", "C"\), …\]\)\.__gt__/],
  node: ["duel.js", /winningHand\(\["8C", …\]/],
  [Deno.execPath()]: ["game.ts", /Game\("Black: .*"\)\.winner\(\)/],
  javac: ["Hand.java", /addCard\(Card\("Club", "Eight"\)\).*compareTo/],
  dotnet: ["Referee.cs", /Referee\(\)\.Play\(Player\(\)/],
  ruby: ["poker.rb", /Poker\.announce\("8C/],
};
for (const [tool, [name, says]] of Object.entries(CALLS)) {
  testWith(`${name} has no main, and is called`, [tool], async () => {
    const { verdict, form, review } = await judged("poker-hands", {
      [name]: source(`forms/${name}`),
    }, "--free-form");
    assertEquals(verdict, "AC");
    assertMatch(form, says);
    assertMatch(review, /guessed/);
  });
}

testWith("a game that only keeps its two hands is asked for its winner", ["python3"], async () => {
  const game = `
class Game:
    def __init__(self, one, other): self.hands = one, other
    def winner(self):
        one, other = (hand.worth for hand in self.hands)
        return "one" if one > other else "other" if other > one else "nobody"
`;
  const { form } = await judged("poker-hands", { "a.py": hands.replace(/ +def __gt__[^]*/, game) });
  assertMatch(form, /`Game\(Hand.*\.winner\(\)`/);
});

const java = source("forms/Hand.java"), referee = source("forms/Referee.cs");
const AWKWARD = {
  "ranks with names of their own, and hands that belong to a player": ["javac", {
    "Hand.java": java.replace("TWO, THREE, FOUR", "DOS, TRES, QUATRE").replace("EIGHT", "VUIT")
      .replace(
        "  void addCard",
        "  Hand(Player owner, List<Card> all) { cards.addAll(all); owner.name.charAt(0); }\n  private static void unused",
      )
      .replace("cards.add(card);", "") +
      "class Player { String name; Player(String name) { this.name = name; } }",
  }, /Hand\(Player\("Black"\), \[Card\(\d, 6\)/],
  "a constructor that exits, imports that are missing, and a main that runs the tests": ["javac", {
    "Hand.java": "import org.junit.Test;\nimport javafx.util.Pair;\n" + java.replace(
      "Card(Suit suit, Rank rank) {",
      `Card(String text) {
         Pair<Integer, Integer> at = new Pair<>("23456789TJQKA".indexOf(text.charAt(0)), "CDHS".indexOf(text.charAt(1)));
         if (text.length() != 2 || at.getKey() < 0) System.exit(1);
         Rank rank = Rank.values()[at.getKey()]; Suit suit = Suit.values()[at.getValue()];`,
    ),
    "Main.java": "class Main { public static void main(String[] a) { new HandTest(); } }",
    "HandTest.java": "class HandTest { @org.junit.Test void wins() {} }",
  }, /addCard\(Card\("8C"\)\)/],
  "a stray copy of a class, and a game that is made from a parser": ["dotnet", {
    "Game.cs": "class Game {}",
    "src/Game.cs":
      `class Input { public string[] Words; public Input(string line) { Words = line.Split(' '); } }
      class Game {
        Input input;
        public Game(Input input) { this.input = input; }
        public string Winner() => new Poker.Referee().Play(Side(0), Side(7))?.Winner?.Name ?? "nobody";
        Poker.Player Side(int at) => new() { Name = input.Words[at], Cards = input.Words[(at + 1)..(at + 6)] };
      }`,
    "src/Main.cs": "class Start { static void Main() {} }",
    "src/Referee.cs": referee.replace("var lead", "_ = one.Name[5];\n var lead"),
  }, /Game\(Input\("Black: .*"\)\)\.Winner/],
  "a script in another language": ["node", {
    "start.js": "require('./dist/game').main();",
    "src/game.ts": source("forms/game.ts"),
    "src/index.ts": "export * from './game';",
    "src/types.ts": "export type Suit = string;",
  }, /Game\("Black/],
  "a constructor that wants hands of its own": ["javac", {
    "Hand.java": java.replace("Hand implements Comparable<Hand>", "Hand").replace(
      /public int compareTo[^]*/,
      `
      static class Duel {
        Duel(List<Card> one, List<Card> other) {}
        int play(List<Card> one, List<Card> other) {
          Hand a = new Hand(), b = new Hand();
          a.cards.addAll(one); b.cards.addAll(other);
          return a.worth() - b.worth();
        }
      }}`,
    ),
  }, /Duel\(\[\], \[\]\)\.play/],
  "a referee that only a factory makes": ["python3", {
    "a.py": `${hands.replace(/ +def __gt__[^]*/, "")}
class Referee:
    def __init__(self, best, level, name): self.best = best
    def play(self, one, other):
        return "nobody" if one.worth == other.worth else self.best(one, other, key=lambda hand: hand.worth)
class Factory:
    def usual(self): return Referee(max, 1, "usual")
`,
  }, /Factory\(\)\.usual\(\)\.play/],
  "a method that exits": ["dotnet", {
    "Referee.cs": referee.replace(
      "var lead",
      "if (one.Cards?.Length != 5) Environment.Exit(1);\n var lead",
    ),
  }, /Referee\(\)\.Play/],
  "a framework's annotations, and a hand that must be set up": ["javac", {
    "Hand.java": "import org.web.bind.*;\nimport com.json.Ignore;\n" + java
      .replace("public class", '@Served(at = ")", by = @Way(1))\npublic class')
      .replace("  void addCard", "  @Ignore int known; void setUp() { known = count(); }\n$&")
      .replace("private int worth", "private int count")
      .replace("worth() - other.worth()", "known - other.known"),
  }, /\.setUp\(\)\.compareTo/],
  "a gem that is missing": ["ruby", {
    "poker.rb": `require "colours"\n${source("forms/poker.rb")}`,
  }, /announce\("8C .*", "9D/],
  "a package that is missing, and players that are added": ["node", {
    "game.js": `const { ask } = require("asking");\n${
      source("forms/duel.js").replace(/\/\/ deno[^]*/, "")
    }
class Table {
        seats = [];
        addPlayer(name, cards) { this.seats.push([name.toUpperCase(), worth(cards)]); }
        lead() { return this.seats[0][1] - this.seats[1][1]; }
      }`,
  }, /Table\(\)\.addPlayer\("Black", .*\.lead\(\)/],
  "a line that only its tests show, and a game that is played before it is asked": ["python3", {
    "game.py": `${hands}
class Game:
    def __init__(self, line): self.texts = line[6:].split(" / second: ")
    def play(self): self.hands = [[Card(*card.upper()) for card in text.split(";")] for text in self.texts]
    def winner(self):
        one, other = (WORTH(cards) for cards in self.hands)
        return (one > other) - (one < other)
WORTH = (lambda kind: lambda cards: kind(cards).worth)(Hand)
del Hand.__gt__
`,
    "test_game.py": 'Game("first:2h;3d;5s;9c;kd / second: 2c;3h;4s;8c;ah")\n',
  }, /Game\("first:8c;5d.*\.play\(\)\.winner\(\)/],
  "a constructor that wants a helper, the names and the hands": ["dotnet", {
    "Referee.cs": referee.replace(/public Outcome Play[^]*?\n +}\n\n /, "public") + `
      public class Duel {
        int lead;
        public Duel(Referee referee, string first, string second, string[] one, string[] other) {
          lead = Math.Sign(referee.Worth(one) - referee.Worth(other));
        }
      }`,
  }, /Duel\(Referee\(\), "Black", "White", /],
  "a class that is called Main": ["javac", {
    "Main.java": java.replaceAll("Hand", "Main"),
  }, /Main\(\)\.addCard/],
  "more files in a language with no probe": ["python3", {
    "main.py": hands + "print()\n",
    ...Object.fromEntries(["a.h", "b.h", "c.h"].map((name) => [name, "int f(void);"])),
  }, /__gt__/],
  "enums, and a game that keeps its winner": ["python3", {
    "a.py": `from enum import Enum
Rank = Enum("Rank", "TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN JACK QUEEN KING ACE")
${hands.replace('"23456789TJQKA".index(rank)', "rank.value").replace(/ +def __gt__[^]*/, "")}
class Game:
    def __init__(self, one, other): self.hands, self.winner = (one, other), None
    def play(self):
        one, other = (hand.worth for hand in self.hands)
        self.winner = "one" if one > other else "other" if other > one else "nobody"
`,
  }, /Card\(Rank\("Eight"\), "C"\).*\.play\(\)`/],
};
for (const [what, [tool, files, says]] of Object.entries(AWKWARD)) {
  testWith(`classes are reached despite ${what}`, [tool], async () => {
    const { credit, form } = await judged("poker-hands", files);
    assertMatch(form ?? "", says);
    assertEquals(credit, 95);
  });
}

const FIXED = {
  python3: [
    "main.py",
    `${hands.replace(/ +def __gt__[^]*/, "")}
# Try "2H 3D 5S 9C KD" too.
white = Hand([Card(*card) for card in ["2C", "3H", "4S", "8C", "AH"]]).worth
black = Hand([Card(*card) for card in '2H 3D 5S 9C KD'.split()]).worth
print("Tie." if black == white else "Black wins." if black > white else "White wins.")`,
  ],
  node: [
    "main.js",
    `${source("forms/duel.js").replace(/\/\/ deno[^]*/, "")}
    console.log(Math.sign(worth("2H 3D 5S 9C KD".split(" ")) - worth("2C 3H 4S 8C AH".split(" "))));`,
  ],
};
for (const [tool, [name, text]] of Object.entries(FIXED)) {
  testWith(`${name} plays only the hands in its source, and is given others`, [tool], async () => {
    const { verdict, credit, form } = await judged("poker-hands", { [name]: text });
    assertMatch(form ?? "", /only the hands that are written in its source/);
    assertEquals([verdict, credit >= 85], ["WA", true]);
  });
}

// To judge those takes a minute each, so the other languages are tried on the one step that is their own.
const QUOTING = {
  ruby: ["a.rb", 'puts "2H".concat(" and"), "3D"'],
  dotnet: ["a.cs", 'Console.WriteLine("2H".Trim() + " and\\n" + "3D");'],
  javac: [
    "A.java",
    'class A { public static void main(String[] a) { System.out.println("2H".trim() + " and\\n" + "3D"); } }',
  ],
};
for (const [tool, [name, text]] of Object.entries(QUOTING)) {
  testWith(`${name} is given other texts in place of those it quotes`, [tool], async () => {
    using folder = folderWith({ [name]: text });
    const place = { scratch: folder.path, signal: new AbortController().signal };
    using builds = rebuilds(sourcesAt(folder.path), { host: "uva", flags: [] }, place);
    const run = await builds.opened((text) => text.length === 2);
    const { stdout } = await run(["AS", "KC"], { milliseconds: 10_000, outputBytes: 100 });
    assertEquals(stdout, "AS and\nKC\n");
  });
}

testWith("in Java, only a list of cards passes for one", ["javac"], async () => {
  using folder = folderWith({
    "Card.java":
      "class Card { Card(String text) {} static int count(java.util.List<Card> all) { return all.size(); } }",
  });
  const place = { scratch: folder.path, signal: new AbortController().signal };
  using builds = rebuilds(sourcesAt(folder.path), { host: "uva", flags: [] }, place);
  const counts = await new Probe(await builds.probe(), 10_000).try(
    [call("Card:Card", [text("2H")]), text("2H")].map((one) =>
      call("Card:Card.count", [list([one])])
    ),
  );
  assertEquals(counts.map((count) => count?.text.trim()), ["1", undefined]);
});

testWith("packages that Debian has serve the probe, and not the verdict", [
  "javac",
  "/usr/share/java/lombok.jar",
  "/usr/share/java/junit4.jar",
], async () => {
  const { verdict, credit } = await judged("poker-hands", {
    "Hand.java": java.replace("  Rank rank;", "  @lombok.Getter Rank rank;")
      .replaceAll("card.rank", "card.getRank()")
      .replace("cards.add(card);", "org.junit.Assert.assertNotNull(card); $&"),
  });
  assertEquals([verdict, credit], ["CE", 95]);
});

testWith("a call that breaks no tie is marked, and teaches no rule", ["python3"], async () => {
  const { credit, said } = await judged("poker-hands", {
    "a.py": hands.replace("shape, ranks\n", "shape\n"),
  });
  assert(credit >= 50 && credit < 80, `${credit}`);
  assertMatch(said, /^Running the program gives no answers[^\n]*$/);
});

testWith("a slip is found behind unit tests, look-alikes and a function that ends the process", [
  "python3",
], async () => {
  const { verdict, credit, said } = await judged("poker-hands", {
    "poker/hands.py": hands.replace("23456789TJQKA", "23456789TJKQA"),
    "poker/util.py":
      "while True: print('Hand? ' * 99)\nimport os\ndef bail(a, b): os._exit(3)\ndef compare(a, b): return a > b\n",
    "tests/test_hands.py": "import unittest\nunittest.main()\n",
  });
  assertEquals([verdict, credit >= 80], ["EE", true]);
  assertMatch(
    said,
    /^Running the program gives no answers.*\nThe program swaps the ranks Q and K[^\n]*$/,
  );
});

testWith("a call that may be a mere helper teaches no rule", ["python3"], async () => {
  const blind = hands.replace("if flush or straight", "if False").replace(
    "shape, ranks\n",
    "min(shape[0], 2), ranks\n",
  );
  const { credit, said } = await judged("poker-hands", { "a.py": blind });
  assert(credit > 0 && credit < 50, `${credit}`);
  assertMatch(said, /^Running the program gives no answers[^\n]*$/);
});

const WORTH = hands.replace(/ +def __gt__[^]*/, "") +
  "def worth(text): return Hand([Card(*card) for card in text.split()]).worth\n";

testWith(
  "a function that is just max says nothing of the program's ties",
  ["python3"],
  async () => {
    const { said, marks } = await judged("poker-hands", {
      "a.py": `${WORTH}def best(black, white): return max(black, white, key=worth)\n`,
    });
    assertMatch(said, /^Running the program gives no answers[^\n]*$/);
    const shown = Object.fromEntries(marks.map(({ id, shown }) => [id, shown]));
    assertEquals([shown.pair, shown["equal-hands"]], ["right", "unknown"]);
  },
);

testWith(
  "a function that names the loser is not accepted, and its form gets no tick",
  ["python3"],
  async () => {
    const { verdict, said, marks } = await judged("poker-hands", {
      "a.py": `${WORTH}def winner(black, white):
    return "Tie" if worth(black) == worth(white) else "White" if worth(black) > worth(white) else "Black"\n`,
    }, "--free-form");
    assertEquals([verdict, marks.find(({ id }) => id === "form").shown], ["WA", "unknown"]);
    assertMatch(
      said,
      /^The program names the loser as the winner, or it takes White's hand first[^\n]*$/,
    );
  },
);

testWith("a program that prompts for one duel is accepted on few cases", ["python3"], async () => {
  const { verdict, notes } = await judged("poker-hands", {
    "a.py": `${WORTH}black, white = worth(input("Black? ")), worth(input("White? "))
print("\\nTie." if black == white else "\\nBlack wins." if black > white else "\\nWhite wins.")\n`,
  }, "--free-form");
  assertEquals(verdict, "AC");
  assertMatch(notes.join(), /the verdict rests on \d{3} cases/);
});

const GAME_FUNCTION = python.replace(/^for .*/m, "def play(word):").replace(
  /print\((.*)\)/,
  "return $1",
);
testWith(
  "a main that goes wrong around a right function is told its own fault",
  ["python3"],
  async () => {
    const { said, credit } = await judged("set-i-mig", {
      "a.py": `${GAME_FUNCTION}\nfor line in sys.stdin: print(*play(line))\n`,
    });
    assertMatch(
      said,
      /^The program crashes on every input.* a\.py:\d+.*\n.*through this call[^\n]*$/,
    );
    assertEquals([said.includes("standard input"), credit], [false, 86]);
  },
);

testWith("answers that are written to a file are read there", ["python3"], async () => {
  const { form, credit } = await judged("set-i-mig", {
    "a.py": `import sys\nsys.stdout = open("sortida.txt", "w")\n${python}`,
  });
  assertEquals([form, credit], [
    "The program writes its answers to a file, and not to standard output.",
    86,
  ]);
});

testWith(
  "a file that needs a missing library is CE, and the others are still marked",
  ["javac"],
  async () => {
    const { verdict, credit } = await judged("poker-hands", {
      "Hand.java": source("forms/Hand.java"),
      "Main.java":
        "import javafx.stage.Stage; public class Main { public static void main(String[] a) {} }",
    });
    assertEquals([verdict, credit], ["CE", 95]);
  },
);

testWith("a script stays a script beside a module", ["node"], async () => {
  const { detail } = await judged("set-i-mig", {
    "main.js": "require('fs').readFileSync(0); console.log('0 0');",
    "spare.js": "export const one = 1;",
  });
  assertEquals(detail, null);
});

testWith(
  "a driver is the entry, and what it prints gets the verdict",
  ["python3", "gcc"],
  async () => {
    using drivers = folderWith({
      "run.py":
        "import sys, rules\nfor game in sys.stdin.read().split(): print(*rules.play(game))\n",
      "run.c": "int play(void);\nint main(void) { play(); }\n",
    });
    const flags = ["run.py", "run.c"].flatMap((name) => ["--driver", `${drivers.path}/${name}`]);
    for (
      const [files, expected] of [
        [{ "src/rules.c": c.replace("main(", "play(") }, "AC"],
        [{ "rules.py": "def play(game): return 0, 0\n" }, "WA"],
      ]
    ) {
      const { verdict, form } = await judged("set-i-mig", files, ...flags);
      assertEquals([verdict, form], [expected, null]);
    }
    const twice = await naipe(
      "judge set-i-mig a.py --driver tests/programs/race.py --driver tests/programs/slip.py",
    );
    assertMatch(twice.err, /one driver for each/);
  },
);

const FILED = c.replace(
  /main\(.*\{/,
  '$&\n  freopen("input.txt", "r", stdin);\n  freopen("output.txt", "w", stdout);',
);

testWith("a program that uses files of its own is told so, and marked", ["gcc"], async () => {
  const { verdict, credit, said } = await judged("set-i-mig", { "joc.c": FILED });
  assertEquals([verdict, credit >= 85], ["WA", true]);
  assertMatch(said, /^The program reads the file "input.txt"[^\n]*$/);
});

testWith("the program is found in a messy folder", ["python3", "g++"], async () => {
  for (
    const [files, says] of [
      [{ "joc.py": python, "main.py": "print('Hi, PyCharm')" }, /chose joc\.py/],
      [{ "joc.py": python, "env/bin/activate_this.py": "print(1)", "env/pyvenv.cfg": "" }],
      [{ "joc.cpp": cpp, "tempCodeRunnerFile.cpp": "while (" }],
      [{
        "joc.cpp": cpp,
        "cards.cpp": "int one() { return 1; }",
        "cards (1).cpp": "int one() { return 2; }",
      }, /cards \(1\).cpp was taken for a copy/],
      [{ "JOC.CC": cpp }],
    ]
  ) {
    const { verdict, review } = await judged("set-i-mig", files);
    assertEquals(verdict, "AC", `${Object.keys(files)}`);
    assertMatch(review ?? "", says ?? /^$/);
  }
});

testWith("a header for Windows is CE, and the logic is still marked", ["g++"], async () => {
  const text = `#include "stdafx.h"\n#include <conio.h>\n${
    cpp.replace("anna > ivet", "anna >= ivet")
  }`;
  const { verdict, detail, credit, said } = await judged("set-i-mig", { "joc.cpp": text });
  assertEquals([verdict, credit >= 70], ["CE", true]);
  assertMatch(detail, /includes "stdafx.h"/);
  assertMatch(said, /same total.*Anna/);
});

testWith(
  "a source in another encoding is told to be saved as UTF-8",
  ["python3", "gcc"],
  async () => {
    const bytes = (text) => Uint8Array.from(text, (character) => character.charCodeAt(0));
    for (
      const files of [{ "joc.c": bytes(`\xff\xfe${[...c].join("\0")}\0`) }, {
        "joc.py": bytes(`# càlcul\nprint("à")\n${python}`),
      }, { "called.py": bytes(`# càlcul\n${GAME_FUNCTION}`) }]
    ) {
      const { detail, notes, review } = await judged("set-i-mig", files);
      for (const text of [notes[0] ?? detail, review]) assertMatch(text, /save it as UTF-8/);
    }
  },
);

testWith("what Jutge would refuse is accepted, and said", ["python3", "g++", "javac"], async () => {
  for (
    const [files, says] of [
      [{ "joc.py": `${python}\nif 1 is 2: pass\n` }, /SyntaxWarning/],
      [{ "joc.cpp": cpp.replace(/int main\(.*\{/, "$& int spare;") }, /P1\+\+.*unused/],
      [{
        "Joc.java":
          "public class Joc { static class Run { public static void main(String[] a) { System.out.println(7); } } }",
      }, /called Main.*Joc\$Run/],
    ]
  ) assertMatch((await judged("set-i-mig", files)).notes.join(), says);
  assertEquals((await judged("set-i-mig", { "joc.py": python })).notes, []);
});

testWith("a missing toolchain is named", [], async () => {
  using folder = folderWith({ "a.go": source("games.go") });
  const { code, stderr } = await spawnNaipe(["judge", "set-i-mig", `${folder.path}/a.go`], {
    env: { PATH: folder.path },
  }).output();
  assertEquals(code, 2);
  assertMatch(new TextDecoder().decode(stderr), /cannot run go.*apt install golang-go/);
});

async function graded(problem, files, env = {}) {
  using folder = folderWith(files);
  using out = folderWith();
  const { stderr } = await spawnNaipe([
    "grade",
    problem,
    folder.path,
    "--out",
    out.path,
    "--each",
    "folder",
  ], { env })
    .output();
  assertEquals(new TextDecoder().decode(stderr), "");
  return Deno.readTextFileSync(`${out.path}/grades.csv`).split("\r\n").slice(1, -1).map((row) => {
    const [student, , verdict, , credit] = row.slice(1).split('","');
    return `${student} ${verdict} ${credit}`;
  });
}

testWith("every language and form works in the sandbox", [
  "bwrap",
  "go",
  "rustc",
  "dotnet",
  "ruby",
  "python3",
  "gcc",
], async () => {
  const languages = Object.values(CRASHES).map((
    [name],
  ) => [`${name.slice(6)}/${name}`, source(name)]);
  assertEquals(
    await graded("set-i-mig", {
      ...Object.fromEntries(languages),
      "device.py":
        `import sys\nsys.stdin, sys.stdout = open("/dev/stdin"), open("/dev/stdout", "w")\n${python}`,
      "files.c": FILED,
    }),
    ["cs AC 100", "device AC 100", "files WA 86", "go AC 100", "rb AC 100", "rs AC 100"],
  );
  assertEquals(
    await graded("poker-hands", { "ana.py": hands, "pau.cs": source("forms/Referee.cs") }),
    ["ana WA 95", "pau CE 95"],
  );
});

testWith(
  "the active virtual environment is the one in the sandbox, though it was made through a link",
  ["bwrap", "python3"],
  async () => {
    using home = folderWith(), links = folderWith();
    const run = (command, ...args) =>
      new TextDecoder().decode(new Deno.Command(command, { args }).outputSync().stdout).trim();
    Deno.chmodSync(home.path, 0o755);
    const link = `${links.path}/python3`;
    run("ln", "-s", run("python3", "-c", "import sys; print(sys.executable)"), link);
    run(link, "-m", "venv", "--without-pip", home.path);
    const packages = run(
      `${home.path}/bin/python3`,
      "-c",
      "import site; print(site.getsitepackages()[0])",
    );
    Deno.writeTextFileSync(`${packages}/course.py`, "");
    const PATH = `${home.path}/bin:${run("sh", "-c", "echo $PATH")}`;
    assertEquals(await graded("set-i-mig", { "ana.py": `import course\n${python}` }, { PATH }), [
      "ana AC 100",
    ]);
  },
);
