// A driver is a teacher's own source, which says how to call each student's program.

import { UserError } from "@naipe/language/user_error";
import { commonFolder, dirname, join, parsePath, relativePath } from "@naipe/terminal/paths";
import { terminalFacts } from "@naipe/terminal/phrases/mod";
import { attempt } from "@naipe/terminal/system_error";
import { extensionOf, isTestFile } from "../languages/language.ts";
import { EXTENSIONS, toolchainOf } from "../languages/mod.ts";
import { graderFacts } from "../phrases/mod.ts";
import { rootOf, type Sources } from "./sources.ts";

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
export function withDriver({ entry, files }: Sources, drivers: Driver[]): Sources | undefined {
  const root = rootOf(files);
  const driver = drivers.find(({ name }) => toolchainOf(name) === toolchainOf(entry));
  if (!driver) return undefined;
  const own = files.keys().filter((path) =>
    path === entry ||
    toolchainOf(path) === toolchainOf(entry) && !isTestFile(relativePath(root, path))
  );
  const path = join(commonFolder(Array.from(own, dirname)), driver.name);
  return { entry: path, files: new Map([...files, [path, driver.bytes]]) };
}
