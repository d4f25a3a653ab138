import { exists } from "@naipe/terminal/files";
import { run } from "@naipe/cli/run";

export const ROOT = `${import.meta.dirname}/../..`;
const encoder = new TextEncoder();

function recorder(isTerminal) {
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  return {
    isTerminal,
    text: "",
    write(data) {
      this.text += typeof data === "string" ? data : decoder.decode(data, { stream: true });
      return true;
    },
  };
}

/** Runs a command line in this process. Standard input is a text, bytes, or a list of blocks. */
export async function naipe(args, stdin = "", { isTerminal = false } = {}) {
  const blocks = (Array.isArray(stdin) ? stdin : [stdin])
    .map((block) => typeof block === "string" ? encoder.encode(block) : block)
    .filter((block) => block.length > 0);
  function read(buffer) {
    if (blocks.length === 0) return null;
    const block = blocks.shift();
    if (block.length > buffer.length) blocks.unshift(block.subarray(buffer.length));
    buffer.set(block.subarray(0, buffer.length));
    return Math.min(block.length, buffer.length);
  }
  const stdout = recorder(isTerminal), stderr = recorder(isTerminal);
  const words = typeof args === "string" ? args.split(" ").filter(Boolean) : args;
  const code = await run(words, { stdin: { name: "<stdin>", read }, stdout, stderr });
  return { code, out: stdout.text, err: stderr.text };
}

/** Starts the real command. */
export function spawnNaipe(args, options = {}) {
  const permissions = ["--allow-read", "--allow-write", "--allow-run"];
  return new Deno.Command(Deno.execPath(), {
    args: [
      "run",
      "--quiet",
      "--config",
      `${ROOT}/deno.json`,
      ...permissions,
      `${ROOT}/apps/cli/main.ts`,
      ...args,
    ],
    stdin: "piped",
    stdout: "piped",
    stderr: "piped",
    ...options,
  }).spawn();
}

/** A temporary folder with these files, for a `using` declaration. */
export function folderWith(files = {}) {
  const path = Deno.makeTempDirSync({ prefix: "naipe-test-" }).replaceAll("\\", "/");
  for (const [name, content] of Object.entries(files)) {
    Deno.mkdirSync(`${path}/${name}`.replace(/\/[^/]*$/, ""), { recursive: true });
    Deno.writeFileSync(
      `${path}/${name}`,
      typeof content === "string" ? encoder.encode(content) : content,
    );
  }
  return { path, [Symbol.dispose]: () => Deno.removeSync(path, { recursive: true }) };
}

export function readProjectFile(path) {
  return Deno.readTextFileSync(`${ROOT}/${path}`);
}

export function lines(items) {
  return items.map((item) => `${item}\n`).join("");
}

/** Tests that need another program are skipped where it is not installed. */
export function lacks(program, flag = "--version") {
  try {
    return !new Deno.Command(program, { args: [flag] }).outputSync().success;
  } catch {
    return true;
  }
}

/** A test that says in its title what it is skipped for. */
export function testWith(title, tools, run) {
  const missing = tools.filter((tool) =>
    tool.endsWith(".jar") ? !exists(tool) : lacks(tool, tool === "go" ? "version" : undefined)
  );
  Deno.test(missing.length > 0 ? `${title} (skipped without ${missing})` : title, {
    ignore: missing.length > 0,
  }, run);
}

/** Where there is no sandbox, a program is called or edited only if the user says so. */
export const mayExperiment = () => lacks("bwrap") ? ["--no-sandbox"] : [];

export const SAMPLES = { "poker-race": "race", "poker-hands": "duels", "set-i-mig": "games" };
export const WINDOWS = Deno.build.os === "windows";

// Small inputs of duels or games go by their shortcuts only once the process has met a large one.
await naipe("solve set-i-mig", "66\n".repeat(1000));
