import { UserError } from "@naipe/language/user_error";
import { dirname } from "./paths.ts";
import { terminalFacts } from "./phrases/mod.ts";
import { attempt } from "./system_error.ts";

export function exists(path: string): boolean {
  try {
    Deno.lstatSync(path);
    return true;
  } catch {
    return false; // If it is there but out of reach, whoever opens it says so.
  }
}

/** Writes texts to their paths, or nothing at all if one of those is taken. */
export function writeNewFiles(files: Map<string, string>): void {
  const taken = [...files.keys()].find(exists);
  if (taken) throw new UserError(terminalFacts.taken(taken));
  for (const [path, text] of files) {
    attempt(terminalFacts.write(path), () => {
      Deno.mkdirSync(dirname(path), { recursive: true });
      Deno.writeTextFileSync(path, text, { createNew: true });
    });
  }
}

export function isFolder(path: string): boolean {
  try {
    return Deno.statSync(path).isDirectory;
  } catch {
    return false; // Whoever opens it next says what is wrong.
  }
}
