import { processIo } from "@naipe/batch-runner";
import { run } from "./run.ts";

Deno.exit(await run(Deno.args, processIo()));
