import { dirname, join, parsePath } from "@naipe/terminal/paths";
import { DEFINES, olderStandard, WHOLE_LIBRARY } from "@naipe/tutor/hosts/building";
import { graderFacts } from "../phrases/mod.ts";
import {
  captures,
  extensionOf,
  filesIn,
  groupsOf,
  isTestFile,
  partsOf,
  type Toolchain,
  withoutComments,
} from "./language.ts";
import LIMITS from "./native_limits.c" with { type: "text" };
import { MIB, NATIVE_STACK, nativeRoom, USUAL_MEMORY } from "./room.ts";

const UNITS = [".c", ".cc", ".cpp", ".cxx"];
const HEADERS = [".h", ".hh", ".hpp", ".hxx"];

/**
 * Jutge links the like of this, so a program that mixes `printf` and `cout` fails there. With GCC's
 * library the function is only declared, since to compile its header takes a sixth of a whole build.
 */
const UNSYNC = `#include <cstddef>
#ifdef __GLIBCXX__
namespace std { struct ios_base { static bool sync_with_stdio(bool); }; }
#else
#include <iostream>
#endif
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

/** The system would kill such a program before its first line, with no word of why. */
const globalsFit = (memoryBytes = USUAL_MEMORY): string =>
  `ASSERT(_end - __bss_start < ${memoryBytes},
  "the global arrays need more than the ${memoryBytes / MIB} MiB of memory that a program gets");`;

/** How each system's linker is told of the limits. */
const LINKING: Record<string, string[]> = {
  linux: [
    "-pthread",
    "-Wl,--wrap=main,--wrap=malloc,--wrap=calloc,--wrap=realloc",
    `-DNAIPE_STACK_BYTES=${NATIVE_STACK}`,
    ".naipe/limits.c",
    "-x",
    "none",
    ".naipe/globals.ld",
  ],
  darwin: [`-Wl,-stack_size,0x${NATIVE_STACK.toString(16)}`],
  windows: [`-Wl,--stack,${NATIVE_STACK}`],
};

const CHECKS = [
  "-O0",
  "-g1",
  "-fsanitize=address,undefined",
  "-fno-sanitize-recover=all",
  "-D_GLIBCXX_ASSERTIONS",
  "-include",
  ".naipe/checked.h",
];

/** Compilers differ in their default standard, and newer ones refuse what older ones warn of. */
const AS_JUDGES_DO = {
  c: [
    "-std=gnu17",
    ...[
      "implicit-int",
      "implicit-function-declaration",
      "int-conversion",
      "incompatible-pointer-types",
    ]
      .map((name) => `-Wno-error=${name}`),
  ],
  "c++": ["-std=gnu++17", "-idirafter", ".naipe/include"],
};
/** Jutge's compiler for first courses makes errors of these. */
const P1_WARNINGS = ["-Wall", "-Wextra", "-Wno-sign-compare", "-Wshadow"];

const WINDOWS_HEADERS = ["stdafx.h", "pch.h", "conio.h", "windows.h", "Windows.h", "tchar.h"];
const WINDOWS_STAND_IN = `#include <stdio.h>
#include <stdlib.h>
#define getch() 0
#define _getch() 0
#define clrscr()
#define system(command) 0
#define Sleep(milliseconds)
#define _tmain main
#define _TCHAR char
`;

const includes = (text: string): string[] =>
  captures(withoutComments(text), /#\s*include\s*"([^"\n]+)"/g);
const starts = (text: string): boolean =>
  /\bmain\s*\([^)]{0,200}\)\s*[^\s;]/.test(withoutComments(text));
const isUnit = (path: string): boolean => UNITS.includes(extensionOf(path));

export const NATIVE: Toolchain = {
  extensions: UNITS,
  headers: HEADERS,
  install: "GCC (`sudo apt install g++`; `xcode-select --install`)",
  tools: { gcc: "command -v gcc", "g++": "command -v g++" },
  room: nativeRoom,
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

  recipe(project, { folder, host, flags, quick, memoryBytes }) {
    const { entry, texts } = project;
    const paths = [...texts.keys()], all = [...texts.values()];
    const included = new Set(all.flatMap(includes).map((name) => name.split("/").at(-1)));
    const units = partsOf(project, NATIVE).filter((path) =>
      path === entry || !starts(texts.get(path)!) && !included.has(path.split("/").at(-1))
    );
    const isC = units.every((path) => path.endsWith(".c")), language = isC ? "c" : "c++";
    const foreign = WINDOWS_HEADERS.filter((name) =>
      all.some((text) => captures(text, /^\s*#\s*include\s*["<](.+?)[">]/gm).includes(name))
    );
    const warns = host === "jutge" && !isC && !quick;
    const headerFolders = new Set(
      paths.filter((path) => !isUnit(path)).flatMap((
        path,
      ) => [dirname(path), dirname(dirname(path))]),
    );
    const compile = (...more: string[]): string[] => [
      isC ? "gcc" : "g++",
      "-O2",
      ...AS_JUDGES_DO[language],
      ...more,
      ...DEFINES[host],
      ...Array.from(headerFolders, (path) => `-I./${path}`),
      // The compiler knows an extension only in small letters.
      "-x",
      language,
      ...units.map((path) => /^[-@]/.test(path) ? `./${path}` : path),
      ...host === "jutge" && !isC && !quick ? [".naipe/unsync.cc"] : [],
      ...LINKING[Deno.build.os] ?? [],
      "-x",
      "none",
      "-lm",
      ...flags,
      ...quick ? ["-O0", "-w"] : [],
      "-o",
      ".naipe/main.exe",
    ];
    return {
      files: {
        ".naipe/unsync.cc": UNSYNC,
        ".naipe/limits.c": LIMITS,
        ".naipe/globals.ld": globalsFit(memoryBytes),
        ".naipe/checked.h": CHECKED_READ,
        ".naipe/include/bits/stdc++.h": WHOLE_LIBRARY,
        ...Object.fromEntries(foreign.map((name) => [`.naipe/windows/${name}`, WINDOWS_STAND_IN])),
      },
      // The same messages whatever the locale, in the sandbox or not.
      env: { LC_ALL: "C.UTF-8" },
      compile: [
        ...warns ? [compile(...P1_WARNINGS)] : [],
        compile(),
        ...olderStandard(host, all, isC).map((flag) => compile(flag)),
      ],
      forgiving: foreign.length > 0
        ? { compile: compile("-I.naipe/windows"), cause: graderFacts.windowsHeader(foreign[0]) }
        : undefined,
      blamed: (errors) =>
        captures(
          errors,
          /^(?:\.\/)?(.+?):(?:\d+:\d+: (?:fatal )?error|\(.*\): (?:multiple|undefined))/gm,
        ),
      refusal(warnings) {
        const warning = warns && /.*: warning: .*/.exec(warnings)?.[0];
        return warning ? graderFacts.jutgeP1Refuses(warning) : undefined;
      },
      missingReturn: (warnings) =>
        /^(?:\.\/)?(.+?:\d+):\d+: warning: no return statement in function/m.exec(warnings)?.[1],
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
        const places = groupsOf(stderr, /^(.*?):(\d+)(?::\d+)?(?:: runtime error.*)?$/gm);
        return what ? { what: what.replace(/ ?0x\w+/g, ""), places } : undefined;
      },
    };
  },
};
