import { assertEquals, assertMatch } from "@std/assert";
import { folderWith } from "../../../tests/support/naipe.ts";
import { withDriver } from "./drivers.ts";
import { filesInUse, programsAmong, sourcesAt } from "./find_sources.ts";

const MAIN = '#include "../lib/cards.h"\nint main() { return 0; }';

Deno.test("a library that a page brings along is not taken for the program", () => {
  const entryOf = (files) => {
    using folder = folderWith({ "src/hands.js": "function play() {}", ...files });
    return sourcesAt(folder.path).entry.split(/[/\\]/).at(-1);
  };
  assertEquals([
    entryOf({ "widgets.min.js": "setUp();", "lib/checks/boot.js": "setUp();" }),
    entryOf({ "lib/play.js": "console.log(process.stdin);" }),
  ], ["hands.js", "play.js"]);
});

Deno.test("a program that is all in lib is not passed over for its tests", () => {
  using folder = folderWith({ "lib/hands.js": "function play() {}", "test/all.js": "check();" });
  assertMatch(sourcesAt(folder.path).entry, /hands\.js$/);
});

Deno.test("paths are from the folder that holds all that a program uses", () => {
  using folder = folderWith({ "src/main.c": MAIN, "lib/cards.h": "", "lib/other.h": "" });
  const { entry, files } = sourcesAt(`${folder.path}/src/main.c`);
  assertEquals([entry, [...files.keys()]], ["src/main.c", ["src/main.c", "lib/cards.h"]]);
  assertEquals(filesInUse(sourcesAt(folder.path)), ["src/main.c", "lib/cards.h"]);
});

Deno.test("of two equal sources with one name, only one is built", () => {
  using folder = folderWith({ "main.c": MAIN, "cards.c": "int a;", "old/cards.c": "int a;" });
  assertEquals([...sourcesAt(folder.path).files.keys()], ["cards.c", "main.c"]);
});

Deno.test("a file that another program uses is part of that one, wherever it lies", () => {
  using folder = folderWith({ "main.py": "import lib.cards", "lib/cards.py": "", "lone.py": "" });
  const paths = ["lib/cards.py", "main.py", "lone.py"].map((name) => `${folder.path}/${name}`);
  assertEquals(programsAmong(paths).map(({ path }) => path), paths.slice(1));
});

Deno.test("a driver goes beside the sources, and not beside their tests", () => {
  using folder = folderWith({ "src/hands.py": "", "tests/test_hands.py": "" });
  const driven = withDriver(sourcesAt(folder.path), [{ name: "run.py", bytes: Uint8Array.of(49) }]);
  assertEquals([driven.entry, driven.texts.get(driven.entry)], ["src/run.py", "1"]);
});
