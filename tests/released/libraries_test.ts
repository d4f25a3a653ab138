// Runs the later programs. Their types are checked with those of program.ts, in released_test.ts.

import * as second from "./second_program.ts";
import * as third from "./third_program.ts";

for (const program of [second, third]) {
  for (const [name, use] of Object.entries(program)) Deno.test(`${name} keeps its results`, use);
}
