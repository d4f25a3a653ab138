import type { Host } from "@naipe/tutor/exercise/exercise";
import { DEFINES, olderStandard, WHOLE_LIBRARY } from "@naipe/tutor/hosts/building";
import type * as Clang from "@yowasp/clang";
import { BrowserLimit, CompileError } from "../running/runs.ts";
import { WIDE_TYPES, withWideTypes } from "./widths.ts";

const LINKING = [
  "-Wl,-z,stack-size=8388608",
  "-Wl,--max-memory=1073741824",
  "-lwasi-emulated-process-clocks",
];

/** What contest programs use of GCC's library. */
const OF_GCC = `#ifdef __cplusplus
namespace std {
template <class T> T __gcd(T a, T b) { return b ? __gcd<T>(b, a % b) : a; }
inline int __lg(unsigned long long n) { return 63 - __builtin_clzll(n); }
}
#endif
`;

/** Old programs call it, and this library has dropped it. */
const GETS = `#include <stdio.h>
#ifdef __cplusplus
extern "C"
#endif
__attribute__((weak)) char *gets(char *line) {
  int length = 0, next;
  while ((next = getchar()) != EOF && next != '\\n') line[length++] = next;
  line[length] = 0;
  return next == EOF && length == 0 ? NULL : line;
}
`;

export interface Building {
  /** With the judges' widths of `long` and `size_t`. */
  isWide?: boolean;
  /** For trying edits: soon built, and with every error. */
  quick?: boolean;
}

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
  { isWide, quick }: Building,
): Promise<WebAssembly.Module> {
  const file = isC ? "main.c" : "main.cpp";
  const standards = [[], ...olderStandard(host, [source], isC).map((flag) => [flag])];
  const needsGets = /\bgets\s*\(/.test(source);
  const files = {
    [file]: isWide ? withWideTypes(source) : source,
    "gets.c": GETS,
    "gcc.h": isWide ? OF_GCC + WIDE_TYPES : OF_GCC,
    bits: { "stdc++.h": WHOLE_LIBRARY },
  };
  let first: string | undefined;
  for (const standard of standards) {
    let said = "";
    const stderr = (bytes: Uint8Array | null): string =>
      said += new TextDecoder().decode(bytes ?? undefined);
    // GCC only warns of these.
    const language = isC
      ? ["clang", "-Wno-implicit-function-declaration", "-Wno-implicit-int"]
      : ["clang++", "-fno-exceptions", "-Wno-c++11-narrowing"];
    const args = [
      ...language,
      ...quick ? ["-O0", "-ferror-limit=0"] : ["-O1"],
      "-w",
      "-I.",
      "-includegcc.h",
      "-D_WASI_EMULATED_PROCESS_CLOCKS",
      ...standard,
      ...DEFINES[host],
      file,
      ...needsGets ? ["gets.c"] : [],
      ...LINKING,
      "-o",
      "main.wasm",
    ];
    try {
      const built = await clang.runClang(args, files, { stderr, stdout: stderr });
      return await WebAssembly.compile(built!["main.wasm"] as Uint8Array<ArrayBuffer>);
    } catch (error) {
      if (!(error instanceof clang.Exit)) throw error;
      first ??= said;
    }
  }
  if (/exceptions disabled/.test(first!)) throw new BrowserLimit({ kind: "exceptions" });
  // An error inside the library is followed by the line of the program that led to it.
  const line = /^main\.c(?:pp)?:(\d+):\d+: (?:(?:fatal )?error|note)/m.exec(first!)?.[1];
  throw new CompileError(first!, line ? Number(line) : undefined);
}
