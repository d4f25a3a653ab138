// Runs second_program.ts. Its types are checked with those of program.ts, in released_test.ts.

import * as program from "./second_program.ts";

for (const [name, use] of Object.entries(program)) Deno.test(`${name} keeps its results`, use);
