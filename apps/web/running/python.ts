import { PYTHON_READERS } from "@naipe/judge/python_readers";
import type { loadPyodide } from "pyodide";
import { CompileError, type Execute } from "./runs.ts";

/** Gives each run the streams and the empty globals that a new process would have. */
const HARNESS = `import builtins, io, linecache, sys, traceback
real_open = open

class Output(io.RawIOBase):
    def __init__(self, write): self.send = write
    def writable(self): return True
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

def run(data, write, readers):
    stdin = sys.stdin = io.TextIOWrapper(io.BytesIO(data.to_bytes()), "utf-8")
    stdout = sys.stdout = io.TextIOWrapper(io.BufferedWriter(Output(write), 1 << 16), "utf-8")
    stderr = sys.stderr = io.StringIO()
    builtins.open = lambda file, mode="r", *rest, **more: (
        (stdin.buffer if "b" in mode else stdin) if file in (0, "/dev/stdin") else real_open(file, mode, *rest, **more))
    for name in readers: sys.modules.pop(name, None)
    status, misstep = 0, None
    try:
        exec(code, {"__name__": "__main__"})
    except SystemExit as end:
        status = end.code if isinstance(end.code, int) else int(end.code is not None)
    except BaseException as error:
        status = 1
        traceback.print_exception(type(error), error, error.__traceback__.tb_next)
        own = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename == "main.py"]
        if own:
            misstep = [f"main.py:{own[-1].lineno}", own[-1].line, traceback.format_exception_only(error)[0].strip()]
    try:
        stdout.flush()
    except BaseException:
        pass
    return [status, stderr.getvalue()[-16384:], misstep]
`;

export async function pythonProgram(source: string, root: string): Promise<Execute> {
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
  return (input, write) => {
    const result = run(
      input,
      (bytes: { toJs(): Uint8Array }) => write(bytes.toJs()),
      Object.keys(PYTHON_READERS),
    );
    const [exit, stderr, at] = result.toJs();
    result.destroy();
    return { exit, stderr, misstep: at ? { place: at[0], code: at[1], what: at[2] } : undefined };
  };
}
