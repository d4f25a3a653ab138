// The rules of the map in CONTRIBUTING.md.

import { PROBLEM_NAMES } from "@naipe/solvers";
import { assert, assertEquals } from "@std/assert";
import { readProjectFile, ROOT } from "./support/naipe.ts";

/** The map: the members that each may import. */
const MAY_IMPORT = {
  "apps/cli":
    "batch-runner grader terminal lessons tutor solvers table streaming language poker-rules cards",
  "apps/grader": "terminal tutor solvers streaming language",
  "apps/web": "lessons tutor solvers table streaming language poker-rules cards",
  "packages/lessons": "tutor solvers table streaming language poker-rules set-i-mig cards",
  "packages/tutor": "solvers streaming language cards",
  // This half solves, and imports nothing of the half above, which teaches.
  "apps/batch-runner": "terminal solvers streaming language",
  "packages/terminal": "solvers table streaming language poker-rules cards",
  "packages/solvers": "table streaming language poker-rules set-i-mig cards",
  "packages/table": "language poker-rules cards",
  "packages/streaming": "language",
  "packages/language": "",
  "packages/poker-rules": "cards",
  "packages/set-i-mig": "cards",
  "packages/cards": "",
};
const MEMBERS = Object.keys(MAY_IMPORT);
const MAY_TOUCH_THE_SYSTEM = ["apps/cli", "apps/batch-runner", "apps/grader", "packages/terminal"];
const PROBLEM_SHAPE = {
  solvers: "answer.ts explain.ts mod.ts read.ts solve.ts validate.ts fast phrases".split(" "),
  lessons: "exercise.ts generate.ts slips.ts phrases".split(" "),
};

const entries = (folder) => [...Deno.readDirSync(`${ROOT}/${folder}`)];
const folderOf = (path) => path.replace(/\/[^/]*$/, "");
const memberOf = (path) => MEMBERS.find((member) => path.startsWith(`${member}/`));

function sourcesUnder(folder) {
  return entries(folder).flatMap(({ name, isDirectory }) => {
    if (isDirectory) return name === "node_modules" ? [] : sourcesUnder(`${folder}/${name}`);
    return /(?<!_test)\.tsx?$/.test(name) ? [`${folder}/${name}`] : [];
  });
}

const SOURCES = MEMBERS.flatMap(sourcesUnder).map((path) => {
  const code = readProjectFile(path).replace(/^ *(\/\*\*.*?\*\/|\/\/[^\n]*)/gms, "");
  const names = Array.from(
    code.matchAll(/(?:\bfrom |\bimport[( ])\s*"([^"]+)"/g),
    ([, name]) => name,
  );
  const local = names.filter((name) => name.startsWith(".") && !name.endsWith("/package.json"))
    .map((name) => new URL(name, `file:///${path}`).pathname.slice(1));
  return { path, code, names, local, member: memberOf(path) };
});

function importsGoDown() {
  for (const { path, names, local, member } of SOURCES) {
    for (const target of local) assertEquals(memberOf(target), member, `${path} imports ${target}`);
    const below = MEMBERS.slice(MEMBERS.indexOf(member) + 1).map((each) => each.split("/")[1]);
    for (const name of names.filter((name) => name.startsWith("@naipe/"))) {
      const other = name.split("/")[1];
      assert(
        below.includes(other) && MAY_IMPORT[member].split(" ").includes(other),
        `${path} imports ${name}`,
      );
    }
  }
}

function onlySomeTouchTheSystem() {
  for (const { path, code, names, member } of SOURCES) {
    if (MAY_TOUCH_THE_SYSTEM.includes(member) || /^apps\/web\/(tasks|tests)\//.test(path)) continue;
    assert(
      !/\b(Deno|console|process)\./.test(code.replace(/`[^`]*`|"process\.\w+"/g, "")),
      `${path} touches the system`,
    );
    assert(!names.some((name) => /^(node:|@naipe\/terminal)/.test(name)), `${path} needs a system`);
  }
}

function noFoldersInACircle() {
  const imported = Map.groupBy(SOURCES, ({ path }) => folderOf(path));
  const cleared = new Set();
  function visit(folder, trail) {
    assert(!trail.includes(folder), `a circle: ${[...trail, folder].join(" → ")}`);
    if (cleared.has(folder)) return;
    for (const next of (imported.get(folder) ?? []).flatMap(({ local }) => local.map(folderOf))) {
      if (next !== folder) visit(next, [...trail, folder]);
    }
    cleared.add(folder);
  }
  for (const folder of imported.keys()) visit(folder, []);
}

Deno.test("imports go down the map, few members touch the system, and no folders form a circle", () => {
  const onDisk = ["apps", "packages"].flatMap((top) =>
    entries(top).map(({ name }) => `${top}/${name}`)
  );
  assertEquals(new Set(MEMBERS), new Set(onDisk));
  importsGoDown();
  onlySomeTouchTheSystem();
  noFoldersInACircle();
});

Deno.test("every problem's folder has the same shape", () => {
  for (const problem of PROBLEM_NAMES) {
    for (const [member, shape] of Object.entries(PROBLEM_SHAPE)) {
      const names = entries(`packages/${member}/${problem}`).map(({ name }) => name);
      assertEquals(shape.filter((name) => !names.includes(name)), [], problem);
    }
  }
});
