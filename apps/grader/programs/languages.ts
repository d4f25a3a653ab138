import { join } from "@naipe/terminal/paths";
import { javaNames } from "./java_names.ts";

/** How to build and run one source file, which is alone in the current folder. */
interface Recipe {
  /** The name that the source is copied to. */
  file: string;
  /** It fails on a source that gets CE. */
  compile: string[];
  env?: Record<string, string>;
  /** Given what `compile` printed. */
  run(printed: string): string[];
}

const PYTHON = Deno.build.os === "windows" ? "python" : "python3";
const PYTHON_CHECK =
  "import py_compile, sys; py_compile.compile('main.py') or sys.exit(1); print(sys.executable)";

type Language = (source: string, folder: string) => Recipe;

const native = (compiler: string, file: string): Language => (_, folder) => ({
  file,
  compile: [compiler, "-O2", "-o", "main.exe", file, "-lm"],
  run: () => [join(folder, "main.exe")],
});

const node = (file: string): Language => () => ({
  file,
  compile: ["node", "--check", file],
  run: () => ["node", file],
});

const python: Language = () => ({
  file: "main.py",
  // Under a version manager, `python3` is a script that takes longer to start than most tests run.
  compile: [PYTHON, "-c", PYTHON_CHECK],
  run: (interpreter) => [interpreter.trim(), "main.py"],
});

const java: Language = (source) => {
  const { file, main } = javaNames(source);
  return {
    file,
    // In the plain locale of a container, Java cannot open a class with an accent in its name.
    env: { LC_ALL: "C.UTF-8" },
    compile: ["javac", "-J-XX:-UsePerfData", "-encoding", "UTF-8", "-d", ".", file],
    run: () => ["java", "-XX:-UsePerfData", "-cp", ".", main],
  };
};

const typescript: Language = () => {
  const deno = Deno.build.standalone ? "deno" : Deno.execPath();
  const offline = ["--quiet", "--no-config", "--no-check", "--cached-only"];
  return {
    file: "main.ts",
    compile: [deno, "install", ...offline, "--entrypoint", "main.ts"],
    run: () => [deno, "run", ...offline, "--allow-read", "main.ts"],
  };
};

export const LANGUAGES: Record<string, Language> = {
  ".c": native("gcc", "main.c"),
  ".cc": native("g++", "main.cc"),
  ".cpp": native("g++", "main.cpp"),
  ".cxx": native("g++", "main.cxx"),
  ".py": python,
  ".java": java,
  ".js": node("main.js"),
  ".cjs": node("main.cjs"),
  ".mjs": node("main.mjs"),
  ".ts": typescript,
};

export const EXTENSIONS: string[] = Object.keys(LANGUAGES);
