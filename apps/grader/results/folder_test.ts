import { say } from "@naipe/language/facts";
import { assertEquals, assertMatch, assertRejects } from "@std/assert";
import { folderWith } from "../../../tests/support/naipe.ts";
import { ResultsFolder } from "./folder.ts";
import { identityOf } from "./ledger.ts";

const refusal = async (opening) => say((await assertRejects(() => opening)).fact);

Deno.test("one run at a time writes to a folder, and one that stops lets the next go on", async () => {
  using out = folderWith();
  const open = () => ResultsFolder.open(out.path, { name: "sums" }, []);
  {
    using first = await open();
    first.keepReport("key", "a report");
    assertMatch(await refusal(open()), /another naipe/);
  }
  using next = await open();
  assertEquals(next.report("key"), "a report");
});

Deno.test("tests may be mended or moved, but other tests are another exercise", async () => {
  const tests = (text) => text.split(" ").map(([input, expected]) => ({ input, expected }));
  for (
    const [name, now, isSame] of [
      ["sums", "1x 4d 5e", true],
      ["mended", "1a 2b 3x", true],
      ["sums", "4a 5b 6c", false],
      ["products", "1a 2x 3y", false],
    ]
  ) {
    using out = folderWith();
    const open = async (name, text) => {
      using _ = await ResultsFolder.open(out.path, await identityOf(name, tests(text)), []);
    };
    await open("sums", "1a 2b 3c");
    if (isSame) await open(name, now);
    else {assertMatch(
        await refusal(open(name, now)),
        name === "sums" ? /none of their inputs/ : /another exercise, "sums"/,
      );}
  }
});

Deno.test("a folder of the user's own is left as it is", async () => {
  using out = folderWith({ "grades.csv": "mine", "feedback/a.html": "<p>mine" });
  assertMatch(await refusal(ResultsFolder.open(out.path, { name: "" }, [])), /not empty/);
  assertEquals([...Deno.readDirSync(out.path)].length, 2);
});
