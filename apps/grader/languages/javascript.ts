import { dirname, join } from "@naipe/terminal/paths";
import { captures, type Recipe, type Toolchain } from "./language.ts";

const uses: Toolchain["uses"] = (path, text) =>
  captures(text, /\b(?:from|import|require)\s*\(?\s*["'](\.[^"'\n]*)["']/g)
    .flatMap((name) =>
      ["", ".js", ".cjs", "/index.js"].map((ending) => join(dirname(path), name + ending))
    );

const misstep: Recipe["misstep"] = (stderr) => {
  const what = /\w*Error\b.*/.exec(stderr.replace(/^.*\n.*\n *\^+\n/, ""))?.[0];
  const frames = stderr.matchAll(/^ +at (?:.* \()?(?:file:\/\/)?(.+?):(\d+):\d+\)?$/gm);
  return what ? { what, places: Array.from(frames, (match) => match.slice(1)) } : undefined;
};

const starts = (text: string): boolean => /^[\w.]+\(|stdin|readFileSync|console\.log/m.test(text);

export const JAVASCRIPT: Toolchain = {
  extensions: [".js", ".cjs", ".mjs"],
  starts,
  uses,
  recipe: ({ entry }) => ({
    compile: [["node", "--check", `./${entry}`]],
    run: () => ["node", `./${entry}`],
    misstep,
  }),
};

export const TYPESCRIPT: Toolchain = {
  extensions: [".ts"],
  starts,
  uses,
  recipe({ entry }) {
    const deno = Deno.build.standalone ? "deno" : Deno.execPath();
    const offline = ["--quiet", "--no-config", "--no-check", "--cached-only"];
    return {
      compile: [[deno, "install", ...offline, "--entrypoint", `./${entry}`]],
      run: () => [deno, "run", ...offline, "--allow-read", `./${entry}`],
      misstep,
    };
  },
};
