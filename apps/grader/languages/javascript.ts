import { dirname, join } from "@naipe/terminal/paths";
import PROBE from "../probes/probe.mjs" with { type: "text" };
import { captures, groupsOf, partsOf, type Recipe, type Toolchain } from "./language.ts";
import { heapMib, machineRoom } from "./room.ts";
import type { Sources } from "./sources.ts";

/** Left to itself, V8 lets garbage pile up to a share of the machine's memory. */
const heapFlag = (memoryBytes?: number): string => `--max-old-space-size=${heapMib(memoryBytes)}`;

const ENDINGS = ["", ".js", ".cjs", ".ts", "/index.js", "/index.ts"];
const IMPORTED = /(?<=\b(?:from|import|require)\s*\(?\s*["'])(\.[^"'\n]*)/g;
const TOP_LEVEL =
  /^(?:export\s+(?:default\s+)?)?(?:function|class|const|let|var)\s+([\w$]+)(?!.*\brequire\()/gm;

const uses: Toolchain["uses"] = (path, text) =>
  captures(text, IMPORTED).flatMap((name) =>
    ENDINGS.map((ending) => join(dirname(path), name + ending))
  );

const misstep: Recipe["misstep"] = (stderr) => {
  const what = /\w*Error\b.*/.exec(stderr.replace(/^.*\n.*\n *\^+\n/, ""))?.[0];
  const places = groupsOf(stderr, /^ +at (?:.* \()?(?:file:\/\/)?(.+?):(\d+):\d+\)?$/gm);
  return what ? { what, places } : undefined;
};

const starts = (text: string): boolean => /^[\w.]+\(|stdin|readFileSync|console\.log/m.test(text);

/** The sources as a bundler would take them, each listing its top-level names for the probe. No line moves. */
function probed({ texts }: Sources, parts: string[]): Record<string, string> {
  const files = parts.map((path, i) => {
    const whole = (name: string): string =>
      [name, name.replace(/\.js$/, "")].flatMap((stem) => ENDINGS.map((ending) => stem + ending))
        .find((each) => texts.has(join(dirname(path), each).replaceAll("\\", "/"))) ?? name;
    const text = texts.get(path)!.replace(/^#!.*/, "").replace(IMPORTED, whole);
    const names = captures(text, TOP_LEVEL).map((name) => `[${i}, "${name}", () => ${name}]`);
    return [
      path,
      text.replace(
        /^\s*["']use strict["'];?|^/,
        (start) => `${start};globalThis.naipeNames.push(${names});`,
      ),
    ];
  });
  return { ...Object.fromEntries(files), ".naipe/probe.mjs": PROBE };
}

/** Deno opens `/dev/stdin` only for a program with every permission. No line moves. */
function readingDescriptorZero({ texts }: Sources): Record<string, string> {
  const asText = 'process.getBuiltinModule("fs").readFileSync(0, "utf8")';
  const files = [...texts].filter(([, text]) => text.includes("/dev/stdin")).map(([path, text]) => [
    path,
    text.replace(/Deno\.readTextFile(Sync)?\(["'`]\/dev\/stdin["'`]\)/g, asText)
      .replace(/(?<=(?<!Deno\.)readFileSync\(\s*)["'`]\/dev\/stdin["'`]/g, "0"),
  ]);
  return Object.fromEntries(files);
}

export const JAVASCRIPT: Toolchain = {
  extensions: [".js", ".cjs", ".mjs"],
  install: "Node (`sudo apt install nodejs`; nodejs.org)",
  tools: { node: "node -p process.execPath" },
  room: machineRoom,
  hasProbe: true,
  variable: (name) => `process.env.${name}`,
  starts,
  uses,
  recipe(project, { probing, memoryBytes }) {
    const parts = partsOf(project, JAVASCRIPT),
      entry = probing ? ".naipe/probe.mjs" : `./${project.entry}`;
    // Only sources are kept, so what the program's own package.json said is read from them.
    const isModule = (probing ? parts : [project.entry]).some((path) =>
      path.endsWith(".js") && /^(import|export)\s/m.test(project.texts.get(path)!)
    );
    return {
      files: {
        "package.json": `{ "type": "${isModule ? "module" : "commonjs"}" }`,
        ...probing && probed(project, parts),
      },
      compile: [["node", "--check", entry]],
      run: () => ["node", heapFlag(memoryBytes), entry, ...probing ? parts : []],
      misstep,
    };
  },
};

export const TYPESCRIPT: Toolchain = {
  extensions: [".ts"],
  install: "Deno (deno.com)",
  tools: Deno.build.standalone ? { deno: "command -v deno" } : {},
  room: machineRoom,
  hasProbe: true,
  starts,
  uses,
  recipe(project, { probing, memoryBytes }) {
    const deno = Deno.build.standalone ? "deno" : Deno.execPath();
    const offline = [
      "--quiet",
      "--no-config",
      "--no-check",
      "--cached-only",
      "--unstable-sloppy-imports",
    ];
    const parts = partsOf(project, TYPESCRIPT),
      entry = probing ? ".naipe/probe.mjs" : `./${project.entry}`;
    return {
      files: probing ? probed(project, parts) : readingDescriptorZero(project),
      compile: [[deno, "install", ...offline, "--entrypoint", entry]],
      run: () => [
        deno,
        "run",
        ...offline,
        `--v8-flags=${heapFlag(memoryBytes)}`,
        "--allow-read",
        entry,
        ...probing ? parts : [],
      ],
      misstep,
    };
  },
};
