import { dirname, join } from "@naipe/terminal/paths";
import { heapMib, machineRoom, MIB } from "./room.ts";
import PROBE from "../probes/NaipeProbe.cs" with { type: "text" };
import {
  captures,
  extensionOf,
  filesIn,
  groupsOf,
  partsOf,
  type Toolchain,
  withoutComments,
} from "./language.ts";

/** What a project's template brings in unasked. */
const USINGS = ["", ".Collections.Generic", ".IO", ".Linq", ".Threading.Tasks"]
  .map((name) => `global using System${name};`).join("");
const runtimeWith = (heapBytes: number): string =>
  JSON.stringify({
    runtimeOptions: {
      framework: { name: "Microsoft.NETCore.App", version: "6.0.0" },
      rollForward: "LatestMajor",
      configProperties: {
        "System.Globalization.Invariant": true,
        "System.GC.HeapHardLimit": heapBytes,
      },
    },
  });
const EXIT = /\b(System\.)?Environment\.Exit\s*\(/g;
const EMPTY_MAIN = "static class NaipeProbeMain { static void Main() {} }";

function starts(source: string): boolean {
  const text = withoutComments(source),
    [beforeTypes] = text.split(/\b(?:namespace|class|struct|interface|enum|record)\s/);
  return /\bstatic\s[\w\s<>]*\bMain\s*\(/.test(text) || /\bConsole\.|\);/.test(beforeTypes);
}

let compiler: string[] | undefined;

/** The newest SDK's compiler, with its library. `dotnet build` takes seconds more, and hangs in the sandbox. */
function findCompiler(): string[] {
  try {
    const listed = new TextDecoder().decode(
      new Deno.Command("dotnet", { args: ["--list-sdks"] }).outputSync().stdout,
    );
    const [version, sdks] = groupsOf(listed, /^(\S+) \[(.*)\]/gm).at(-1)!,
      [major] = version.split(".");
    const packs = join(sdks, "../packs/Microsoft.NETCore.App.Ref");
    const pack = [...Deno.readDirSync(packs)].find(({ name }) => name.startsWith(`${major}.`))!;
    const library = filesIn(join(packs, pack.name, `ref/net${major}.0`)).filter((path) =>
      path.endsWith(".dll")
    );
    return [join(sdks, version, "Roslyn/bincore/csc.dll"), ...library.map((path) => `-r:${path}`)];
  } catch {
    return ["--version"]; // It fails without an SDK, and the user is then told what to install.
  }
}

export const CSHARP: Toolchain = {
  extensions: [".cs"],
  install: ".NET SDK 6+ (dot.net)",
  tools: {
    dotnet: 'real=$(readlink -f "$(command -v dotnet)") && echo "$real" && dirname "$real"',
  },
  room: machineRoom,
  hasProbe: true,
  variable: (name) => `System.Environment.GetEnvironmentVariable("${name}")`,
  starts,
  uses(path, text) {
    const names = new Set(captures(withoutComments(text), /(\p{Lu}[\p{L}\w]*)/gu));
    return filesIn(dirname(path)).filter((other) =>
      extensionOf(other) === ".cs" && names.has(other.slice(dirname(path).length + 1, -3)) &&
      !starts(Deno.readTextFileSync(other))
    );
  },

  recipe(project, { probing, memoryBytes }) {
    const { entry, texts } = project;
    const parts = partsOf(project, CSHARP).filter((path) =>
      path === entry || !starts(texts.get(path)!) && !/^\s*\[assembly:/m.test(texts.get(path)!)
    );
    const probe = PROBE + (starts(texts.get(entry)!) ? "" : EMPTY_MAIN);
    return {
      files: {
        // A probe must outlive a function that would end the process.
        ...probing &&
          Object.fromEntries(
            parts.map((path) => [path, texts.get(path)!.replace(EXIT, '"".Remove(1 + ')]),
          ),
        ".naipe/usings.cs": USINGS,
        ".naipe/probe.cs": probing ? probe : "",
        ".naipe/main.runtimeconfig.json": runtimeWith(heapMib(memoryBytes) * MIB),
      },
      env: {
        DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: "1",
        DOTNET_EnableDiagnostics: "0",
        // Otherwise the runtime maps a file far larger than the sandbox allows.
        DOTNET_EnableWriteXorExecute: "0",
      },
      compile: [[
        "dotnet",
        ...compiler ??= findCompiler(),
        ..."-nologo -warn:0 -debug:embedded -out:.naipe/main.dll .naipe/usings.cs .naipe/probe.cs"
          .split(" "),
        ...parts.map((path) => `./${path}`),
      ]],
      blamed: (errors) =>
        captures(errors, /^(.*?)\(\d+,\d+\): error/gm).map((path) => path.replaceAll("\\", "/")),
      run: () => ["dotnet", ".naipe/main.dll"],
      misstep(stderr) {
        const what = /^Unhandled exception\. (?:\w+\.)*(.*)/m.exec(stderr)?.[1];
        return what ? { what, places: groupsOf(stderr, / in (.+\.cs):line (\d+)/g) } : undefined;
      },
    };
  },
};
