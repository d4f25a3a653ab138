// The built page under a path of its own, in the system's Chromium.
import { assertEquals } from "@std/assert";
import { chromium } from "playwright-core";
import { staticFile } from "../tasks/static_file.ts";
import axe from "axe-core";

export const PROJECT = `${import.meta.dirname}/../../..`;
export const program = (name) => Deno.readTextFileSync(`${PROJECT}/tests/programs/${name}`);

export function pageTest(name, test, options = {}) {
  Deno.test(name, { sanitizeOps: false, sanitizeResources: false }, async () => {
    const site = { served: [], refuse: undefined };
    const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, (request) => {
      const [, path = "missing"] = new URL(request.url).pathname.split("/some/path/");
      site.served.push(path);
      return site.refuse?.test(request.url)
        ? new Response("", { status: 503 })
        : staticFile(`${PROJECT}/dist/web`, `/${path}`);
    });
    site.address = `http://127.0.0.1:${server.addr.port}/some/path/`;
    const browser = await chromium.launch({
      executablePath: Deno.env.get("CHROMIUM") ?? "/usr/bin/chromium",
    });
    try {
      const context = await browser.newContext({ locale: "en-GB", ...options }),
        page = await context.newPage();
      const abroad = [], errors = [];
      context.on(
        "request",
        (request) =>
          new URL(request.url()).origin === new URL(site.address).origin ||
          abroad.push(request.url()),
      );
      page.on("pageerror", (error) => errors.push(error.message));
      page.setDefaultTimeout(Number(Deno.env.get("PATIENCE") ?? 240_000));
      await page.goto(site.address);
      await test(page, site);
      assertEquals({ abroad, errors }, { abroad: [], errors: [] });
    } finally {
      await browser.close();
      await server.shutdown();
    }
  });
}

export function give(page, label, name, content) {
  return page.getByLabel(label).locator("visible=true").setInputFiles({
    name,
    mimeType: "text/plain",
    buffer: Buffer.from(content),
  });
}

/** In light and dark, wide and narrow. */
export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  for (const [colorScheme, width] of [["dark", 360], ["light", 1280]]) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    const { violations } = await page.evaluate("axe.run()");
    const serious = violations.filter(({ impact }) =>
      impact === "serious" || impact === "critical"
    );
    assertEquals(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), []);
    assertEquals(await page.evaluate("document.documentElement.scrollWidth"), width);
  }
}
