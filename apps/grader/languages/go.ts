import { dirname, join } from "@naipe/terminal/paths";
import {
  captures,
  extensionOf,
  filesIn,
  groupsOf,
  partsOf,
  type Toolchain,
  withoutComments,
} from "./language.ts";
import { runtimeRoom } from "./room.ts";

const starts = (text: string): boolean => /\bfunc\s+main\s*\(/.test(withoutComments(text));
const MODULE_IMPORT = /(?<=^\s*(?:import\s+)?(?:\w+\s+)?")[^"\n]+(?="\s*$)/gm;

export const GO: Toolchain = {
  extensions: [".go"],
  install: "Go (`sudo apt install golang-go`; go.dev/dl)",
  version: "version",
  tools: { go: 'root=$(go env GOROOT) && echo "$root/bin/go" && echo "$root"' },
  room: runtimeRoom,
  starts,
  uses: (path) =>
    filesIn(dirname(path)).filter((other) =>
      extensionOf(other) === ".go" && !starts(Deno.readTextFileSync(other))
    ),

  recipe(project, { folder }) {
    const { entry, texts } = project, parts = partsOf(project, GO);
    const own = parts.filter((path) =>
      path === entry || dirname(path) === dirname(entry) && !starts(texts.get(path)!)
    );
    // Only sources are kept, so the module's name is read from how its own packages are imported.
    const [module = "program"] = parts.flatMap((path) =>
      texts.get(path)!.match(MODULE_IMPORT) ?? []
    ).flatMap((name) =>
      parts.map((path) => `/${dirname(path)}`).filter((end) => name.endsWith(end)).map((end) =>
        name.slice(0, -end.length)
      )
    );
    return {
      files: { "go.mod": `module ${module}\n\ngo 1.18\n` },
      env: {
        GOCACHE: join(folder, ".naipe/cache"),
        GOPATH: join(folder, ".naipe/go"),
        GOPROXY: "off",
        GOWORK: "off",
        CGO_ENABLED: "0",
      },
      compile: [["go", "build", "-o", ".naipe/main.exe", ...own.map((path) => `./${path}`)]],
      blamed: (errors) => captures(errors, /^(?:\.\/)?(.+\.go):\d+:\d+: /gm),
      run: () => [join(folder, ".naipe/main.exe")],
      misstep(stderr) {
        const what = /^(?:panic|fatal error): (?:runtime error: )?(.*)/m.exec(stderr)?.[1];
        return what ? { what, places: groupsOf(stderr, /^\t(.+\.go):(\d+)/gm) } : undefined;
      },
    };
  },
};
