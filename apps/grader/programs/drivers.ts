// A driver is a teacher's own source, which says how to call each student's program.

import { UserError } from "@naipe/language/user_error";
import { commonFolder, dirname, join, parsePath, relativePath } from "@naipe/terminal/paths";
import { terminalFacts } from "@naipe/terminal/phrases/mod";
import { attempt } from "@naipe/terminal/system_error";
import { extensionOf, isTestFile } from "../languages/language.ts";
import { EXTENSIONS, toolchainOf } from "../languages/mod.ts";
import { type Sources, withFile } from "../languages/sources.ts";
import { graderFacts } from "../phrases/mod.ts";

export interface Driver {
  name: string;
  bytes: Uint8Array;
}

export function readDrivers(paths: string[]): Driver[] {
  return paths.map((path) => {
    const first = paths.find((other) => toolchainOf(other) === toolchainOf(path))!;
    if (first !== path) throw new UserError(graderFacts.twoDrivers(first, path));
    return attempt(terminalFacts.read(path), () => {
      if (!EXTENSIONS.includes(extensionOf(path))) {
        throw new UserError(graderFacts.notADriver(EXTENSIONS));
      }
      const { name, ext } = parsePath(path);
      return { name: name + ext, bytes: Deno.readFileSync(path) };
    });
  });
}

/** The driver of the program's language goes into the folder that holds its sources, over any file of that name. */
export function withDriver(sources: Sources, drivers: Driver[]): Sources | undefined {
  const { root, entry, files } = sources;
  const driver = drivers.find(({ name }) => toolchainOf(name) === toolchainOf(entry));
  if (!driver) return undefined;
  const own = files.keys().filter((path) =>
    path === entry || toolchainOf(path) === toolchainOf(entry) && !isTestFile(path)
  );
  const folder = commonFolder(Array.from(own, (path) => dirname(join(root, path))));
  const path = relativePath(root, join(folder, driver.name));
  return { ...withFile(sources, path, driver.bytes), entry: path };
}
