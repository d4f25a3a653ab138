import { assert, assertEquals } from "@std/assert";
import { folderWith, lacks, readProjectFile, ROOT, spawnNaipe, WINDOWS } from "../support/naipe.ts";

const pathsIn = (folder) =>
  [...Deno.readDirSync(`${ROOT}/${folder}`)].flatMap(({ name, isDirectory }) =>
    isDirectory ? pathsIn(`${folder}/${name}`) : `${folder}/${name}`
  );
const PAGES = [
  "README.md",
  "CONTRIBUTING.md",
  "CHANGELOG.md",
  ...["cards", "poker-rules", "set-i-mig"].map((name) => `packages/${name}/README.md`),
  ...pathsIn("docs").filter((path) => path.endsWith(".md")),
];
const EXAMPLES = [...pathsIn("tests/samples"), ...pathsIn("tests/programs")];

/** What a line such as `echo "66 75" | naipe solve set-i-mig` shows. */
async function shownBy(line, cwd) {
  const [, count = Infinity, path] = /^(?:cat|head -n (\d+)) (.*)/.exec(line) ?? [];
  if (path) return Deno.readTextFileSync(`${cwd}/${path}`).split(/^/m).slice(0, count).join("");
  const [, echoed = "", command, target] = /^(?:echo (.*) \| )?naipe (.*?)(?: > (.*))?$/.exec(line);
  const words = (text) =>
    (text.match(/"[^"]*"|\S+/g) ?? []).map((word) => word.replaceAll('"', ""));
  // On a busy machine the usual limit could change a verdict, or cut the shrinking short.
  const patience = /^(judge|grade)/.test(command) ? ["--time-limit", "60"] : [];
  const child = spawnNaipe([...words(command), ...patience], {
    cwd,
    stdin: echoed ? "piped" : "null",
  });
  if (echoed) await new Blob([`${words(echoed).join(" ")}\n`]).stream().pipeTo(child.stdin);
  const { stdout, stderr } = await child.output();
  if (target) Deno.writeFileSync(`${cwd}/${target}`, stdout);
  return new Blob([target ? "" : stdout, stderr]).text();
}

for (const page of PAGES) {
  const blocks = [...readProjectFile(page).matchAll(/^```console\n(.*?)^```/gms)];
  const transcript = blocks.map(([, block]) => block).join("");
  if (!transcript) continue;
  // The transcripts show paths as Unix writes them.
  const ignore = WINDOWS || transcript.includes(".py") && lacks("python3") ||
    transcript.includes("naipe grade") && lacks("bwrap");
  Deno.test(`${page}: the transcripts are true`, { ignore }, async () => {
    using folder = folderWith(
      Object.fromEntries(EXAMPLES.map((path) => [path, readProjectFile(path)])),
    );
    let real = "";
    for (const [, line] of transcript.matchAll(/^\$ (.*)/gm)) {
      real += `$ ${line}\n${await shownBy(line, folder.path)}`;
    }
    assertEquals(real, transcript);
  });
}

Deno.test("every link in the manual leads to a file, and to its heading", () => {
  for (const page of PAGES) {
    for (
      const [link, path, anchor] of readProjectFile(page).matchAll(
        /\]\((?!https:)([^#)]+)#?(.*?)\)/g,
      )
    ) {
      const headings = readProjectFile(page.replace(/[^/]*$/, path)).match(/(?<=^#+ ).*/gm) ?? [];
      const anchors = headings.map((heading) => heading.toLowerCase().replaceAll(" ", "-"));
      assert(!anchor || anchors.includes(anchor), `${page}: ${link}`);
    }
  }
});
