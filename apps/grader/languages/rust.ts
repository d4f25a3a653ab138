import { dirname, join, parsePath } from "@naipe/terminal/paths";
import { captures, groupsOf, type Toolchain, withoutComments } from "./language.ts";

export const RUST: Toolchain = {
  extensions: [".rs"],
  install: "Rust (`sudo apt install rustc`; rustup.rs)",
  tools: { rustc: 'root=$(rustc --print sysroot) && echo "$root/bin/rustc"' },
  starts: (text) => /\bfn\s+main\s*\(/.test(withoutComments(text)),
  uses: (path, text) =>
    captures(withoutComments(text), /\bmod\s+(\w+)\s*;/g).flatMap((name) =>
      [".", parsePath(path).name].flatMap((inner) =>
        [`${name}.rs`, `${name}/mod.rs`].map((file) => join(dirname(path), inner, file))
      )
    ),
  recipe: ({ entry }, { folder }) => ({
    env: { RUST_BACKTRACE: "0" },
    compile: [[
      "rustc",
      "-O",
      "--edition=2021",
      "--crate-name=main",
      "-Awarnings",
      "-o",
      "main.exe",
      `./${entry}`,
    ]],
    run: () => [join(folder, "main.exe")],
    misstep(stderr) {
      const [, older, newer] = /panicked at (?:'(.*)'|.*\n(.*))/.exec(stderr) ?? [],
        what = older ?? newer;
      return what
        ? { what, places: groupsOf(stderr, /panicked at (?:'.*', )?(.+\.rs):(\d+)/g) }
        : undefined;
    },
  }),
};
