import { DEFINES, olderStandard } from "@naipe/judge/building";
import { dirname, join, parsePath } from "@naipe/terminal/paths";
import {
  captures,
  extensionOf,
  filesIn,
  isTestFile,
  type Toolchain,
  withoutComments,
} from "./language.ts";

const UNITS = [".c", ".cc", ".cpp", ".cxx"];
const HEADERS = [".h", ".hh", ".hpp", ".hxx"];

/** Jutge links the like of this, so a program that mixes `printf` and `cout` fails there. */
const UNSYNC = `#include <iostream>
static const bool unsynced = std::ios_base::sync_with_stdio(false);
`;

/** The library's own reading into an array is hidden from the sanitizer. */
const CHECKED_READ = `#ifdef __cplusplus
#include <cstring>
#include <istream>
#include <string>
inline std::istream& operator>>(std::istream& in, char* to) {
  std::string word;
  if (in >> word) std::strcpy(to, word.c_str());
  return in;
}
#endif
`;

const CHECKS = [
  "-O0",
  "-g1",
  "-fsanitize=address,undefined",
  "-fno-sanitize-recover=all",
  "-D_GLIBCXX_ASSERTIONS",
  "-include",
  ".naipe/checked.h",
];

const includes = (text: string): string[] =>
  captures(withoutComments(text), /#\s*include\s*"([^"\n]+)"/g);
const starts = (text: string): boolean =>
  /\bmain\s*\([^)]{0,200}\)\s*[^\s;]/.test(withoutComments(text));
const isUnit = (path: string): boolean => UNITS.includes(extensionOf(path));

export const NATIVE: Toolchain = {
  extensions: UNITS,
  headers: HEADERS,
  starts,

  uses(path, text) {
    const folder = dirname(path), included = includes(text).map((name) => join(folder, name));
    if (isUnit(path)) return included;
    // What a header declares is defined by the sources beside it that include it.
    const defines = (other: string): boolean => {
      const source = Deno.readTextFileSync(other);
      return !starts(source) && includes(source).some((name) => join(folder, name) === path);
    };
    return [
      ...included,
      ...filesIn(folder).filter((other) =>
        isUnit(other) && !isTestFile(parsePath(other).name) && defines(other)
      ),
    ];
  },

  recipe({ entry, texts }, { folder, host, flags }) {
    const paths = [...texts.keys()], all = [...texts.values()];
    const included = new Set(all.flatMap(includes).map((name) => name.split("/").at(-1)));
    const units = paths.filter((path) =>
      path === entry ||
      isUnit(path) && !isTestFile(path) && !starts(texts.get(path)!) &&
        !included.has(path.split("/").at(-1))
    );
    const isC = units.every((path) => path.endsWith(".c"));
    const headerFolders = new Set(
      paths.filter((path) => !isUnit(path)).flatMap((
        path,
      ) => [dirname(path), dirname(dirname(path))]),
    );
    const compile = (...standard: string[]): string[] => [
      isC ? "gcc" : "g++",
      "-O2",
      ...standard,
      ...DEFINES[host],
      ...Array.from(headerFolders, (path) => `-I./${path}`),
      ...units.map((path) => /^[-@]/.test(path) ? `./${path}` : path),
      ...host === "jutge" && !isC ? [".naipe/unsync.cc"] : [],
      "-lm",
      ...flags,
      "-o",
      ".naipe/main.exe",
    ];
    return {
      files: { ".naipe/unsync.cc": UNSYNC, ".naipe/checked.h": CHECKED_READ },
      // The same messages whatever the locale, in the sandbox or not.
      env: { LC_ALL: "C.UTF-8" },
      compile: [compile(), ...olderStandard(host, all, isC).map((flag) => compile(flag))],
      run: () => [join(folder, ".naipe/main.exe")],
      checked: (command) => ({
        compile: [
          ...command.filter((word) => word !== ".naipe/unsync.cc"),
          ...CHECKS,
          "-o",
          ".naipe/checked.exe",
        ],
        run: [join(folder, ".naipe/checked.exe")],
        env: {
          ASAN_OPTIONS: "detect_leaks=0:handle_abort=1:hard_rss_limit_mb=1024",
          UBSAN_OPTIONS: "print_stacktrace=1",
        },
      }),
      misstep(stderr) {
        const what =
          /(?<=runtime error: ).*|Assertion '.*' failed|std::(out_of_range|invalid_argument|length_error|logic_error|bad_alloc)|(?<=ERROR: AddressSanitizer: )(?!ABRT)[\w-]+/
            .exec(stderr)?.[0];
        const places = Array.from(
          stderr.matchAll(/^(.*?):(\d+)(?::\d+)?(?:: runtime error.*)?$/gm),
          (match) => match.slice(1),
        );
        return what ? { what: what.replace(/ ?0x\w+/g, ""), places } : undefined;
      },
    };
  },
};
