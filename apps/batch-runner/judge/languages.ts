/** How to build and run one source file, which is alone in the current folder. */
export interface Recipe {
  /** The name that the source is copied to. */
  file: string;
  /** It fails on a source that gets CE. */
  compile: string[];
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
  run: () => [`${folder}/main.exe`],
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
  // A public class must be in a file of its own name.
  const name = /^public\s+(?:final\s+)?class\s+(\w+)/m.exec(source)?.[1] ??
    [...source.split(/\bvoid\s+main\b/)[0].matchAll(/^(?:final\s+)?class\s+(\w+)/gm)].at(-1)?.[1] ??
    "Main";
  const prefix = /^package\s+([\w.]+)/m.exec(source)?.[1].concat(".") ?? "";
  return {
    file: `${name}.java`,
    compile: ["javac", "-J-XX:-UsePerfData", "-encoding", "UTF-8", "-d", ".", `${name}.java`],
    run: () => ["java", "-XX:-UsePerfData", "-cp", ".", prefix + name],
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
