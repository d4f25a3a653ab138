import { processIo } from "@naipe/terminal/streams";
import { run } from "./run.ts";

Deno.exit(await run(Deno.args, processIo()));
