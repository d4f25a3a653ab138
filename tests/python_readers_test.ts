// Each result is that of the real easyinput 2.3 or yogi 2.0.3.

import { PYTHON_READERS } from "@naipe/tutor/hosts/python_readers";
import { assertEquals } from "@std/assert";
import { folderWith, lacks } from "./support/naipe.ts";

/** An input, some calls, and what each gives or raises. */
const CALLS = {
  easyinput: [
    ["a\n\nb\n", "read_line(); read_line()", "'a'; ''"],
    ["a\n\n b \n", "list(read_many_lines())", "['a', '', ' b ']"],
    ["\n a \nb\n", "read_line(skip_empty=True); read_line(rstrip=False)", "'a'; 'b'"],
    ["a b\nc\nd\n", "read(); read_line(); read()", "'a'; 'c'; 'd'"],
    ["x y\n", "read(int); read()", "ValueError; 'x'"],
    ["1 2 x\n", "list(read_many(int)); read(); read()", "[1, 2]; 'x'; None"],
    ["a b\nc\n", "read(file=sys.stdin); read_line(file=sys.stdin, rstrip=False)", "'a'; 'c\\n'"],
    ["", "read(int, chr, file=io.StringIO('1 ab'))", "[1, 'a']"],
    ["", "set_eof_handling(EOFModes.RaiseException); read_line()", "None; EOFError"],
    ["1\n", "[read() for _ in read_many()]", "EOFError"],
    ["1 2 3\n", "read(int, amount=0); next(read(int, int, as_list=False))", "1; 2"],
    ["1\n", "read(amount=-1); set_eof_handling(1)", "ValueError; TypeError"],
  ],
  yogi: [
    ["a\n", "sys.stdin.readline(); Optional[int] is None", "'a\\n'; False"],
    ["1 2 3\n", "read(t=int); scan(t=float); list(tokens(t=str))", "1; 2.0; ['3']"],
    ["", "list(Yogi(io.StringIO('1 2')).tokens(int))", "[1, 2]"],
    ["x y\n", "scan(int); read(list); read(str); read(str)", "None; TypeError; 'y'; EOFError"],
  ],
};

const program = (module, calls) =>
  `import io${module === "yogi" ? "" : ", sys"}
from ${module} import *
for call in ${JSON.stringify(calls.split("; "))}:
    try:
        print(repr(eval(call)))
    except Exception as error:
        print("ValueError" if isinstance(error, ValueError) else type(error).__name__)`;

for (const [module, rows] of Object.entries(CALLS)) {
  Deno.test(`the stand-in reads as ${module} does`, { ignore: lacks("python3") }, async () => {
    using folder = folderWith({ [`${module}.py`]: PYTHON_READERS[module] });
    const results = [];
    for (const [input, calls] of rows) {
      const python = new Deno.Command("python3", {
        args: ["-c", program(module, calls)],
        cwd: folder.path,
        stdin: "piped",
        stdout: "piped",
      }).spawn();
      await new Blob([input]).stream().pipeTo(python.stdin);
      const printed = new TextDecoder().decode((await python.output()).stdout);
      results.push([input, calls, printed.trim().split(/\r?\n/).join("; ")]);
    }
    assertEquals(results, rows);
  });
}
