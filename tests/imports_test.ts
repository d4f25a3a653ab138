import { assert, assertEquals } from "@std/assert";
import { readProjectFile, ROOT } from "./support/naipe.ts";

const MAY_IMPORT = {
  "packages/cards": [],
  "packages/poker-rules": ["cards"],
  "packages/set-i-mig": ["cards"],
  "apps/batch-runner": ["cards", "poker-rules", "set-i-mig"],
  "apps/cli": ["cards", "poker-rules", "batch-runner"],
};

function sourcesUnder(folder) {
  return [...Deno.readDirSync(`${ROOT}/${folder}`)].flatMap(({ name, isDirectory }) =>
    isDirectory
      ? sourcesUnder(`${folder}/${name}`)
      : /(?<!_test)\.ts$/.test(name)
      ? [`${folder}/${name}`]
      : []
  );
}

Deno.test("imports go one way, through each member's mod.ts, and libraries do no I/O", () => {
  assertEquals(Object.keys(MAY_IMPORT), JSON.parse(readProjectFile("deno.json")).workspace);
  for (const [member, allowed] of Object.entries(MAY_IMPORT)) {
    for (const path of sourcesUnder(member)) {
      const code = readProjectFile(path).replace(/\/\*\*.*?\*\//gs, "");
      for (const [, name] of code.matchAll(/(?:from |import\()\s*"([^"]+)"/g)) {
        if (name.startsWith("@naipe/")) {
          assert(allowed.includes(name.slice(7)), `${path} imports ${name}`);
        }
        if (!name.startsWith(".") || name.endsWith("/package.json")) continue;
        assert(
          new URL(name, `file:///${path}`).pathname.startsWith(`/${member}/`),
          `${path} imports ${name}`,
        );
      }
      if (member.startsWith("packages")) assert(!/\b(Deno|console|process)\./.test(code), path);
    }
  }
});
