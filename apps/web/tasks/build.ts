// Writes dist/web. Every address in it is relative, so it works under any path.

import type { Assets } from "../site/assets.ts";

const OUT = "../../dist/web";
const ENTRIES = ["page/main.tsx", "jobs/worker.ts", "running/runner.ts"];
const COMPILERS = {
  clang: { from: "node_modules/@yowasp/clang/gen", wanted: /./ },
  python: {
    from: "node_modules/pyodide",
    wanted: /^(pyodide(\.asm)?\.(mjs|wasm)|python_stdlib\.zip|pyodide-lock\.json)$/,
  },
};
/** Right programs of the test suite, and how each gets a slip. */
const EXAMPLES = {
  "poker-race": ["race", ["if (straight || category == FLUSH)", "if (straight)"], [
    "return 5, ranks",
    "return 5, grouped",
  ]],
  "poker-hands": ["duels", ["r[0] == r[3] || r[1] == r[4]", "r[1] == r[4]"], [
    "(4, 1): 7",
    "(4, 1): 3",
  ]],
  "set-i-mig": ["games", ["anna > ivet", "anna >= ivet"], ["anna > ivet", "anna >= ivet"]],
} as const;

const read = Deno.readTextFileSync;

function copyCompiler(
  name: string,
  { from, wanted }: { from: string; wanted: RegExp },
): Record<string, number> {
  Deno.mkdirSync(`${OUT}/${name}`);
  return Object.fromEntries(
    [...Deno.readDirSync(from)].filter((file) => wanted.test(file.name)).map((file) => {
      Deno.copyFileSync(`${from}/${file.name}`, `${OUT}/${name}/${file.name}`);
      return [`${name}/${file.name}`, Deno.statSync(`${from}/${file.name}`).size];
    }),
  );
}

function examples(): Assets["examples"] {
  return Object.fromEntries(
    Object.entries(EXAMPLES).map(([problem, [name, c, python]]) => [problem, {
      input: read(`../../tests/samples/${name}.in`),
      c: read(`../../tests/programs/${name}.c`).replace(c[0], c[1]),
      python: read(`../../tests/programs/${name}.py`).replace(python[0], python[1]),
    }]),
  );
}

/** Of every installed package but those that only build and test the page. */
function licences(): string {
  const folders = [...Deno.readDirSync("node_modules/.deno")].map(({ name }) => name).sort()
    .filter((name) => /.@\d/.test(name) && !/^(axe-core|playwright|fast-check|@zip)/.test(name))
    .map((name) =>
      `node_modules/.deno/${name}/node_modules/${name.replace(/(?<=.)@.*/, "").replace("+", "/")}`
    );
  const packages = folders.map((folder) => {
    const { name, version, license } = JSON.parse(read(`${folder}/package.json`));
    const texts = [...Deno.readDirSync(folder)].filter(({ name }) => /^licen[sc]e/i.test(name)).map(
      ({ name }) => read(`${folder}/${name}`),
    );
    return [`${name} ${version}: ${license}`, ...texts].join("\n\n");
  });
  return [`naipe\n\n${read("../../LICENSE")}`, read("static/notices.txt"), ...packages].join(
    `\n\n${"=".repeat(72)}\n\n`,
  );
}

Deno.mkdirSync(OUT, { recursive: true });
Deno.removeSync(OUT, { recursive: true });
const args = [
  "bundle",
  "--quiet",
  "--platform",
  "browser",
  "--minify",
  "--code-splitting",
  "--outdir",
  OUT,
  ...ENTRIES,
];
if (!new Deno.Command(Deno.execPath(), { args, stderr: "inherit" }).outputSync().success) {
  Deno.exit(1);
}
for (const name of ["index.html", "style.css"]) {
  Deno.copyFileSync(`static/${name}`, `${OUT}/${name}`);
}
const assets: Assets = {
  clang: copyCompiler("clang", COMPILERS.clang),
  python: copyCompiler("python", COMPILERS.python),
  examples: examples(),
};
Deno.writeTextFileSync(`${OUT}/assets.json`, JSON.stringify(assets));
Deno.writeTextFileSync(`${OUT}/licences.txt`, licences());
console.log("Wrote dist/web");
