// Nothing typed is lost, and a result belongs to its inputs.

import { assert, assertEquals, assertMatch } from "@std/assert";
import {
  assertAccessible,
  choose,
  drop,
  editorText,
  give,
  goTo,
  judgedOn,
  labelled,
  pageTest,
  paste,
  press,
  program,
  PROJECT,
  reload,
  startOn,
} from "./browser.ts";

const RIGHT = program("games.cjs");
const inputOf = (page) => page.getByLabel("Type an input");

for (const inFirefox of [false, true]) {
  const browser = inFirefox ? "Firefox" : "Chromium";

  pageTest(
    `${browser}: each problem and language keeps its program, through quick keys, a reload and an example`,
    async (page) => {
      await page.locator(".cm-content").click();
      await page.keyboard.type("// mine, typed with no pause");
      await reload(page);
      await page.locator(".cm-content").click();
      await page.keyboard.press("Control+z");
      assertEquals(await editorText(page), "// mine, typed with no pause");

      await choose(page, "Problem", "set-i-mig");
      await choose(page, "Written in", "javascript");
      assertEquals(await editorText(page), "");
      await paste(page, "// second");
      await press(page, "Try an example");
      assertMatch(await editorText(page), /anna_wins/);
      await reload(page);
      await press(page, "Back to my program");
      assertEquals(await editorText(page), "// second");

      await drop(page.locator(".cm-content"), { "third.js": "// third" });
      await page.getByText("// third").waitFor();
      await press(page, "Bring it back");
      assertEquals(await editorText(page), "// second");
      await choose(page, "Problem", "poker-race");
      await choose(page, "Written in", "cpp");
      assertEquals(await editorText(page), "// mine, typed with no pause");
    },
    { inFirefox },
  );

  pageTest(
    `${browser}: an input and a table last through other screens, Back and a reload`,
    async (page) => {
      await choose(page, "Problem", "set-i-mig");
      await goTo(page, "Explain");
      await inputOf(page).fill("7566");
      await goTo(page, "Table");
      await labelled(page, "Hand 1").fill("As Ad");
      await page.goBack();
      await page.getByText("Round 2: Ivet wins").waitFor();
      await inputOf(page).fill("75");
      await page.goBack();
      await reload(page);
      await goTo(page, "Explain");
      assertEquals(await inputOf(page).inputValue(), "75");
      await goTo(page, "Table");
      assertEquals(await labelled(page, "Hand 1").inputValue(), "As Ad");
      await page.getByText("outs for hand 2").waitFor();
    },
    { inFirefox },
  );
}

pageTest("Firefox judges each language, and downloads each compiler once", async (page, site) => {
  for (const visit of [1, 2]) {
    for (const name of ["games.c", "games.py", "games.cjs"]) {
      assertEquals(
        (await judgedOn(page, "set-i-mig", name, program(name))).verdict,
        "AC",
        `${name}, visit ${visit}`,
      );
    }
    await reload(page);
  }
  const large = site.served.filter((path) => /\.(wasm|tar|zip)$/.test(path));
  assertEquals([large.length, new Set(large).size], [7, 7]);
}, { inFirefox: true });

pageTest("a program whose first worker never answers is still judged", async (page, site) => {
  site.before = `self.addEventListener("message", (event) => {
    if (!event.data.javascript) return;
    const request = new XMLHttpRequest();
    request.open("GET", "${site.address}index.html?may-answer", false);
    request.send();
    if (request.status === 503) event.stopImmediatePropagation();
  });`;
  let starts = 0;
  site.refuse = { test: (address) => address.endsWith("may-answer") && starts++ === 0 };
  await reload(page);
  assertEquals([(await judgedOn(page, "set-i-mig", "a.js", RIGHT)).verdict, starts], ["AC", 2]);
});

pageTest(
  "it works without the iterator helpers, groupBy and streams that can be iterated",
  async (page, site) => {
    site.before = `
    const shared = Iterator.prototype;
    for (const name of Object.getOwnPropertyNames(shared)) delete shared[name];
    delete globalThis.Iterator; delete Map.groupBy; delete Object.groupBy; delete Array.fromAsync;
    delete ReadableStream.prototype[Symbol.asyncIterator]; delete ReadableStream.prototype.values;`;
    await reload(page);
    const { findings } = await judgedOn(
      page,
      "set-i-mig",
      "a.js",
      RIGHT.replace("anna > ivet", "anna >= ivet"),
    );
    assertMatch(findings[0], /same total/);
    await page.getByRole("link", { name: "Explain this case" }).first().click();
    await page.locator(".case").waitFor();
    await goTo(page, "Table");
    await page.getByText("15 outs for hand 1").waitFor();
    await press(page, "Range");
    assertEquals(await page.locator(".grid button").count(), 169);
  },
);

pageTest(
  "a report is marked as old when its program changes, and goes with its problem or language",
  async (page) => {
    const verdicts = page.locator("#verdict");
    await judgedOn(page, "set-i-mig", "a.js", RIGHT);
    await page.getByText("Credit: 100%").waitFor();
    await paste(page, "oops");
    await page.getByText("You have changed the program").waitFor();
    await assertAccessible(page);
    await choose(page, "Written in", "c");
    assertEquals(await verdicts.count(), 0);

    await judgedOn(page, "set-i-mig", "a.js", RIGHT);
    await goTo(page, "Explain");
    await choose(page, "Problem", "poker-hands");
    await goTo(page, "Check my program");
    assertEquals(await verdicts.count(), 0);
    assertMatch(await page.locator("#statement").innerText(), /Each line is a duel.*Black: 2H 3D/s);
  },
);

pageTest(
  "a paste never changes the language, and one that the page cannot run is named",
  async (page) => {
    for (
      const source of [
        "#include <stdio.h>\nint main() { bool b = true; int &r = *new int; }",
        "const int N = 2500;\nint main() { return 0; } // no include",
      ]
    ) {
      await paste(page, source);
      assertEquals([
        await page.getByLabel("Written in").inputValue(),
        await page.getByText("It looks like").count(),
      ], ["cpp", 0]);
    }
    await paste(page, "for line in open(0):\n    print(line)");
    await press(page, "It looks like Python: switch");
    assertEquals(await page.getByLabel("Written in").inputValue(), "python");
    assertMatch(await editorText(page), /^for line/);

    for (
      const act of [
        () =>
          paste(page, "public class Main { public static void main(String[] a) {} }").then(() =>
            press(page, "Check")
          ),
        () => give(page, "Open a file", "Main.java", "class Main {}"),
      ]
    ) {
      await reload(page);
      await act();
      await page.getByRole("alert").getByText("This is Java").waitFor();
      assert(await page.getByRole("button", { name: "Download the test" }).isVisible());
    }
  },
);

pageTest("a program runs on the user's own input, beside the right output", async (page) => {
  await choose(page, "Problem", "set-i-mig");
  await choose(page, "Written in", "javascript");
  await paste(page, RIGHT.replace("anna > ivet", "anna >= ivet"));
  await page.getByText("Run it on an input of your own").click();
  for (
    const [input, said] of [["75", /is right.*1 0.*1 0/s], [
      "75 66",
      /not right.*1 0\n0 1.*1 0\n1 0/s,
    ], ["7s", /does not allow this input/]]
  ) {
    await page.getByLabel("Your input").fill(input);
    assertEquals(await page.locator("#trial").count(), 0);
    await press(page, "Run");
    assertMatch(await page.locator("#trial").innerText(), said);
  }
  await page.getByLabel("Your input").fill("6X");
  await press(page, "Run");
  await page.getByRole("alert").getByText('"X"').waitFor();
});

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

async function copiedLink(page, name = "Copy a link") {
  await press(page, name);
  await page.getByRole("button", { name: /^Copi(ed|at)$/ }).waitFor();
  return await page.evaluate("navigator.clipboard.readText()");
}

async function elsewhere(page, link) {
  const other = await (await page.context().browser().newContext({ locale: "en-GB" })).newPage();
  other.setDefaultTimeout(240_000);
  await other.goto(link);
  return other;
}

pageTest("a link carries a teacher's rules, and the language", async (page) => {
  await give(page, "Open house rules", "a.yml", "problem: set-i-mig\nrules:\n  limt: 9");
  await page.getByRole("alert").getByText(":3:3: limt").waitFor();
  await give(
    page,
    "Open house rules",
    "a.yml",
    `${Deno.readTextFileSync(`${PROJECT}/tests/samples/nine.yml`)}# Pau's PRIVATE note\n`,
  );
  await page.getByRole("heading", { name: "Nine and a half" }).waitFor();
  const link = await copiedLink(page);
  assertEquals(link.includes("PRIVATE"), false);
  const student = await elsewhere(page, link);
  await student.getByRole("heading", { name: "Nine and a half" }).waitFor();
  assertMatch(
    (await judgedOn(student, "house", "a.js", RIGHT)).findings[0],
    /rules of the original problem/,
  );
  await student.getByRole("link", { name: "Explain this case" }).first().click();
  await student.locator(".case").getByText(/9½|8 or more|short of 8/).first().waitFor();

  await goTo(page, "Explain");
  await page.getByLabel("Language", { exact: true }).selectOption("ca");
  await (await elsewhere(page, await copiedLink(page, "Copia un enllaç"))).getByText("Ronda 1")
    .first().waitFor();
}, CLIPBOARD);

pageTest("the address and the table always agree, and a link can be undone", async (page, site) => {
  const hand = labelled(page, "Hand 1"), first = `${site.address}#table?hands=As+Ad|Ks+Kd`;
  async function assertShows(cards) {
    await page.waitForFunction(
      (cards) => document.querySelectorAll(".cards-field input")[2]?.value === cards,
      cards,
    );
    assert(page.url().includes(`hands=${cards.replace(" ", "+")}`), page.url());
  }
  await page.goto(first);
  await hand.fill("Js Jd");
  const copied = await copiedLink(page);
  await page.goto(first);
  await assertShows("As Ad");
  await hand.fill("Qs Qd");
  await page.goto(copied);
  await assertShows("Js Jd");
  await reload(page);
  await assertShows("Js Jd");
  await press(page, "Bring it back");
  await assertShows("Qs Qd");
}, CLIPBOARD);

pageTest("a second tab does not write an older program over a newer one", async (page, site) => {
  await paste(page, "// first");
  const other = await page.context().newPage();
  await other.goto(site.address);
  await paste(other, "// second");
  await page.locator(".cm-content").getByText("// second").waitFor();
  await press(page, "Bring it back");
  await other.locator(".cm-content").getByText("// first").waitFor();
});

pageTest(
  "typing goes on through a verdict, over an example, and with the program's indent",
  async (page) => {
    await choose(page, "Problem", "set-i-mig");
    await press(page, "Try an example");
    await page.locator(".cm-content").click();
    await page.keyboard.press("Control+a");
    await page.keyboard.type("if a:\nif b:\nc");
    assertEquals(await editorText(page), "if a:\n    if b:\n        c");
    await press(page, "Try an example");
    assertMatch(await editorText(page), /anna_wins/);

    await choose(page, "Written in", "javascript");
    await paste(page, `${RIGHT}// `);
    await page.keyboard.press("Control+Enter");
    await page.locator("#verdict").waitFor();
    await page.keyboard.type("still here");
    assertMatch(await editorText(page), /still here$/);
  },
);

pageTest("a check that is stopped says so, and can be started again", async (page) => {
  await startOn(
    page,
    "set-i-mig",
    "a.js",
    `if (!self.hasRun) for (const end = Date.now() + 1500; Date.now() < end;) self.hasRun = true;\n${RIGHT}`,
  );
  await page.getByText("Run it on an input of your own").click();
  await press(page, "Run");
  await page.locator("#trial").waitFor();
  await press(page, "Start again");
  await page.getByRole("heading", { name: /^AC/ }).waitFor();
});
