import { assert, assertEquals, assertMatch } from "@std/assert";
import {
  assertAccessible,
  choose,
  drop,
  give,
  goTo,
  pageTest,
  press,
  PROJECT,
  reload,
} from "./browser.ts";

pageTest("the first screen is small, and follows the browser's language", async (page, site) => {
  await page.getByText("Per què està malament").waitFor();
  let bytes = 0;
  for (const path of site.served) {
    const file = await Deno.open(`${PROJECT}/dist/web/${path || "index.html"}`);
    bytes +=
      (await new Response(file.readable.pipeThrough(new CompressionStream("gzip"))).arrayBuffer())
        .byteLength;
  }
  console.log(`first screen: ${Math.round(bytes / 1000)} KB gzipped`);
  assert(bytes < 300_000);
  await assertAccessible(page);
  await page.getByLabel("Llengua", { exact: true }).selectOption("es");
  await reload(page);
  await page.getByText("¿Por qué está mal").waitFor();
}, { locale: "ca-ES" });

pageTest(
  "a link opens its case, with the deciding card marked and a bad line in place",
  async (page, site) => {
    const input = "Black: 2H 3D 5S 9C KD  White: 2C 3H 4S 8C KH\n2H 3D 5X\n";
    await page.goto(
      `${site.address}#explain?${new URLSearchParams({ problem: "poker-hands", input })}`,
    );
    await page.getByRole("heading", { name: "Black wins. - with high card: 9" }).waitFor();
    assertEquals(
      (await page.locator(".hand .marked").allTextContents()).map((text) => text.slice(0, 2)),
      ["9♣", "8♣"],
    );
    assertEquals(await page.locator("mark").innerText(), "5X");
    await assertAccessible(page);

    await page.getByLabel("Problem").last().selectOption("set-i-mig");
    await page.getByLabel("Type an input").fill("7566");
    await reload(page);
    await page.getByText("Round 2: Ivet wins").waitFor();
  },
);

pageTest("a file of 100 MB is solved and checked", async (page) => {
  const folder = Deno.makeTempDirSync(),
    sample = (name) => Deno.readTextFileSync(`${PROJECT}/tests/samples/${name}`);
  const answers = sample("duels.out").repeat(560_000);
  Deno.writeTextFileSync(`${folder}/in`, sample("duels.in").repeat(560_000));
  Deno.writeTextFileSync(`${folder}/out`, answers.replace(/Tie\.\n$/, "White wins.\n"));
  await page.getByLabel("Problem").selectOption("poker-hands");
  await page.getByRole("link", { name: "Explain" }).click();
  await page.getByLabel("Type an input").waitFor();
  await page.getByLabel("Open a file").last().setInputFiles(`${folder}/in`);
  await page.getByText("2,240,000 answers").waitFor();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Download the answers" }).click(),
  ]);
  assert(Deno.readTextFileSync(await download.path()) === answers);
  await page.getByLabel("Check a file of answers").setInputFiles(`${folder}/out`);
  await page.locator("progress[value]").waitFor();
  await page.getByText("1 wrong in 2,240,000 answers").waitFor();
  await page.getByText("Answer 2,240,000, line 2,240,000").waitFor();
  Deno.removeSync(folder, { recursive: true });
});

async function explainScreen(page) {
  await choose(page, "Problem", "set-i-mig");
  await goTo(page, "Explain");
  return page.getByRole("textbox");
}

pageTest("any case can be reached, and the first wrong answer is gone to", async (page) => {
  const box = await explainScreen(page), first = page.locator(".case > .soft:first-child").first();
  await give(page, "Open a file", "in", `${"66\n".repeat(299)}75\n`);
  await page.getByText("300 answers").waitFor();
  await press(page, "Later");
  await page.getByText("Answer 21, line 21").waitFor();
  await page.getByLabel("Answer number").fill("250");
  await page.keyboard.press("Enter");
  await page.getByText("Answer 250, line 250").waitFor();

  await drop(page.getByText("Check a file of answers"), { out: "0 1\n".repeat(300) });
  await page.getByText("1 wrong in 300 answers").waitFor();
  assertEquals(await first.innerText(), "Answer 300, line 300: 75");
  await assertAccessible(page);
  await box.fill("66\n".repeat(300));
  assertEquals(await page.getByText("1 wrong in").count(), 0);
  await page.getByText("0 wrong in 300 answers").waitFor();
});

pageTest("errors come first, with a way to their line", async (page) => {
  const box = await explainScreen(page);
  await box.fill(`${"66\n".repeat(299)}6X\n`);
  await press(page, "Go to the line");
  assertEquals(await page.getByRole("heading", { level: 2 }).first().innerText(), "Line 300");
  assertEquals(
    await box.evaluate((area) => area.value.slice(area.selectionStart, area.selectionEnd)),
    "6X",
  );
});

pageTest(
  "a large file is shown, cannot be edited, and is read whole under any problem",
  async (page) => {
    const box = await explainScreen(page);
    await box.fill("7566");
    const runners = Array.from(
      { length: 1000 },
      (_, i) => `R${`${i}`.replace(/\d/g, (digit) => "abcdefghij"[digit])} 2H 3D 5S 9C KD  \n`,
    );
    await give(page, "Open a file", "race", `1000\n${runners.join("")}`);
    await page.getByText("more errors").waitFor();
    await choose(page, "Problem", "poker-race");
    await page.getByText("1,000 answers").waitFor();
    assertEquals([await page.locator(".finding").count(), await box.isEditable()], [0, false]);
    assertMatch(await box.inputValue(), /^1000\nRa 2H/);
    await press(page, "Close race");
    await choose(page, "Problem", "set-i-mig");
    assertEquals(await box.inputValue(), "7566");
  },
);

pageTest(
  "an input and its answers come in one drop, and every wrong one and round is reached",
  async (page, site) => {
    await explainScreen(page);
    await drop(page.locator("header"), {
      "a.out": `${"9 9\n".repeat(7)}0 60\n`,
      "a.in": `${"66\n".repeat(7)}${"66".repeat(60)}\n`,
    });
    await page.getByText("7 wrong in 8 answers").waitFor();
    await page.getByRole("button", { name: "Explain this case" }).last().click();
    await page.locator(".case:focus").getByText("Answer 5, line 5").waitFor();
    await press(page, "Next wrong one");
    await press(page, "Next wrong one");
    await page.locator(".case").first().getByText(/Answer 7, line 7/).waitFor();
    await page.getByText("The file has: 9 9").waitFor();
    await press(page, "Show more");
    await page.getByText("Round 60:").waitFor();

    await page.goto(`${site.address}#explain?problem=poker-hands`);
    await page.getByText("4 answers", { exact: true }).waitFor();
    await give(page, "Check a file of answers", "b.out", "Tie.\n");
    await page.getByText("wrong in 4 answers").waitFor();
    await reload(page);
    await page.getByText("Open b.out again").waitFor();
  },
);

pageTest(
  "a link to the sample shows the sample, and a file that has changed is asked for again",
  async (page) => {
    const box = await explainScreen(page);
    const [link, sample] = [page.url(), await box.inputValue()];
    await box.fill("6X");
    await page.goto("about:blank");
    await page.goto(link);
    assertEquals(await box.inputValue(), sample);

    const path = Deno.makeTempFileSync();
    Deno.writeTextFileSync(path, "0 1\n");
    await page.getByLabel("Check a file of answers").setInputFiles(path);
    await page.getByText(/wrong in/).waitFor();
    Deno.writeTextFileSync(path, "1 0\n1 0\n");
    await box.fill("66");
    await page.getByText("has changed on your disk").waitFor();
    Deno.removeSync(path);
  },
);
