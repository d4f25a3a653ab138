import { assert, assertEquals } from "@std/assert";
import { assertAccessible, pageTest, PROJECT } from "./browser.ts";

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
  await page.reload();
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
    await page.getByRole("button", { name: "Copy a link" }).click();
    await page.reload();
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
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Download the answers" }).click(),
  ]);
  assert(Deno.readTextFileSync(await download.path()) === answers);
  await page.getByLabel("Check a file of answers").setInputFiles(`${folder}/out`);
  await page.locator("progress[value]").waitFor();
  await page.getByText("1 wrong in 2,240,000 answers").waitFor();
  Deno.removeSync(folder, { recursive: true });
});
