// Starts a built program with arguments, or with its input in a file.

import { exists, isFile, writeNewFiles } from "@naipe/terminal/files";
import { join } from "@naipe/terminal/paths";
import type { Built } from "@naipe/tutor/adapters/built";
import type { Program } from "@naipe/tutor/verdict/program";
import { captures, isTestFile, readsInput } from "../languages/language.ts";
import type { Sources } from "../languages/sources.ts";
import type { Launch } from "./process.ts";

/** A text in quotes that looks like the name of a file of data. */
const FILE_NAME =
  /["'`]((?:\.\/)?(?:\w[\w .-]*[/\\]+)*\w[\w .-]*\.(?:txt|in|inp|out|dat|csv|text))["'`]/gi;
const MOST_FILE_NAMES = 4;
/** The program's words are arguments, never part of the script. */
const thenPrintFiles = (isMuted?: boolean): string =>
  `files=$1; shift; "$@" ${isMuted ? ">/dev/null" : ""}; code=$?; IFS='|'
for file in $files; do [ ! -f "./$file" ] || { cat "./$file"; rm -f "./$file"; }; done; exit $code`;

export function waysToStart(
  texts: Sources["texts"],
  launch: Launch,
  running: (launch: Launch) => Program,
): Built {
  const code = [...texts].flatMap(([path, text]) =>
    isTestFile(path) && !readsInput(text) ? [] : text
  ).join("\n");
  const fileNames = [...new Set(captures(code, FILE_NAME))].slice(0, MOST_FILE_NAMES)
    .map((name) => name.replaceAll("\\\\", "\\"));
  return {
    fileNames,
    ignoresInput: !readsInput(code),
    mayTakeArguments: /\bargv\b|\bargs\s*[[.(]|\bargparse\b/i.test(code),
    async start({ stdin = "", args = [], file, filesOnly, env }, limits) {
      const outputs = file || filesOnly ? fileNames.filter((name) => name !== file?.name) : [];
      const command = [...launch.command, ...args];
      const own = { ...launch, command, env: { ...launch.env, ...env } };
      using _ = file && laidDown(join(launch.scratch, file.name), file.text);
      if (outputs.length === 0) return await running(own)(stdin, limits);

      // What is written in a sandbox is gone when the run ends, so it is printed from inside.
      if (launch.sandbox) {
        const printing = ["/bin/sh", "-c", thenPrintFiles(filesOnly), "sh", outputs.join("|")];
        return await running({ ...own, command: [...printing, ...command] })(stdin, limits);
      }
      const run = await running(own)(stdin, limits);
      const written = outputs.map((name) =>
        takenAway(join(launch.scratch, name), limits.outputBytes)
      );
      return { ...run, stdout: (filesOnly ? "" : run.stdout) + written.join("") };
    },
  };
}

/** The text of a file that the program wrote, which is then removed. */
function takenAway(path: string, mostBytes: number): string {
  if (!isFile(path)) return "";
  const text = Deno.statSync(path).size > mostBytes ? "" : Deno.readTextFileSync(path);
  Deno.removeSync(path);
  return text;
}

/** A file that is removed afterwards. Whatever the program left in its place goes first, as it may be a link. */
function laidDown(path: string, text: string): Disposable {
  const remove = (): void => exists(path) ? Deno.removeSync(path, { recursive: true }) : undefined;
  remove();
  writeNewFiles(new Map([[path, text]]));
  return { [Symbol.dispose]: remove };
}
