import { assertEquals } from "@std/assert";
import { assertAccessible, pageTest } from "./browser.ts";

pageTest("the table gives odds and outs for cards and ranges, by keyboard too", async (page) => {
  await page.getByRole("link", { name: "Table" }).click();
  await page.getByText("15 outs for hand 1").waitFor();
  await assertAccessible(page);

  await page.getByLabel("Board").fill("");
  await page.getByLabel("Hand 1").fill("QQ+,AKs");
  await page.getByLabel("Hand 2").fill("22+,A3s+,Kx");
  await page.getByRole("alert").getByText('"Kx"').waitFor();
  await page.getByLabel("Hand 2").fill("22+,A3s+");
  await page.getByRole("button", { name: "Range" }).click();
  assertEquals(await page.locator(".grid [aria-pressed=true]").count(), 24);
  for (const key of ["Tab", ...new Array(12).fill("ArrowRight"), "Space"]) {
    await page.keyboard.press(key);
  }
  await page.getByRole("cell", { name: "70.40%" }).waitFor();
  await assertAccessible(page);

  await page.getByRole("button", { name: "Copy a link" }).click();
  await page.reload();
  assertEquals(await page.getByLabel("Hand 2").inputValue(), "22+,A3s+,A2s");
});
