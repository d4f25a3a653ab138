import { UserError } from "@naipe/language/user_error";
import type { Source } from "@naipe/streaming/source";
import { terminalFacts } from "@naipe/terminal/phrases/mod";
import { attempt } from "@naipe/terminal/system_error";
import { batchFacts } from "../phrases/mod.ts";

export const ARCHIVE: RegExp = /\.gz$/i;

/** Damage anywhere in an archive may show only at its end, so a command that stops early reads on. */
export function checkIfArchive(source: Source): void {
  if (!ARCHIVE.test(source.name)) return;
  const buffer = new Uint8Array(1 << 20);
  while (source.read(buffer) !== null) continue;
}

/** The file at `path`, unpacked if need be, or `stdin` when the path is `-` or absent. Hold it with `using`. */
export async function openSource(
  path: string | undefined,
  stdin: Source,
): Promise<Source & Disposable> {
  // Deno opens /dev/stdin only for a program that has every permission.
  if (path === undefined || path === "-" || path === "/dev/stdin") {
    return { ...stdin, [Symbol.dispose]() {} };
  }
  const action = terminalFacts.read(path);
  const { isDirectory, isFile, size } = attempt(action, () => Deno.statSync(path));
  if (isDirectory) throw new UserError(terminalFacts.cannot(action, batchFacts.isFolder()));
  const file = attempt(action, () => Deno.openSync(path));
  if (ARCHIVE.test(path)) {
    // It was opened here so that a file which cannot be read is not called damaged.
    using _ = file;
    return await (await import("../threads/unpacked_source.ts")).unpackedSource(path);
  }
  return {
    name: path,
    size: isFile ? size : undefined,
    read: (buffer) => attempt(action, () => file.readSync(buffer)),
    [Symbol.dispose]: () => file.close(),
  };
}
