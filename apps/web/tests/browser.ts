// The built page under a path of its own, in the system's Chromium or Firefox.
import { assertEquals } from "@std/assert";
import { chromium, firefox } from "playwright-core";
import { staticFile } from "../tasks/static_file.ts";
import axe from "axe-core";

export const PROJECT = `${import.meta.dirname}/../../..`;
export const program = (name) => Deno.readTextFileSync(`${PROJECT}/tests/programs/${name}`);

export function pageTest(name, test, { inFirefox = false, ...options } = {}) {
  Deno.test(name, { sanitizeOps: false, sanitizeResources: false }, async () => {
    const site = { served: [], refuse: undefined };
    const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, (request) => {
      const [, path = "missing"] = new URL(request.url).pathname.split("/some/path/");
      site.served.push(path);
      if (site.before && path === "site/older_browsers.js") {
        const script = `import "./before.js"; import "./real_older_browsers.js";`;
        return new Response(script, { headers: { "content-type": "text/javascript" } });
      }
      if (path === "site/before.js") {
        return new Response(site.before, { headers: { "content-type": "text/javascript" } });
      }
      return site.refuse?.test(request.url)
        ? new Response("", { status: 503 })
        : staticFile(`${PROJECT}/dist/web`, `/${path.replace("real_", "")}`);
    });
    site.address = `http://127.0.0.1:${server.addr.port}/some/path/`;
    // Playwright 1.65 and later send Firefox 153 a command that it does not know.
    const browser = await (inFirefox
      ? firefox.launch({
        channel: "moz-firefox",
        executablePath: Deno.env.get("FIREFOX") ?? "/usr/bin/firefox-esr",
      })
      : chromium.launch({ executablePath: Deno.env.get("CHROMIUM") ?? "/usr/bin/chromium" }));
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

export const labelled = (page, label) =>
  page.getByLabel(label, { exact: true }).locator("visible=true");
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
/** The screen changes a moment after the click, and until then the old one's controls would be found. */
export async function goTo(page, name) {
  const link = page.getByRole("link", { name, exact: true });
  await link.click();
  await link.and(page.locator('[aria-current="page"]')).waitFor();
}
export const choose = (page, label, value) =>
  page.getByRole("combobox", { name: label, exact: true }).selectOption(value);
/** From within the page. From outside it could overtake the last change of address, which would then look like a link. */
export const reload = (page) =>
  Promise.all([page.waitForEvent("load"), page.evaluate("setTimeout(() => location.reload())")]);
export const editorText = (page) =>
  page.locator(".cm-content").evaluate((editor) =>
    editor.querySelector(".cm-placeholder") ? "" : editor.innerText.trim()
  );

/** Over all that the editor has. */
export async function paste(page, text) {
  await page.locator(".cm-content").click();
  await page.keyboard.press("Control+a");
  await page.locator(".cm-content").evaluate((editor, text) => {
    const event = new Event("paste", { bubbles: true, cancelable: true });
    event.clipboardData = { getData: () => text };
    editor.dispatchEvent(event);
  }, text);
}

/** `files` are texts, by name. */
export async function drop(target, files) {
  await target.evaluate((element, files) => {
    const dataTransfer = new DataTransfer();
    for (const name in files) dataTransfer.items.add(new File([files[name]], name));
    element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, files);
}

/** Opens a program and presses Check. It gives the heading of the result, and the findings. */
export async function judgedOn(page, problem, name, source) {
  await startOn(page, problem, name, source);
  return {
    verdict: (await page.locator("#verdict").innerText()).split(" ·")[0],
    findings: await page.locator(".finding h3").allInnerTexts(),
  };
}

export async function startOn(page, problem, name, source) {
  await choose(page, "Problem", problem);
  await give(page, "Open a file", name, source);
  await page.waitForFunction((source) => {
    const [problem, language] = ["problem", "source-language"].map((key) =>
      localStorage[`naipe:${key}`]
    );
    return localStorage[`naipe:program:${problem}:${language}`] === source;
  }, source);
  await press(page, "Check");
  await page.locator("#report.old").waitFor({ state: "detached" });
}

export async function byCommand(problem, name, source) {
  const folder = Deno.makeTempDirSync();
  Deno.writeTextFileSync(`${folder}/${name}`, source);
  const args = ["task", "--quiet", "naipe", "judge", problem, `${folder}/${name}`, "--json"];
  const { stdout } = await new Deno.Command(Deno.execPath(), { args, cwd: PROJECT }).output();
  Deno.removeSync(folder, { recursive: true });
  const { verdict, failure } = JSON.parse(new TextDecoder().decode(stdout));
  return {
    verdict,
    findings: (failure?.findings ?? []).map(({ text }) => text.replace(/ Rule: .*/, "")),
  };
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
