import { dirname, join } from "@naipe/terminal/paths";
import { PYTHON_READERS } from "@naipe/tutor/hosts/python_readers";
import PROBE from "../probes/probe.py" with { type: "text" };
import { graderFacts } from "../phrases/mod.ts";
import { groupsOf, partsOf, type Toolchain } from "./language.ts";

const READERS_FOLDER = ".naipe/readers";

/**
 * Checks the syntax, and removes each stand-in whose real module is there. It names the interpreter,
 * since under a version manager `python3` is a script that takes longer to start than most tests run.
 */
const CHECK = `import sys
sys.path = [path for path in sys.path if path]
import importlib.util, os, py_compile
for path in sys.argv[1:]:
    py_compile.compile(path, "${READERS_FOLDER}/check.pyc") or sys.exit(1)
for name in ${JSON.stringify(Object.keys(PYTHON_READERS))}:
    if importlib.util.find_spec(name):
        os.remove("${READERS_FOLDER}/" + name + ".py")
print(sys.executable)`;

/** The modules that a source may import, such as `poker.hand`. Leading dots are kept. */
function modulesOf(text: string): string[] {
  const names = (list: string): string[] =>
    list.split(",").flatMap((each) => /[\p{L}\w.]+/u.exec(each)?.[0] ?? []);
  return Array.from(
    text.matchAll(/^[ \t]*(?:from\s+(\S+)\s+)?import\s+(\([^)]{0,2000}|.*)/gm),
    ([, from, list]) =>
      from
        ? [from, ...names(list).map((name) => from.replace(/(?<!\.)$/, ".") + name)]
        : names(list),
  ).flat();
}

export const PYTHON: Toolchain = {
  extensions: [".py"],
  install: "Python 3 (`sudo apt install python3`; python.org)",
  tools: {
    python3:
      `python3 -c 'import sys; print(sys.executable); print(sys.base_prefix + "/bin/python3")'`,
  },
  hasProbe: true,
  variable: (name) => `__import__("os").environ["${name}"]`,
  starts: (text) => /__main__|^[\w.]+\(|\b(input|print|read|tokens)\s*\(|stdin/m.test(text),

  uses: (path, text, entry) =>
    modulesOf(text).flatMap((module) => {
      const dots = /^\.*/.exec(module)![0].length, parts = module.slice(dots).split(".");
      const from = dots > 0 ? join(dirname(path), "../".repeat(dots - 1)) : dirname(entry);
      return parts.map((_, i) => join(from, ...parts.slice(0, i + 1))).flatMap((
        stem,
      ) => [`${stem}.py`, join(stem, "__init__.py")]);
    }),

  recipe(project, { folder, probing }) {
    const { entry } = project;
    const windows = Deno.build.os === "windows",
      script = entry.startsWith("-") ? `./${entry}` : entry;
    return {
      files: Object.fromEntries([
        ...Object.entries(PYTHON_READERS).map((
          [name, source],
        ) => [`${READERS_FOLDER}/${name}.py`, source]),
        ...probing ? [[".naipe/probe.py", PROBE]] : [],
      ]),
      // A fixed seed, so that a program which walks a set is not called unstable by chance alone.
      env: {
        PYTHONPATH: [folder, join(folder, READERS_FOLDER)].join(windows ? ";" : ":"),
        PYTHONHASHSEED: "0",
        PYTHONUTF8: "1",
      },
      compile: [[
        windows ? "python" : "python3",
        "-E",
        "-X",
        "utf8",
        "-c",
        CHECK,
        ...probing ? [] : [script],
      ]],
      run: (
        interpreter,
      ) => [
        interpreter.trim(),
        ...probing ? [".naipe/probe.py", ...partsOf(project, PYTHON)] : [script],
      ],
      refusal(warnings) {
        const warning = /.*SyntaxWarning.*/.exec(warnings)?.[0];
        return warning ? graderFacts.jutgeRefusesWarning(warning) : undefined;
      },
      misstep(stderr) {
        const what = stderr.match(/^[\w.]*(Error|Exception|StopIteration)\b.*/gm)?.at(-1);
        const places = groupsOf(stderr, /File "(.*)", line (\d+)/g);
        return what ? { what, places: places.reverse() } : undefined;
      },
    };
  },
};
