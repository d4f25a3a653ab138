import { inChosenLanguage, runCommand } from "@naipe/terminal/command";
import { processIo } from "@naipe/terminal/io";
import { command } from "./check/command.ts";

Deno.exit(await runCommand(command, Deno.args, inChosenLanguage(processIo(), Deno.args)));
