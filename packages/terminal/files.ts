import { UserError } from "@naipe/language/user_error";
import { dirname } from "./paths.ts";
import { terminalFacts } from "./phrases/mod.ts";
import { attempt, systemError } from "./system_error.ts";

export function exists(path: string): boolean {
  try {
    Deno.lstatSync(path);
    return true;
  } catch {
    return false; // If it is there but out of reach, whoever opens it says so.
  }
}

/** Writes texts to their paths, or nothing at all if one of those is taken or fails. */
export function writeNewFiles(files: Map<string, string | Uint8Array>): void {
  const taken = [...files.keys()].find(exists);
  if (taken) throw new UserError(terminalFacts.taken(taken));
  const made: string[] = [];
  function makeFolder(path: string): void {
    if (exists(path)) return;
    makeFolder(dirname(path));
    Deno.mkdirSync(path);
    made.push(path);
  }
  try {
    for (const [path, text] of files) {
      attempt(terminalFacts.write(path), () => {
        makeFolder(dirname(path));
        Deno.openSync(path, { write: true, createNew: true }).close();
        made.push(path);
        Deno.writeFileSync(path, typeof text === "string" ? new TextEncoder().encode(text) : text);
      });
    }
  } catch (error) {
    for (const path of made.reverse()) Deno.removeSync(path);
    throw error;
  }
}

export function isFolder(path: string): boolean {
  return statusOf(path)?.isDirectory ?? false;
}

export function isFile(path: string): boolean {
  return statusOf(path)?.isFile ?? false;
}

function statusOf(path: string): Deno.FileInfo | undefined {
  try {
    return Deno.statSync(path);
  } catch (error) {
    // Deno will not even say what is there, so no guess at it would be true.
    if (error instanceof Deno.errors.NotCapable) throw systemError(terminalFacts.read(path), error);
    return undefined; // Whoever opens it next says what is wrong.
  }
}
