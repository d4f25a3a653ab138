import { assert, assertEquals, assertMatch } from "@std/assert";
import { assertAccessible, choose, goTo, labelled, pageTest, press, reload } from "./browser.ts";

pageTest("the table gives odds and outs for cards and ranges, by keyboard too", async (page) => {
  await page.getByRole("link", { name: "Table" }).click();
  await page.getByText("15 outs for hand 1").waitFor();
  await page.getByText("Hand 1 has a flush draw").waitFor();
  assertMatch(
    await page.locator("#chances").innerText(),
    /flush\nHand 1\n3\d.\d\d%\nHand 2\n0.00%/i,
  );
  await assertAccessible(page);

  await labelled(page, "Board").fill("");
  await labelled(page, "Hand 1").fill("QQ+,AKs");
  await labelled(page, "Hand 2").fill("22+,A3s+,Kx");
  await page.getByRole("alert").getByText('"Kx"').waitFor();
  await labelled(page, "Hand 2").fill("22+,A3s+");
  await page.getByRole("button", { name: "Range" }).click();
  assertEquals(await page.locator(".grid [aria-pressed=true]").count(), 24);
  for (const key of ["Tab", ...new Array(12).fill("ArrowRight"), "Space"]) {
    await page.keyboard.press(key);
  }
  await page.getByRole("cell", { name: "70.40%" }).waitFor();
  await assertAccessible(page);

  await reload(page);
  assertEquals(await labelled(page, "Hand 2").inputValue(), "22+,A3s+,A2s");
});

const fill = async (page, fields) => {
  for (const [label, text] of Object.entries(fields)) await labelled(page, label).fill(text);
};

pageTest(
  "a hand is ahead until the last card, under its own number, and old odds go at once",
  async (page) => {
    await goTo(page, "Table");
    await page.getByText("Hand 2 is ahead").waitFor();
    assertEquals(await page.getByText("wins:").count(), 0);
    await press(page, "Add a hand");
    assertEquals(await page.getByRole("cell", { name: "%" }).count(), 0);
    await fill(page, { "Hand 1": "", "Hand 3": "As Ad", "Board": "2h 7h 9c 3s" });
    await page.getByText("2 outs for hand 2").waitFor();
    await fill(page, { Board: "2h 7h 9c 3s 4d" });
    await page.getByText("Hand 3 wins").waitFor();
    await labelled(page, "Hand 3").pressSequentially(" x");
    assertEquals(await page.getByText(/wins:|%/).count(), 0);
  },
);

pageTest("each game has its own fields, deck, example and grids", async (page) => {
  await goTo(page, "Table");
  await fill(page, { "Hand 1": "As Ad" });
  for (
    const rules of await page.getByRole("combobox", { name: "Rules" }).locator("option")
      .evaluateAll((options) => options.map(({ value }) => value))
  ) {
    await choose(page, "Rules", rules);
    await page.getByText(/ahead|it stands|wins:/).first().waitFor();
    assertEquals([
      await labelled(page, "Board").count(),
      await page.getByRole("button", { name: "Range" }).count(),
      await page.locator(".grid button").count(),
    ], [
      +/standard|omaha|short/.test(rules),
      +/standard|short/.test(rules),
      rules === "short-deck" ? 36 : 52,
    ], rules);
    assertEquals(await page.evaluate("document.documentElement.scrollWidth"), 360, rules);
  }
  await choose(page, "Rules", "poker-race");
  await fill(page, { "Hand 1": "Ah" });
  await press(page, "A♥");
  assertEquals(await labelled(page, "Hand 1").inputValue(), "Ah Ah");
  await choose(page, "Rules", "poker-hands");
  await page.getByText(/Hand 2 wins.*Ace beats King/).waitFor();
  await fill(page, { "Hand 1": "As Ad", "Hand 2": "Ks Kd" });
  await page.getByRole("alert").waitFor();
  await choose(page, "Rules", "razz");
  await press(page, "Add a hand");
  assertEquals(await labelled(page, "Hand 3").inputValue(), "");
  await choose(page, "Rules", "standard");
  assertEquals(await labelled(page, "Hand 1").inputValue(), "As Ad");
}, { viewport: { width: 360, height: 740 } });

pageTest(
  "a click on a grid keeps what was typed, and the keyboard alone can aim it",
  async (page) => {
    await goTo(page, "Table");
    for (
      const [typed, cell, left] of [
        ["QQ+,AKs,Kx", "22", "QQ+,AKs,Kx,22"],
        ["TT+,AKs:0.5", "TT", "JJ+,AKs:0.5"],
        ["A2s+:0.5, AhKd", "A7s", "A2s-A6s:0.5,A8s+:0.5, AhKd"],
        ["AK,77", "AKo", "AKs,77"],
        ["[50]AA,KK[/50]", "KK", "[50]AA,KK[/50],KK:0"],
        ["QQ+,KK:0", "22", "QQ+,KK:0, 22"],
        ["AA:100,KK:50", "TT", "AA:100,KK:50,TT:100"],
        ["QQ+;AKs;", "JJ", "QQ+,AKs,JJ"],
        ["AhKh,AsKs,AdKd", "99", "AhKh,AsKs,AdKd,99"],
      ]
    ) {
      await fill(page, { "Hand 1": typed });
      await press(page, cell);
      assertEquals(await labelled(page, "Hand 1").inputValue(), left);
    }

    await fill(page, { "Hand 1": "QQ:0.5,AhKh" });
    for (const _ of ["off", "on"]) await press(page, "QQ");
    assertEquals(await labelled(page, "Hand 1").inputValue(), "AhKh,QQ:0.5");
    await press(page, "Bring it back");
    assertEquals(await labelled(page, "Hand 1").inputValue(), "QQ:0.5,AhKh");
    await fill(page, { "Hand 1": "Ah Kx" });
    await press(page, "Cards");
    await press(page, "2♠");
    assertEquals(await labelled(page, "Hand 1").inputValue(), "Ah Kx 2s");

    await page.getByRole("combobox", { name: "The grid fills" }).focus();
    await page.keyboard.press("Home");
    await labelled(page, "Board").focus();
    while (!await page.evaluate("!!document.activeElement.closest('.grid')")) {
      await page.keyboard
        .press("Tab");
    }
    await page.keyboard.press("Space");
    assertMatch(await labelled(page, "Board").inputValue(), /^2h 7h 9c \w\w$/);
  },
);

pageTest("on a phone the cells can be hit, and the odds are in view", async (page) => {
  await goTo(page, "Table");
  await fill(page, { "Hand 1": "QQ+,AKs,AQs,AJs,KQs" });
  const share = page.getByRole("cell", { name: "%" }).last(),
    { y, height } = await share.boundingBox();
  assert(y + height + await page.evaluate("scrollY") < 740, `${y}`);
  for (const grid of ["Hand 1", "Board"]) {
    await labelled(page, grid).click();
    assert(
      await page.locator(".grid button").evaluateAll((cells) =>
        cells.every((cell) =>
          cell.offsetWidth >= 24 && cell.scrollWidth <= cell.clientWidth &&
          parseFloat(getComputedStyle(cell).fontSize) >= 11
        )
      ),
    );
  }
}, { viewport: { width: 360, height: 740 } });
