import { processIo } from "@naipe/terminal/io";
import { run } from "./run.ts";

Deno.exit(await run(Deno.args, processIo()));
