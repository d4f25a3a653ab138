import { inChosenLanguage, runCommand } from "@naipe/terminal/command";
import { processIo } from "@naipe/terminal/streams";
import { command } from "./check/command.ts";

Deno.exit(await runCommand(command, Deno.args, inChosenLanguage(processIo(), Deno.args)));
