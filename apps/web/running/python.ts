import { PYTHON_READERS } from "@naipe/tutor/hosts/python_readers";
import type { loadPyodide } from "pyodide";
import { keepDownloads } from "../site/downloads.ts";
import { CompileError, type Execute, limitIn } from "./runs.ts";

/** Gives each run the streams and the empty globals that a new process would have. */
const HARNESS = `import builtins, io, linecache, os, sys, threading, traceback
real_open = open

# What a judge may have, though this Python does not. Any other name is the program's own mistake.
ELSEWHERE = sys.stdlib_module_names | {"numpy", "scipy", "sympy", "pandas", "networkx", "more_itertools", "sortedcontainers"}

# Programs start a thread only to get a larger stack, so it can run at once.
threading.Thread.start = lambda self: self.run()
threading.Thread.join = lambda self, timeout=None: None
threading.stack_size = lambda size=0: 0

class Output(io.RawIOBase):
    def __init__(self, write): self.send = write
    def writable(self): return True
    def fileno(self): return 1
    def close(self): pass
    def write(self, data):
        self.send(bytes(data))
        return len(data)

def check(source):
    global code
    linecache.cache["main.py"] = (len(source), None, source.splitlines(True), "main.py")
    try:
        code = compile(source, "main.py", "exec")
    except (SyntaxError, ValueError) as error:
        return ["".join(traceback.format_exception_only(error)), getattr(error, "lineno", None)]

def run(data, write, readers, edit):
    if edit: os.environ["NAIPE_EDIT"] = edit
    with real_open("/tmp/input", "wb") as file: file.write(data.to_bytes())
    descriptor = os.open("/tmp/input", os.O_RDONLY)
    if descriptor != 0:
        os.dup2(descriptor, 0)
        os.close(descriptor)
    stdin = sys.stdin = real_open(0, encoding="utf-8", closefd=False)
    stdout = sys.stdout = io.TextIOWrapper(io.BufferedWriter(Output(write), 1 << 16), "utf-8")
    stderr = sys.stderr = io.StringIO()
    builtins.open = lambda file, mode="r", *rest, **more: (
        (stdin.buffer if "b" in mode else stdin) if file in (0, "/dev/stdin") else real_open(file, mode, *rest, **more))
    for name in readers: sys.modules.pop(name, None)
    status, misstep, lacking = 0, None, None
    try:
        exec(code, {"__name__": "__main__"})
    except SystemExit as end:
        status = end.code if isinstance(end.code, int) else int(end.code is not None)
    except BaseException as error:
        status = 1
        if isinstance(error, ModuleNotFoundError) and error.name in ELSEWHERE: lacking = error.name
        traceback.print_exception(type(error), error, error.__traceback__.tb_next)
        own = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename == "main.py"]
        if own:
            misstep = [f"main.py:{own[-1].lineno}", own[-1].line, traceback.format_exception_only(error)[0].strip()]
    sys.settrace(None)
    try:
        stdout.flush()
    except BaseException:
        pass
    return [status, stderr.getvalue()[-16384:], misstep, lacking]
`;

export async function pythonProgram(
  source: string,
  root: string,
  version: string,
): Promise<Execute> {
  await keepDownloads(version);
  const indexURL = `${root}python/`;
  const { loadPyodide: load }: { loadPyodide: typeof loadPyodide } = await import(
    `${indexURL}pyodide.mjs`
  );
  const pyodide = await load({ indexURL, env: { PYTHONHASHSEED: "0" } });
  for (const [name, text] of Object.entries(PYTHON_READERS)) {
    pyodide.FS.writeFile(`${name}.py`, text);
  }
  pyodide.runPython(HARNESS);
  const fault = pyodide.globals.get("check")(source)?.toJs();
  if (fault) throw new CompileError(fault[0], fault[1]);

  const run = pyodide.globals.get("run");
  return (input, write, env) => {
    pyodide.setStdout({ write: (bytes) => (write(bytes), bytes.length) });
    try {
      const result = run(
        input,
        (bytes: { toJs(): Uint8Array }) => write(bytes.toJs()),
        Object.keys(PYTHON_READERS),
        env.NAIPE_EDIT ?? "",
      );
      const [exit, stderr, at, name] = result.toJs();
      result.destroy();
      const misstep = at ? { place: at[0], code: at[1], what: at[2] } : undefined;
      return {
        exit,
        stderr,
        misstep,
        limit: typeof name === "string" ? { kind: "library", name } : undefined,
      };
    } catch (error) {
      if (limitIn(error)) return { exit: 1, stderr: "", limit: limitIn(error) };
      throw error;
    }
  };
}
