import { command } from "./check/command.ts";
import { runCommand } from "./command/command.ts";
import { processIo } from "./command/io.ts";

Deno.exit(await runCommand(command, Deno.args, processIo()));
