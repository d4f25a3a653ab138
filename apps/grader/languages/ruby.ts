import { dirname, join } from "@naipe/terminal/paths";
import { runtimeRoom } from "./room.ts";
import PROBE from "../probes/probe.rb" with { type: "text" };
import { captures, groupsOf, partsOf, type Toolchain } from "./language.ts";

export const RUBY: Toolchain = {
  extensions: [".rb"],
  install: "Ruby (`sudo apt install ruby`; ruby-lang.org)",
  tools: { ruby: "ruby -e 'puts RbConfig.ruby'" },
  hasProbe: true,
  variable: (name) => `ENV["${name}"].dup`,
  room: runtimeRoom,
  starts: (text) =>
    /\b(gets|STDIN|ARGF|ARGV|readlines|__FILE__ *==|== *__FILE__)\b|\$stdin|^(puts|print|File)\b/m
      .test(text),
  uses: (path, text) =>
    captures(text, /\b(?:require|require_relative|load)\s*\(?\s*["']([^"'\n]+?)(?:\.rb)?["']/g)
      .map((name) => join(dirname(path), `${name}.rb`)),
  recipe: (project, { probing }) => ({
    files: { ".naipe/probe.rb": PROBE },
    env: { LC_ALL: "C.UTF-8" },
    compile: [["ruby", "-c", probing ? ".naipe/probe.rb" : `./${project.entry}`]],
    run: () => [
      "ruby",
      "-I.",
      "-Ilib",
      ...probing ? [".naipe/probe.rb", ...partsOf(project, RUBY)] : [`./${project.entry}`],
    ],
    misstep(stderr) {
      const what = /:\d+:in [`'].*?': (.*)/.exec(stderr)?.[1];
      return what
        ? { what, places: groupsOf(stderr, /^(?:\s*from )?(.+\.rb):(\d+):in /gm) }
        : undefined;
    },
  }),
};
