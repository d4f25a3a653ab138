import type { Host } from "@naipe/exercise/exercise";
import { DEFINES, olderStandard, WHOLE_LIBRARY } from "@naipe/judge/building";
import type * as Clang from "@yowasp/clang";
import { CompileError } from "../running/runs.ts";

/** GCC's header of everything, which this library lacks. */
const LINKING = ["-Wl,-z,stack-size=8388608", "-Wl,--max-memory=1073741824"];

type Compiler = typeof Clang & { runClang: Clang.Command };

export async function loadClang(root: string, onBytes: (done: number) => void): Promise<Compiler> {
  const clang: Compiler = await import(`${root}clang/bundle.js`);
  await clang.runLLVM(null as unknown as undefined, {}, {
    fetchProgress: ({ doneLength }) => onBytes(doneLength),
  });
  return clang;
}

export async function compile(
  clang: Compiler,
  source: string,
  isC: boolean,
  host: Host,
): Promise<WebAssembly.Module> {
  const file = isC ? "main.c" : "main.cpp";
  let first: string | undefined;
  for (const standard of [[], ...olderStandard(host, [source], isC).map((flag) => [flag])]) {
    let said = "";
    const stderr = (bytes: Uint8Array | null): string =>
      said += new TextDecoder().decode(bytes ?? undefined);
    // GCC only warns of these.
    const language = isC
      ? ["clang", "-Wno-implicit-function-declaration", "-Wno-implicit-int"]
      : ["clang++", "-fno-exceptions", "-Wno-c++11-narrowing"];
    const args = [
      ...language,
      "-O1",
      "-w",
      "-I.",
      ...standard,
      ...DEFINES[host],
      file,
      ...LINKING,
      "-o",
      "main.wasm",
    ];
    try {
      const files = await clang.runClang(
        args,
        { [file]: source, bits: { "stdc++.h": WHOLE_LIBRARY } },
        { stderr, stdout: stderr },
      );
      return await WebAssembly.compile(files!["main.wasm"] as Uint8Array<ArrayBuffer>);
    } catch (error) {
      if (!(error instanceof clang.Exit)) throw error;
      first ??= said;
    }
  }
  const line = /^main\.c(?:pp)?:(\d+):\d+: (?:fatal )?error/m.exec(first!)?.[1];
  throw new CompileError(first!, line ? Number(line) : undefined);
}
